"""Reading and changing each kind of document, and how a change meets another tab's."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from app.formats.evening import Evening
from app.formats.kept_games import Latest
from app.formats.names import ChosenNames
from app.formats.preferences import USUAL
from app.formats.record import Record, Result
from app.formats.saves import Save
from app.store import keys
from app.store.erasure import Erasure
from app.store.safe_storage import LocalStorage, SafeStorage
from threedice.errors import ThreeDiceError
from threedice.fresh import fresh_id
from threedice.game import Game
from threedice.games import GAMES
from threedice.match import Match
from threedice.settings import Settings

_T = TypeVar("_T")
_K = TypeVar("_K")


def _edited(
    stored: Mapping[_K, _T], seen: Mapping[_K, _T], before: Mapping[_K, _T], after: Mapping[_K, _T]
) -> dict[_K, _T]:
    """Only what the player changed, and not where another tab has changed it since `seen`."""
    mine = {k for k in {*before, *after} if before.get(k) != after.get(k)}
    mine -= {k for k in mine if stored.get(k) != seen.get(k)}
    return {k: v for k, v in stored.items() if k not in mine} | {
        k: v for k, v in after.items() if k in mine
    }


class Documents:
    def __init__(self, store: LocalStorage, clock: Callable[[], float]) -> None:
        self.storage = SafeStorage(store)
        self._clock = clock
        self.erasure = Erasure(self.storage, self.now)

    def now(self) -> int:
        return max(0, int(self._clock() * 1000))

    def catch_up(self) -> None:
        """Store what waits, unless another tab has erased everything."""
        self.erasure.notice(map(keys.latest_slot, GAMES.values()))
        self.storage.retry()

    def save(self, game: Game, id: str) -> Save | None:
        return self.storage.read(keys.save_slot(game, id))

    def saves(self, game: Game) -> list[Save]:
        start = keys.game_key(game)
        found = (self.save(game, key[len(start) :]) for key in self.storage.keys(start))
        return [save for save in found if save]

    def open(self, save: Save, known: Match | None = None) -> Match | None:
        try:
            return save.open(known)
        except ThreeDiceError as error:
            self.storage.condemn(keys.save_slot(save.game, save.id), error)
            return None

    def keep(self, save: Save) -> None:
        """Unless storage has a later revision, or the game is removed while this waits."""
        if self.was_removed(save):
            self.remove(save)  # here too, so that only a later removal counts

        def change(stored: Save | None) -> Save | None:
            if stored is None:
                return None if self.was_removed(save) else save
            return save if save.revision > stored.revision else stored

        self.storage.change(keys.save_slot(save.game, save.id), change, supersedes=True)

    def note(self, save: Save) -> None:
        """Only its attempt, and only to a game that is still there. It is no new revision."""
        slot = keys.save_slot(save.game, save.id)
        self.storage.change(slot, lambda stored: stored and stored.noting(save.attempt))

    def remove(self, save: Save) -> bool:
        return self.storage.remove(keys.game_key(save.game, save.id))

    def was_removed(self, save: Save) -> bool:
        """By another tab. Other games than unfinished ones also go just to make room."""
        gone = self.storage.vanished(keys.save_slot(save.game, save.id))
        return bool(gone and gone.unfinished)

    def latest(self, game: Game) -> Latest | None:
        return self.storage.read(keys.latest_slot(game))

    def keep_latest(self, game: Game, latest: Latest) -> None:
        self.storage.change(keys.latest_slot(game), lambda _: latest, supersedes=True)

    def record(self, game: Game) -> Record:
        return self.storage.read(keys.record_slot(game)) or Record(fresh_id())

    def count(self, game: Game, result: Result, late: bool) -> None:
        def counting(late: bool, stored: Record | None) -> Record:
            return (stored or Record(fresh_id())).counting(result, late)

        slot = keys.record_slot(game)
        self.storage.change(slot, partial(counting, late), if_late=partial(counting, True))

    def merge_record(self, game: Game, other: Record) -> None:
        slot = keys.record_slot(game)
        self.storage.change(slot, lambda stored: (stored or Record(fresh_id())).merged(other))

    def names(self) -> ChosenNames:
        return self.storage.read(keys.NAMES) or ChosenNames()

    def change_names(self, before: ChosenNames, after: ChosenNames) -> None:
        moved = before.order != after.order
        if (before.by_seat(), before.used) == (after.by_seat(), after.used) and not moved:
            return
        seen = self.names()

        def change(stored: ChosenNames | None) -> ChosenNames:
            now = stored or ChosenNames()
            edited = after.holding(_edited(*(n.by_seat() for n in (now, seen, before, after))))
            edited = edited.led_by(after.order if moved else now.order)
            return edited.also_used(name for name in now.used if name not in before.used)

        self.storage.change(keys.NAMES, change)

    def move_wins(self, earlier: ChosenNames) -> None:
        """To where the names have gone since they were `earlier`."""
        names = self.names()
        was, now = earlier.everyone(), names.everyone()
        gone = {place for place, name in enumerate(names.people, 1) if not name}
        if was != now and self.evening().wins:
            self.change_evening(lambda evening: evening.renamed(was, now, gone))

    def preferences(self) -> Settings:
        return self.storage.read(keys.PREFERENCES) or USUAL

    def change_preferences(self, before: Settings, after: Settings) -> None:
        if before == after:
            return
        seen = self.preferences()
        self.storage.change(
            keys.PREFERENCES, lambda now: _edited(now or USUAL, seen, before, after)
        )

    def evening(self) -> Evening:
        return self.storage.read(keys.EVENING) or Evening()

    def change_evening(self, change: Callable[[Evening], Evening]) -> None:
        self.storage.change(keys.EVENING, lambda stored: change(stored or Evening()))
