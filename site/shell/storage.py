"""A store that may be blocked, full or hold rubbish, made safe to use."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from threedice.errors import NewerVersionError, ThreeDiceError
from threedice.keeping.documents import Document, checksum, read_json, write_json

PREFIX = "threedice:"
ASIDE = "aside:"
_T = TypeVar("_T")


class RefusedError(Exception):
    def __init__(self, full: bool) -> None:
        self.full = full


class Store(Protocol):
    """`localStorage`. Every method may raise `RefusedError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def all_keys(self) -> list[str]: ...


class Storage:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}  # what the store refused lasts until the page closes
        self._guarded: set[str] = set()  # unreadable, and there was no room for a copy
        self._notices: list[str] = []
        self._refused = False

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def text(self, key: str) -> str | None:
        if key in self._unsaved or key in self._guarded:
            return self._unsaved.get(key)
        try:
            return self._store.get(PREFIX + key)
        except RefusedError as error:
            self._say_refused(error)
            return None

    def keys(self, start: str = "") -> list[str]:
        try:
            stored = [
                key[len(PREFIX) :] for key in self._store.all_keys() if key.startswith(PREFIX)
            ]
        except RefusedError as error:
            self._say_refused(error)
            stored = []
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(start))

    def read(self, key: str, parse: Callable[[object], _T], what: str) -> _T | None:
        """The document at `key`. One that cannot be read is set aside, and counts as missing."""
        text = self.text(key)
        try:
            return None if text is None else parse(read_json(text))
        except ThreeDiceError as error:
            self.set_aside(key, what, error)
            return None

    def write(self, key: str, document: Document) -> str:
        text = write_json(document)
        self.put(key, text)
        return text

    def put(self, key: str, text: str) -> bool:
        self._unsaved[key] = text
        if key in self._guarded:
            return False
        try:
            self._store.set(PREFIX + key, text)
        except RefusedError as error:
            self._say_refused(error)
            return False
        del self._unsaved[key]
        return True

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if key not in self._guarded:
            try:
                self._store.remove(PREFIX + key)
            except RefusedError as error:
                self._say_refused(error)

    def erase(self) -> None:
        self._guarded.clear()
        for key in self.keys():
            self.remove(key)

    def set_aside(self, key: str, what: str, error: ThreeDiceError) -> None:
        text = self.text(key) or ""
        copy = f"{ASIDE}{key}:{checksum(text)}"
        if self.text(copy) is None:
            self._notices.append(
                f"{what} could not be opened: {error}. "
                "It has been set aside, and Export includes it."
            )
            if not self.put(copy, text):
                self._guarded.add(key)
        # A newer release, perhaps open in another tab, will look for its data where it left it.
        if not isinstance(error, NewerVersionError):
            self.remove(key)

    def _say_refused(self, error: RefusedError) -> None:
        if not self._refused:
            self._refused = True
            cause = (
                "This browser’s storage is full" if error.full else "This browser blocks storage"
            )
            self._notices.append(
                f"{cause}, so Three Dice cannot save. You can still play, "
                "and Export under Settings keeps a copy."
            )
