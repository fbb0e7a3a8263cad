"""One tab's hold on its saved game, while other tabs may be playing the same one."""

from collections.abc import Callable

from app.formats.attempt import Attempt
from app.formats.checked_json import checksum
from app.formats.kept_games import Latest, continued_by, newest_first, seat_reached, table_mark
from app.formats.saves import Save, rival_in
from app.messages import FoundErased, MovedElsewhere, RemovedElsewhere, StoredRead
from app.model import Stored
from app.store.documents import Documents
from app.store.keys import REMOVED, game_key
from app.store.results import count_results
from app.store.stopwatch import Stopwatch
from app.store.upkeep import Upkeep
from threedice.dice import seed_after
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
        self._challenge = ""  # of those that the game answers, the one that this tab shows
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
        documents, game, held = self.documents, self.game, self._held
        saves = newest_first(documents.saves(game), self._left)
        record = documents.record(game).total()
        return Stored(
            id=self.id,
            starter=self.starter,
            people=documents.people(),
            began=held.people,
            spare_id=fresh_id(),
            saves=tuple(saves),
            removed=tuple(documents.saves(game, REMOVED)),
            way_back=next((save for save in saves if save.id != self.id and save.unfinished), None),
            record=record,
            scores=(record.score(game, house=False), record.score(game, house=True)),
            evening=documents.evening(),
            auto_rolled=held.auto_rolled,
            all_saved=not documents.storage.waits(game_key(game)),
            at=documents.now(),
            attempt=held.attempt,
            challenge=self._challenge,
            claims=held.claims,
            typed=held.typed,
        )

    def open_link(self, link: Link, own: str = "", anew: bool = False) -> Match:
        """Continue the game that a link means, or start it. `own` is from `Stored.bookmark`."""
        latest, (id, *shown) = self.documents.latest(self.game), own.split(" ")
        saves = [] if anew else self.documents.saves(self.game)
        arriving = not (self._has_game or any(save.id == id for save in saves))
        if arriving and link.seed and (match := self.resume(seat_reached(link, saves))):
            return match
        while save := continued_by(link, saves, latest.id if latest else "", id):
            challenge = None
            if shown and save.id == id:
                challenge = next((c for c in save.attempt.challenges if checksum(c) in shown), "")
            if match := self.resume(self._following(save), challenge):
                return match
            saves.remove(save)
        return self.begin(link.settings or (latest.settings if latest else {}), link.seed)

    def open_attempt(self, link: Link, challenge: str) -> Match:
        """A daily or a challenge: once it has been finished, its link shows the result."""
        from app.store.standings import count_challenge, game_for

        count_results(self.documents, self.game)
        rival = rival_in(self.game, challenge) if challenge else None
        match = self.resume(game_for(self.documents, self.game, link, rival), challenge)
        match = match or self.begin(link.settings or {}, link.seed, 0, challenge)
        if rival:
            first, attempt = "" if match.winner else challenge, self._held.attempt
            self.note(attempt._replace(challenge=first, more_challenges=(challenge,)))
            count_challenge(self.documents, self._held, rival)
        return match

    def resume(self, save: Save | None, challenge: str | None = None) -> Match | None:
        if not (save and (match := self.documents.open(save))):
            return None
        self._leave(save.id)
        self._hold(save)
        usual = "" if save.winner and save.attempt.day.date else save.attempt.challenge
        self._challenge = usual if challenge is None else challenge
        self.upkeep.tidy(self.game, self.id)
        return match

    def begin(self, settings: Settings, seed: str, starter: int = 0, challenge: str = "") -> Match:
        match = Match.begin(self.game, settings, seed, fresh_seed())
        moved_on = 0 if starter == match.settings["first"] else starter
        save = Save.of(match, fresh_id(), 0, self.documents.now(), moved_on)
        attempt = Attempt(challenge=challenge, practice=self._is_practice(save))
        save = self._following(save._replace(attempt=attempt))
        self._leave()
        self._write(save)
        self._challenge = challenge
        self.upkeep.tidy(self.game, self.id)
        return match

    def _is_practice(self, save: Save) -> bool:
        if not (save.seating.alone and save.seed):
            return False
        from app.store.standings import dice_were_seen

        return dice_were_seen(self.documents, save)

    def _following(self, save: Save) -> Save:
        """Another chair, or the next game on several phones, is where the old link now leads."""
        held = self._held if self._has_game else None
        if not (held and held.id != save.id and held.seating.friends and save.seating.friends):
            return save
        if save.seed not in (held.seed, seed_after(held.seed)):
            return save
        came_from = tuple(dict.fromkeys((*save.came_from, *held.came_from, table_mark(held))))
        save = save._replace(came_from=came_from, at=self.documents.now())
        self.documents.note(save, lambda stored: stored._replace(came_from=came_from, at=save.at))
        return save

    def keep(self, match: Match, by_auto_roll: bool) -> bool:
        """Returns whether the game has turned out to be practice."""
        before = self._held
        save = before.noting(self._timed()).moved_on(match, self.documents.now(), by_auto_roll)
        # Another tab may have thrown these dice since this game was set up.
        first_throw = match.seating.alone and match.seed and match.turns and not before.turns
        if first_throw and self._is_practice(save):
            save = save.noting(save.attempt._replace(practice=True))
        people = self.documents.people().at(save.seating, before.people) if save.begun else ()
        self._write(save._replace(people=people))
        if first_throw:
            from app.store.standings import count_try

            count_try(self.documents, save)
        if match.winner:
            self.upkeep.tidy(self.game, self.id, just_ended=self.id)
        elif before.winner or (self._held.begun and not before.begun):
            self.upkeep.tidy(self.game, self.id)
        return save.attempt.practice != before.attempt.practice

    def note(self, attempt: Attempt) -> None:
        before, self._held = self._held, self._held.noting(attempt)
        if self._held != before:
            noted = self._held.attempt
            self.documents.note(before, lambda stored: stored.noting(noted))
        if before.winner and self._held.attempt.day != before.attempt.day:
            self.upkeep.tidy(self.game, self.id)

    def note_waiting(self, change: Callable[[Save], Save]) -> None:
        """What has been said or typed, and has yet to take effect."""
        self._held = change(self._held)
        self.documents.note(self._held, change)

    def run_clock(self, running: bool) -> int:
        """Returns the time so far."""
        self.note(self._timed())
        self._watch.set(self._held.attempt.time, running)
        return self._held.attempt.time

    def _timed(self) -> Attempt:
        held = self._held
        return held.attempt if held.winner else held.attempt._replace(time=self._watch.read())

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
