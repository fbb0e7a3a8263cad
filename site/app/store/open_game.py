"""One tab's hold on its saved game, while other tabs may be playing the same one."""

from collections.abc import Callable

from app.formats.attempt import Attempt
from app.formats.evening import Evening
from app.formats.kept_games import Latest, continued_by, newest_first
from app.formats.saves import Save
from app.messages import FoundErased, MovedElsewhere, RemovedElsewhere, StoredRead
from app.model import Stored
from app.store.documents import Documents
from app.store.keys import game_key
from app.store.results import count_results
from app.store.stopwatch import Stopwatch
from app.store.upkeep import Upkeep
from threedice.fresh import fresh_id, fresh_seed
from threedice.game import Game
from threedice.links import Link
from threedice.match import Match
from threedice.settings import Settings


class OpenGame:
    _held: Save

    def __init__(self, documents: Documents, game: Game, ticks: Callable[[], float]) -> None:
        self.documents = documents
        self.game = game
        self.upkeep = Upkeep(documents)
        self._watch = Stopwatch(ticks)
        self._left = ""  # the unfinished game that was last on the table
        self._has_game = False
        self._erasures = documents.erasure.times

    @property
    def id(self) -> str:
        return self._held.id

    @property
    def starter(self) -> int:
        """Who starts when the player asks for a new game."""
        return self._held.starter or int(self._held.settings["first"])

    def stored(self) -> Stored:
        documents, game = self.documents, self.game
        saves = newest_first(documents.saves(game), self._left)
        record = documents.record(game).total()
        return Stored(
            self.id,
            self.starter,
            documents.names().led_by(self._held.places),
            tuple(saves),
            next((save for save in saves if save.id != self.id and save.unfinished), None),
            record,
            (record.score(game, house=False), record.score(game, house=True)),
            documents.evening() if self._held.winner else Evening(),
            self._held.auto_rolled,
            not documents.storage.waits(game_key(game)),
            documents.now(),
            self._held.attempt,
        )

    def open_link(self, link: Link, own: str = "", anew: bool = False) -> Match:
        """Continue the game that a link means, or start it."""
        latest = self.documents.latest(self.game)
        saves = [] if anew else self.documents.saves(self.game)
        while save := continued_by(link, saves, latest.id if latest else "", own):
            if match := self.resume(save):
                return match
            saves.remove(save)
        return self.begin(link.settings or (latest.settings if latest else {}), link.seed)

    def open_attempt(self, link: Link, challenge: str) -> Match:
        """A daily or a challenge: once it has been finished, its link shows the result."""
        from app.store.standings import count_game, game_for

        count_results(self.documents, self.game)
        if not (match := self.resume(game_for(self.documents, self.game, link, challenge))):
            return self.begin(link.settings or {}, link.seed, 0, challenge)
        held = self._held
        if challenge and held.winner:
            if held.attempt.challenge != challenge:
                attempt = held.attempt._replace(challenge=challenge)
                self._write(held._replace(attempt=attempt, revision=held.revision + 1))
            count_game(self.documents, self._held)
        return match

    def resume(self, save: Save | None) -> Match | None:
        if not (save and (match := self.documents.open(save))):
            return None
        self._leave(save.id)
        self._hold(save)
        self.upkeep.tidy(self.game, self.id)
        return match

    def begin(self, settings: Settings, seed: str, starter: int = 0, challenge: str = "") -> Match:
        match = Match.begin(self.game, settings, seed, fresh_seed())
        self._leave()
        moved_on = 0 if starter == match.settings["first"] else starter
        save = Save.of(match, fresh_id(), 0, self.documents.now(), moved_on)
        self._write(save._replace(attempt=Attempt(challenge=challenge)))
        self.upkeep.tidy(self.game, self.id)
        return match

    def keep(self, match: Match, by_auto_roll: bool) -> None:
        before = self._held
        seated = before.seated(self.gather()).noting(self._timed())
        self._write(seated.moved_on(match, self.documents.now(), by_auto_roll))
        if match.winner:
            self.upkeep.tidy(self.game, self.id, just_ended=self.id)
        elif before.winner or (self._held.begun and not before.begun):
            self.upkeep.tidy(self.game, self.id)

    def note(self, attempt: Attempt) -> None:
        if (noted := self._held.noting(attempt)) != self._held:
            self._held = noted
            self.documents.note(noted)

    def run_clock(self, running: bool) -> int:
        """Returns the time so far."""
        self.note(self._timed())
        self._watch.set(self._held.attempt.time, running)
        return self._held.attempt.time

    def _timed(self) -> Attempt:
        held = self._held
        return held.attempt if held.winner else held.attempt._replace(time=self._watch.read())

    def gather(self) -> tuple[int, ...]:
        """The next game is for the people who last played, in their order."""
        names = self.documents.names()
        if (seated := names.reordered(self._held.places)) != names:
            self.documents.change_names(names, seated)
        return seated.order

    def reseat(self, order: tuple[int, ...]) -> None:
        held = self._held
        if held.places:
            self._write(held.seated(order)._replace(revision=held.revision + 1))

    def news(
        self, match: Match
    ) -> list[FoundErased | RemovedElsewhere | MovedElsewhere | StoredRead]:
        """Stores what waits, and tells what has become of the game behind the table."""
        documents, held = self.documents, self._held
        documents.catch_up()
        if self._erasures != documents.erasure.times:
            self._erasures = documents.erasure.times
            return [FoundErased()]
        self.upkeep.catch_up()
        stored = documents.save(self.game, held.id)
        if stored == held:
            return []
        if stored is None:
            if documents.was_removed(held):
                return [RemovedElsewhere()]
            self._store_again()
        elif stored.revision < held.revision:  # a slower tab's write landed late
            documents.keep(held)
        elif theirs := documents.open(stored, match):
            self._held = stored
            return [] if theirs is match else [MovedElsewhere(theirs)]
        return [] if self.id == held.id else [StoredRead(self.stored())]

    def _store_again(self) -> None:
        """The held game is not in storage, though nobody asked for that."""
        documents, held = self.documents, self._held
        if documents.storage.holds_unreadable(game_key(self.game, held.id)):
            self._held = held = held._replace(id=fresh_id())  # a newer release has taken it over
        if held.unfinished:
            self._write(held)

    def _leave(self, for_id: str = "") -> None:
        latest = self.documents.latest(self.game)
        id = self.id if self._has_game else latest and latest.id
        if self._has_game:
            self.run_clock(False)
            self._watch.set(0)
        if id == for_id or not (left := id and self.documents.save(self.game, id)):
            return
        if left.unfinished:
            self._left = left.id
        elif self._has_game and not left.winner:  # nobody has moved in it
            self.documents.remove(left)

    def _write(self, save: Save) -> None:
        self.documents.keep(save)
        self._hold(save)

    def _hold(self, save: Save) -> None:
        self._held, self._has_game = save, True
        self.documents.keep_latest(
            self.game, Latest(save.id, {**save.settings, "first": self.starter})
        )
