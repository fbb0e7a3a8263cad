"""`localStorage`, which may be blocked, full or hold rubbish, made safe to use.

What is written is a change, not a value. One that the store refuses waits here, and is made to
whatever is stored when there is room, so that it never undoes what another tab did meanwhile.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from app.core.effects import Effect, Outcome, Wording
from app.storage.checked_json import checksum, read_json, write_json
from threedice.errors import NewerVersionError, ThreeDiceError
from threedice.text import N_, _

PREFIX = "threedice:"
ASIDE = "aside:"
ERASED = "erased"  # nothing is stored ahead of this key: it tells other tabs to let go
_READING = ""  # stands for any key among the refusals
_T = TypeVar("_T")


class RefusedError(Exception):
    def __init__(self, full: bool) -> None:
        self.full = full


class LocalStorage(Protocol):
    """`localStorage`. Every method may raise `RefusedError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def all_keys(self) -> list[str]: ...


class Slot(NamedTuple, Generic[_T]):
    key: str
    parse: Callable[[str], _T]
    spell: Callable[[_T], str]
    if_unreadable: str = ""  # what a notice says, with a place for the {reason}
    if_newer: str = ""


def text_slot(key: str) -> Slot[str]:
    return Slot(key, str, str)


def json_slot(
    key: str, read: Callable[[object], _T], write: Callable[[_T], object], *told: str
) -> Slot[_T]:
    return Slot(key, lambda text: read(read_json(text)), lambda v: write_json(write(v)), *told)


class _Seen(NamedTuple):
    text: str
    value: Any = None
    error: ThreeDiceError | None = None


class _Waiting(NamedTuple):
    slot: Slot[Any]
    changes: tuple[Callable[[Any], Any], ...]
    after: frozenset[str]  # keys that must be stored first
    anew: bool  # it is written even if it reads the same
    # So that a change is made once, and not again for each that follows it:
    base: Any = None
    value: Any = None  # `base`, after the first `applied` changes
    applied: int = 0


class SafeStorage:
    def __init__(self, store: LocalStorage, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._seen: dict[str, _Seen] = {}  # each key as it last was in the store
        self._waiting: dict[str, _Waiting] = {}
        self._refused: dict[str, RefusedError] = {}
        self._told_of_newer: set[str] = set()
        self.notices: list[Wording] = []
        self._wrote = False
        self.checkpoint()

    def now(self) -> int:
        return max(0, int(self._clock() * 1000))

    def checkpoint(self) -> None:
        self._replaced: dict[str, _Seen | None] = {}
        self._at_checkpoint = dict(self._waiting), dict(self._refused)

    def roll_back(self) -> None:
        """Undo every change since the checkpoint."""
        self._waiting, self._refused = self._at_checkpoint
        for key, was in reversed(self._replaced.items()):
            self._seen.pop(key, None)
            with suppress(RefusedError):
                if was:
                    self._store.set(PREFIX + key, was.text)
                else:
                    self._store.remove(PREFIX + key)

    def all_or_nothing(self, changes: Callable[[], None]) -> bool:
        """Returns whether they were made. They are not if storage is full."""
        replaced, at_checkpoint = self._replaced, self._at_checkpoint
        self.checkpoint()
        changes()
        if is_full := bool(self.refusal and self.refusal.full):
            self.roll_back()
        self._replaced, self._at_checkpoint = self._replaced | replaced, at_checkpoint
        return not is_full

    @property
    def refusal(self) -> RefusedError | None:
        """Why something is not saved, for as long as it is not."""
        return next(iter(self._refused.values()), None)

    def report(self) -> tuple[RefusedError | None, bool, list[Wording]]:
        """The refusal, and since the last report: whether a write was taken, and the notices."""
        wrote, notices, self._wrote, self.notices = self._wrote, self.notices, False, []
        return self.refusal, wrote, notices

    def waits(self, start: str) -> bool:
        return any(key.startswith(start) for key in self._waiting)

    def text(self, key: str) -> str | None:
        """As it is stored, whatever waits."""
        with suppress(RefusedError):
            return self._store.get(PREFIX + key)
        return None

    def keys(self, start: str) -> list[str]:
        try:
            stored = [k[len(PREFIX) :] for k in self._store.all_keys() if k.startswith(PREFIX)]
        except RefusedError as error:
            self._refused[_READING], stored = error, []
        return sorted(key for key in {*stored, *self._waiting} if key.startswith(start))

    def read(self, slot: Slot[_T]) -> _T | None:
        """With the changes that wait. What cannot be read is set aside, and counts as missing."""
        try:
            stored = self._stored(slot)
        except RefusedError as error:
            self._refused[_READING], stored = error, None
        return self._changed(slot.key, stored)

    def peek(self, slot: Slot[_T]) -> _T | None:
        """As `read`, but any trouble is left for a page that needs the value to find and tell."""
        try:
            seen = self._parsed(slot)
        except RefusedError:
            seen = None
        return self._changed(slot.key, seen.value if seen else None)

    def change(
        self,
        slot: Slot[_T],
        change: Callable[[_T | None], _T | None],
        *,
        supersedes: bool = False,
        if_late: Callable[[_T | None], _T | None] | None = None,
        after: Iterable[str] = (),
        anew: bool = False,
    ) -> None:
        """`supersedes` drops the key's earlier changes. `if_late` waits in this one's place."""
        earlier = None if supersedes else self._waiting.get(slot.key)
        earlier = earlier or _Waiting(slot, (), frozenset(), anew)
        earlier = earlier._replace(after=earlier.after.union(after))
        self._waiting[slot.key] = earlier._replace(changes=(*earlier.changes, change))
        if self._try(slot.key):
            self._drop_changes(slot.key)
        elif if_late:
            self._waiting[slot.key] = earlier._replace(changes=(*earlier.changes, if_late))

    def retry(self) -> None:
        for key in sorted(self._waiting, key=lambda key: bool(self._waiting[key].after)):
            if self._try(key):
                self._drop_changes(key)

    def remove(self, key: str) -> bool:
        self._drop_changes(key)
        self._replaced.setdefault(key, self._seen.pop(key, None))
        try:
            self._store.remove(PREFIX + key)
        except RefusedError as error:
            self._refused[_READING] = error
            return False
        return True

    def forget(self) -> None:
        """Let go of all that waits, and all that was seen."""
        for key in list(self._waiting):
            self._drop_changes(key)
        self._seen.clear()

    def vanished(self, slot: Slot[_T]) -> _T | None:
        """What was last seen here, if someone else has removed it, and not for being damaged."""
        seen = self._seen.get(slot.key)
        try:
            gone = seen and self._store.get(PREFIX + slot.key) is None
        except RefusedError:
            return None
        return seen.value if seen and gone and not self.keys(f"{ASIDE}{slot.key}:") else None

    def holds_unreadable(self, key: str) -> bool:
        return key in self._seen and self._seen[key].error is not None

    def condemn(self, slot: Slot[_T], error: ThreeDiceError) -> None:
        """Set aside what could be read, but has turned out to be wrong."""
        self._drop_changes(slot.key)
        if seen := self._seen.get(slot.key):
            self._seen[slot.key] = _Seen(seen.text, None, error)
            self.read(slot)

    def _stored(self, slot: Slot[_T]) -> _T | None:
        seen = self._parsed(slot)
        if seen and seen.error:
            self._set_aside(slot, seen.text, seen.error)
        return seen.value if seen else None

    def _parsed(self, slot: Slot[_T]) -> _Seen | None:
        text = self._store.get(PREFIX + slot.key)
        if text is None:
            if self.holds_unreadable(slot.key):
                del self._seen[slot.key]
            return None
        seen = self._seen.get(slot.key)
        if seen is None or seen.text != text:
            try:
                seen = _Seen(text, slot.parse(text))
            except ThreeDiceError as error:
                seen = _Seen(text, None, error)
            self._seen[slot.key] = seen
        return seen

    def _changed(self, key: str, stored: _T | None) -> _T | None:
        if not (waiting := self._waiting.get(key)):
            return stored
        applied = waiting.applied if waiting.base is stored else 0
        value: _T | None = waiting.value if applied else stored
        for change in waiting.changes[applied:]:
            value = change(value)
        self._waiting[key] = waiting._replace(
            base=stored, value=value, applied=len(waiting.changes)
        )
        return value

    def _try(self, key: str) -> bool:
        """Returns whether the store now has all that waits for this key."""
        slot, _changes, after, anew, *_so_far = self._waiting[key]
        if not self._waiting.keys().isdisjoint({ERASED, *after} - {key}):
            return False
        try:
            stored = self._stored(slot)
            value = self._changed(key, stored)
            if value is not None and (anew or value != stored):
                if self.holds_unreadable(key):
                    self._leave_alone(slot)
                    return False
                text = slot.spell(value)
                self._store.set(PREFIX + key, text)
                self._replaced.setdefault(key, None if stored is None else self._seen[key])
                self._seen[key] = _Seen(text, value)
                self._refused.pop(_READING, None)
                self._wrote = True
        except RefusedError as error:
            self._refused[key] = error
            return False
        return True

    def _drop_changes(self, key: str) -> None:
        self._waiting.pop(key, None)
        self._refused.pop(key, None)

    def _set_aside(self, slot: Slot[_T], text: str, error: ThreeDiceError) -> None:
        copy = text_slot(f"{ASIDE}{slot.key}:{checksum(text)}")
        is_news = self.read(copy) is None
        if is_news:
            self.change(copy, lambda stored: text)
        # A newer release, perhaps open in another tab, will look for its data where it left it.
        stays = isinstance(error, NewerVersionError) or copy.key in self._waiting
        if not stays:
            self._store.remove(PREFIX + slot.key)
            del self._seen[slot.key]
        if is_news:
            if stays:
                fate = N_("It has been left as it is, and Export includes it.")
            else:
                fate = N_("It has been set aside, and Export includes it.")
            self.notices.append(
                Wording(lambda: f"{_(slot.if_unreadable, reason=error.reason)} {_(fate)}")
            )

    def _leave_alone(self, slot: Slot[_T]) -> None:
        newer = isinstance(self._seen[slot.key].error, NewerVersionError)
        if newer and slot.key not in self._told_of_newer:
            self._told_of_newer.add(slot.key)
            advice = N_("Reload with a connection to get that version.")
            self.notices.append(Wording(lambda: f"{_(slot.if_newer)} {_(advice)}"))


class StorageTask(Effect):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        raise NotImplementedError
