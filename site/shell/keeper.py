"""Which document lives under which key, and how a change to it meets another tab's."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from shell.erasure import Erasure
from shell.storage import Slot, Storage, Store
from threedice.errors import ThreeDiceError
from threedice.fresh import fresh_id
from threedice.game import Game
from threedice.games import GAMES
from threedice.keeping.documents import Document, read_json, write_json
from threedice.keeping.evening import Evening
from threedice.keeping.preferences import USUAL, ChosenNames, preferences_document, read_preferences
from threedice.keeping.record import Record, Result
from threedice.keeping.saves import Save
from threedice.keeping.shelf import Latest
from threedice.match import Match
from threedice.settings import Settings

_T = TypeVar("_T")
_K = TypeVar("_K")


def _slot(
    key: str, what: str, read: Callable[[object], _T], document: Callable[[_T], Document]
) -> Slot[_T]:
    return Slot(
        key, what, lambda text: read(read_json(text)), lambda value: write_json(document(value))
    )


_NAMES = _slot("names", "The list of names", ChosenNames.read, ChosenNames.document)
_PREFERENCES = _slot("preferences", "The list of settings", read_preferences, preferences_document)
_EVENING = _slot("evening", "The evening’s tally", Evening.read, Evening.document)


def game_key(game: Game, id: str = "") -> str:
    return f"game:{game.name}:{id}"


def record_key(game: Game) -> str:
    return f"record:{game.name}"


def _save_slot(game: Game, id: str) -> Slot[Save]:
    def read(value: object) -> Save:
        save = Save.read(value)
        if (save.game, save.id) != (game, id):
            raise ThreeDiceError("it is stored under another game’s name")
        return save

    return _slot(game_key(game, id), "A saved game", read, Save.document)


def _latest_slot(game: Game) -> Slot[Latest]:
    what, read = "The note of your latest game", partial(Latest.read, game)
    return _slot(f"latest:{game.name}", what, read, lambda latest: latest.document(game))


def _record_slot(game: Game) -> Slot[Record]:
    read = partial(Record.read, game)
    return _slot(record_key(game), "The win-loss record", read, Record.document)


def _edited(
    stored: Mapping[_K, _T], seen: Mapping[_K, _T], before: Mapping[_K, _T], after: Mapping[_K, _T]
) -> dict[_K, _T]:
    """Only what the player changed, and not where another tab has changed it since `seen`."""
    mine = {k for k in {*before, *after} if before.get(k) != after.get(k)}
    mine -= {k for k in mine if stored.get(k) != seen.get(k)}
    return {k: v for k, v in stored.items() if k not in mine} | {
        k: v for k, v in after.items() if k in mine
    }


class Keeper:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.notices: list[str] = []
        self.storage = Storage(store, self.notices.append)
        self._clock = clock
        self.erasure = Erasure(self.storage, self.now)

    def now(self) -> int:
        return max(0, int(self._clock() * 1000))

    def catch_up(self) -> None:
        """Store what waits, unless another tab has erased everything."""
        self.erasure.notice(map(_latest_slot, GAMES.values()))
        self.storage.retry()

    def save(self, game: Game, id: str) -> Save | None:
        return self.storage.read(_save_slot(game, id))

    def saves(self, game: Game) -> list[Save]:
        start = game_key(game)
        found = (self.save(game, key[len(start) :]) for key in self.storage.keys(start))
        return [save for save in found if save]

    def open(self, save: Save, known: Match | None = None) -> Match | None:
        try:
            return save.open(known)
        except ThreeDiceError as error:
            self.storage.condemn(_save_slot(save.game, save.id), error)
            return None

    def keep(self, save: Save) -> None:
        """Unless storage has a later revision, or the game is removed while this waits."""
        if self.was_removed(save):
            self.remove(save)  # here too, so that only a later removal counts

        def change(stored: Save | None) -> Save | None:
            if stored is None:
                return None if self.was_removed(save) else save
            return save if save.revision > stored.revision else stored

        self.storage.change(_save_slot(save.game, save.id), change, supersedes=True)

    def remove(self, save: Save) -> bool:
        return self.storage.remove(game_key(save.game, save.id))

    def was_removed(self, save: Save) -> bool:
        """By another tab. Other games than unfinished ones also go just to make room."""
        gone = self.storage.vanished(_save_slot(save.game, save.id))
        return bool(gone and gone.unfinished)

    def latest(self, game: Game) -> Latest | None:
        return self.storage.read(_latest_slot(game))

    def keep_latest(self, game: Game, latest: Latest) -> None:
        self.storage.change(_latest_slot(game), lambda _: latest, supersedes=True)

    def record(self, game: Game) -> Record:
        return self.storage.read(_record_slot(game)) or Record(fresh_id())

    def count(self, game: Game, result: Result, late: bool) -> None:
        def counting(late: bool, stored: Record | None) -> Record:
            return (stored or Record(fresh_id())).counting(result, late)

        slot = _record_slot(game)
        self.storage.change(slot, partial(counting, late), if_late=partial(counting, True))

    def merge_record(self, game: Game, other: Record) -> None:
        slot = _record_slot(game)
        self.storage.change(slot, lambda stored: (stored or Record(fresh_id())).merged(other))

    def names(self) -> ChosenNames:
        return self.storage.read(_NAMES) or ChosenNames()

    def change_names(self, before: ChosenNames, after: ChosenNames) -> None:
        if before.by_seat() == after.by_seat():
            return
        seen = self.names()

        def change(stored: ChosenNames | None) -> ChosenNames:
            all_four = (stored or ChosenNames(), seen, before, after)
            return after.holding(_edited(*(names.by_seat() for names in all_four)))

        self.storage.change(_NAMES, change)

    def preferences(self) -> Settings:
        return self.storage.read(_PREFERENCES) or USUAL

    def change_preferences(self, before: Settings, after: Settings) -> None:
        if before == after:
            return
        seen = self.preferences()
        self.storage.change(_PREFERENCES, lambda now: _edited(now or USUAL, seen, before, after))

    def evening(self) -> Evening:
        return self.storage.read(_EVENING) or Evening()

    def change_evening(self, change: Callable[[Evening], Evening]) -> None:
        self.storage.change(_EVENING, lambda stored: change(stored or Evening()))
