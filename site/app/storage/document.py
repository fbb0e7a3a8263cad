"""A document is what one feature stores. It is declared once, and listed in backup/."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from app.storage.safe_storage import SafeStorage, Slot, StorageTask, json_slot
from threedice.frozen import Frozen
from threedice.match import Match
from threedice.text import Phrase

_T = TypeVar("_T")
Finished = Callable[[], Iterable[tuple[Match, int]]]  # games, and when each ended


class Importing(NamedTuple):
    """What a merge may need to know beside the two copies of its own document."""

    finished: Finished  # the file's, and this device's
    now: int
    restores: bool  # nobody has played here or given a name, so the file is taken as it is


class Document(Frozen, Generic[_T]):
    key: str  # in storage and in the export file, where "record:GAME" is under "records"
    empty: Callable[[], _T]
    read: Callable[[object], _T]  # from JSON of any version, or raises `ThreeDiceError`
    write: Callable[[_T], object]
    merge: Callable[[_T, _T, Importing], _T]  # this device's, and an imported one
    title: Phrase  # where a file is refused
    if_unreadable: Phrase  # with a {reason}
    if_newer: Phrase
    since: int | None = None  # the version from which an export file without it is refused
    # For what Import says has come: how each game stands, how many results, and names or settings.
    games: Callable[[SafeStorage], Mapping[object, object]] = lambda storage: {}
    results: Callable[[SafeStorage], int] = lambda storage: 0
    choices: Callable[[_T], object] = lambda value: None

    @cached_property
    def slot(self) -> Slot[_T]:
        return json_slot(self.key, self.read, self.write, self.if_unreadable, self.if_newer)

    def get(self, storage: SafeStorage) -> _T:
        return storage.read(self.slot) or self.empty()

    def peek(self, storage: SafeStorage) -> _T:
        """Any trouble is left for a page that needs it to find and tell."""
        return storage.peek(self.slot) or self.empty()

    def change(self, storage: SafeStorage, change: Callable[[_T], _T], *after: str) -> None:
        """`change` may be called again later, on what another tab has stored meanwhile."""
        empty = self.empty()

        def changed(stored: _T | None) -> _T | None:
            value = change(stored or empty)
            return stored if stored is None and value == empty else value

        storage.change(self.slot, changed, after=after)


class Change(StorageTask, Generic[_T]):
    document: Document[_T]
    change: Callable[[_T], _T]  # not its result, as another tab may make one too

    def carry_out(self, storage: SafeStorage) -> None:
        self.document.change(storage, self.change)
