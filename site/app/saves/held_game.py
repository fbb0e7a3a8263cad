"""One tab's hold on its saved game, while other tabs may be playing the same one."""

from collections.abc import Callable

from app.core.effects import Effect, Outcome
from app.core.messages import Message
from app.players.document import PEOPLE
from app.saves import store
from app.saves.attempt import Attempt
from app.saves.evening import EVENING
from app.saves.first_try import OlderTry, dice_were_seen, game_against
from app.saves.friends import FRIENDS, Friends, count_challenge
from app.saves.kept_games import Latest, continued_by, newest_first, seat_reached, table_mark
from app.saves.making_room import Keeper
from app.saves.save import Save, other_racer_in
from app.saves.stopwatch import Stopwatch
from app.saves.stored import MovedElsewhere, RemovedElsewhere, Stored, StoredRead
from app.storage.checked_json import checksum
from app.storage.safe_storage import SafeStorage
from threedice.dice import seed_after
from threedice.fresh import fresh_id, fresh_seed
from threedice.game import Game
from threedice.links import Link
from threedice.match import Match
from threedice.settings import Settings, read_settings


class HeldGame:
    _held: Save

    def __init__(
        self,
        storage: SafeStorage,
        keeper: Keeper,
        game: Game,
        ticks: Callable[[], float],
        older_try: OlderTry,
    ) -> None:
        self.storage, self.keeper, self.game = storage, keeper, game
        self._watch, self._older_try = Stopwatch(ticks), older_try
        self._left = ""  # the unfinished game that was last on the table
        self._challenge = ""  # of those that the game answers, the one that this tab shows
        self._has_game = False

    @property
    def id(self) -> str:
        return self._held.id

    def read(self) -> StoredRead:
        storage, game = self.storage, self.game
        saves = newest_first(store.saves_of(storage, game), self._left)
        if saved := next((save for save in saves if save.id == self.id and save.people), None):
            # A name may have been corrected, or chairs changed.
            self._held = self._held._replace(people=saved.people, other_table=saved.other_table)
        latest, held = store.latest_of(storage, game), self._held
        stored = Stored(
            held,
            self._challenge,
            is_latest=bool(latest and latest.id == self.id),
            all_saved=not storage.waits(store.game_key(game)),
            way_back=next((save for save in saves if save.id != self.id and save.unfinished), None),
        )
        people, evening = PEOPLE.get(storage), EVENING.get(storage).at(storage.now())
        friends = FRIENDS.get(storage) if held.seating.alone else Friends()
        return StoredRead(stored, people, evening, friends)

    def open_link(self, link: Link, bookmark: str = "", anew: bool = False) -> Match:
        """Continue the game that a link means, or start it."""
        latest, (id, *shown) = store.latest_of(self.storage, self.game), bookmark.split(" ")
        kept = store.saves_of(self.storage, self.game)
        saves = [] if anew else list(kept)
        arriving = not (self._has_game or any(save.id == id for save in saves))
        if arriving and link.seed and (match := self.resume(seat_reached(link, saves))):
            return match
        while save := continued_by(link, saves, latest.id if latest else "", id):
            challenge = None
            if shown and save.id == id:
                challenge = next((c for c in save.attempt.challenges if checksum(c) in shown), "")
            if match := self.resume(self._with_came_from(save), challenge):
                return match
            saves.remove(save)
        settings = link.settings or (latest.settings if latest else {})
        if not (link.seed or link.settings):
            return self._begin(settings, "", chosen=True)
        # The home page's doors are links too, to the tables that the player chose.
        own = (save.table for save in kept if not save.from_link)
        is_own = not link.seed and link.settings in (*own, latest and latest.settings)
        return self._begin(settings, link.seed, from_link=not is_own)

    def open_challenge(self, challenge: str) -> Match:
        """Once it has been finished, its link shows the result."""
        self.keeper.count_results(self.game)
        other_racer = other_racer_in(self.game, challenge)
        settings, seed = other_racer.match.settings, other_racer.match.seed
        match = self.resume(game_against(self.storage, other_racer), challenge)
        match = match or self._begin(settings, seed, 0, challenge, from_link=True)
        first, attempt = "" if match.winner else challenge, self._held.attempt
        self._keep_attempt(attempt._replace(challenge=first, more_challenges=(challenge,)))
        count_challenge(self.storage, self._held, other_racer)
        return match

    def resume_by_id(self, id: str, challenge: str | None = None) -> Match | None:
        return self.resume(store.load_save(self.storage, self.game, id), challenge)

    def resume(self, save: Save | None, challenge: str | None = None) -> Match | None:
        if not (save and (match := store.open_save(self.storage, save))):
            return None
        self._leave(save.id)
        self._hold(save)
        self._challenge = save.attempt.challenge if challenge is None else challenge
        self.keeper.make_room(self.game, self.id)
        return match

    def begin(self, settings: Settings, seed: str, starter: int = 0, challenge: str = "") -> Match:
        """At the player's wish. Another game at a link's table has still the link's settings."""
        held = self._held
        same = {**settings, "first": starter or settings["first"]} == held.table
        return self._begin(settings, seed, starter, challenge, held.from_link and same, chosen=True)

    def _begin(
        self,
        settings: Settings,
        seed: str,
        starter: int = 0,
        challenge: str = "",
        from_link: bool = False,
        chosen: bool = False,
    ) -> Match:
        match = Match.begin(self.game, settings, seed, fresh_seed())
        moved_on = 0 if starter == match.settings["first"] else starter
        save = Save.of(match, fresh_id(), 0, self.storage.now(), moved_on)
        attempt = Attempt(
            challenge=challenge, practice=dice_were_seen(self.storage, save, self._older_try)
        )
        save = self._with_came_from(save._replace(attempt=attempt, from_link=from_link))
        self._leave()
        self._write(save, chosen)
        self._challenge = challenge
        self.keeper.make_room(self.game, self.id)
        return match

    def choose_table(self) -> None:
        now = self.storage.now()
        self.amend(lambda save: save._replace(from_link=False, at=now))
        self._hold(self._held, chosen=True)

    def _with_came_from(self, save: Save) -> Save:
        """Another chair, or the next game on several phones, is where the old link now leads."""
        held = self._held if self._has_game else None
        if not (held and held.id != save.id and held.seating.friends and save.seating.friends):
            return save
        if save.seed not in (held.seed, seed_after(held.seed)):
            return save
        came_from = tuple(dict.fromkeys((*save.came_from, *held.came_from, table_mark(held))))
        save = save._replace(came_from=came_from, at=self.storage.now())
        store.amend_save(
            self.storage, save, lambda stored: stored._replace(came_from=came_from, at=save.at)
        )
        return save

    def keep(self, match: Match, by_auto_roll: bool) -> bool:
        """Returns whether the game has turned out to be practice."""
        before = self._held
        save = before.with_attempt(self._timed()).moved_on(match, self.storage.now(), by_auto_roll)
        # Another tab may have thrown these dice since this game was set up.
        first_throw = match.seating.alone and match.seed and match.turns and not before.turns
        if first_throw and dice_were_seen(self.storage, save, self._older_try):
            save = save.with_attempt(save.attempt._replace(practice=True))
        people = before.people or tuple(p.name for p in PEOPLE.get(self.storage).at(save.seating))
        switched = save.settings != before.settings  # a rule, before the first throw
        save = save._replace(from_link=save.from_link and not switched)
        self._write(save._replace(people=people if save.begun else ()), chosen=switched)
        if first_throw:
            FRIENDS.change(self.storage, lambda friends: friends.with_first_try(save))
        if match.winner:
            self.keeper.make_room(self.game, self.id, just_ended=self.id)
        elif before.winner or (self._held.begun and not before.begun):
            self.keeper.make_room(self.game, self.id)
        return save.attempt.practice != before.attempt.practice

    def _keep_attempt(self, attempt: Attempt) -> None:
        before, self._held = self._held, self._held.with_attempt(attempt)
        if self._held != before:
            attempt = self._held.attempt
            store.amend_save(self.storage, before, lambda stored: stored.with_attempt(attempt))

    def amend(self, change: Callable[[Save], Save]) -> None:
        self._held = change(self._held)
        store.amend_save(self.storage, self._held, change)

    def run_clock(self, running: bool) -> int:
        """Returns the time so far."""
        self._keep_attempt(self._timed())
        self._watch.set(self._held.attempt.time, running)
        return self._held.attempt.time

    def _timed(self) -> Attempt:
        held = self._held
        return held.attempt if held.winner else held.attempt._replace(time=self._watch.read())

    def news(self, match: Match) -> list[Message]:
        """What has become of the game behind the table."""
        storage, held = self.storage, self._held
        self.keeper.catch_up()
        stored = store.load_save(storage, self.game, held.id)
        if stored == held:
            return []
        if stored is None:
            if store.was_removed(storage, held):
                return [RemovedElsewhere()]
            self._store_again()
        elif stored.revision < held.revision:  # a slower tab's write landed late
            store.keep_save(storage, held)
        elif theirs := store.open_save(storage, stored, match):
            self._held = stored
            return [] if theirs is match else [MovedElsewhere(theirs)]
        return [] if self.id == held.id else [self.read()]

    def _store_again(self) -> None:
        """The held game is not in storage, though nobody asked for that."""
        storage, held = self.storage, self._held
        if storage.holds_unreadable(store.game_key(self.game, held.id)):
            self._held = held = held._replace(id=fresh_id())  # a newer release has taken it over
        if held.unfinished:
            self._write(held)

    def _leave(self, for_id: str = "") -> None:
        latest = store.latest_of(self.storage, self.game)
        id = self.id if self._has_game else latest and latest.id
        if self._has_game:
            self.run_clock(False)
            self._watch.set(0)
        if id == for_id or not (left := id and store.load_save(self.storage, self.game, id)):
            return
        if left.unfinished:
            self._left = left.id
        elif self._has_game and not left.winner:  # nobody has moved in it
            store.remove_save(self.storage, left)

    def _write(self, save: Save, chosen: bool = False) -> None:
        store.keep_save(self.storage, save)
        self._hold(save, chosen)

    def _hold(self, save: Save, chosen: bool = False) -> None:
        """A game that a link has only put on the table does not become the latest."""
        self._held, self._has_game = save, True
        before = store.latest_of(self.storage, self.game)
        # Even an empty one is stored, as its loss tells of an erasure.
        latest = before or Latest("", read_settings(self.game.settings, {}))
        if chosen or save.begun:
            latest = Latest(save.id, latest.settings if save.from_link else save.table)
        elif before:
            return
        self.storage.change(store.latest_slot(self.game), lambda _: latest, supersedes=True)


class GameTask(Effect):
    def carry_out(self, held: HeldGame) -> Outcome:
        raise NotImplementedError
