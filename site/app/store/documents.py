"""Reading and changing each kind of document, and how a change meets another tab's."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from app.formats.evening import Evening
from app.formats.kept_games import Latest
from app.formats.old_names import has_stand_ins, on_device
from app.formats.people import People
from app.formats.preferences import USUAL
from app.formats.record import Record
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

    def save(self, game: Game, id: str, prefix: str = "") -> Save | None:
        save = self.storage.read(keys.save_slot(game, id, prefix))
        return save.among(self.people()) if save and has_stand_ins(save.people) else save

    def saves(self, game: Game, prefix: str = "") -> list[Save]:
        start = prefix + keys.game_key(game)
        found = (self.save(game, key[len(start) :], prefix) for key in self.storage.keys(start))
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

    def note(self, save: Save, change: Callable[[Save], Save]) -> None:
        """What is no part of its history, and so no new revision, if the game is still there."""
        slot = keys.save_slot(save.game, save.id)
        self.storage.change(slot, lambda stored: stored and change(stored))

    def remove(self, save: Save) -> bool:
        return self.storage.remove(keys.game_key(save.game, save.id))

    def keep_removed(self, save: Save) -> None:
        """So that it can be put back after a visit to another page, unless the room is needed."""
        slot = keys.save_slot(save.game, save.id, keys.REMOVED)
        if not self.storage.refusal:
            self.storage.change(slot, lambda _: save)
        if self.storage.waits(slot.key):
            self.forget_removed(save)

    def forget_removed(self, save: Save) -> None:
        self.storage.remove(keys.REMOVED + keys.game_key(save.game, save.id))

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

    def merge_record(self, game: Game, other: Record, device: str) -> None:
        slot = keys.record_slot(game)
        self.storage.change(slot, lambda stored: (stored or Record(device)).merged(other))

    def people(self) -> People:
        """Their ids are drawn once, and stored before anything can point at them."""
        if (people := self.storage.read(keys.PEOPLE)) and people.device:
            return people
        self.change_people(lambda people: people)
        return self.people()

    def change_people(self, change: Callable[[People], People]) -> None:
        device = fresh_id()
        self.storage.change(keys.PEOPLE, lambda now: change(on_device(now or People(), device)))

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
        evening = self.storage.read(keys.EVENING)
        return evening.of(self.people()) if evening else Evening()

    def change_evening(self, change: Callable[[Evening], Evening]) -> None:
        self.storage.change(keys.EVENING, lambda stored: change(stored or Evening()))
