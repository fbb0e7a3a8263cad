"""Export and Import: everything on a device as one JSON file."""

from __future__ import annotations

import codecs
import json
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from threedice.errors import ThreeDiceError
from threedice.games import find_game
from threedice.keeping.documents import VERSION, field, read_json, typed, versioned
from threedice.keeping.evening import Evening
from threedice.keeping.preferences import ChosenNames, preferences_document, read_preferences
from threedice.keeping.record import Record
from threedice.keeping.saves import Save
from threedice.settings import Settings

# Bytes. A browser stores 5.2 million characters, and JSON spells a character in six at most.
LARGEST_FILE = 32_000_000
_APP = "Three Dice"
_T = TypeVar("_T")


class Backup(NamedTuple):
    saves: tuple[Save, ...]
    records: Mapping[str, Record]
    names: ChosenNames
    preferences: Settings
    evening: Evening
    aside: Mapping[str, str]  # what could not be opened, untouched

    def text(self) -> str:
        document = {
            "app": _APP,
            "version": VERSION,
            "games": [save.document() for save in self.saves],
            "records": {name: record.document() for name, record in self.records.items()},
            "names": self.names.document(),
            "preferences": preferences_document(self.preferences),
            "evening": self.evening.document(),
            "aside": self.aside,
        }
        return json.dumps(document, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise ThreeDiceError(f"it is larger than {LARGEST_FILE // 1_000_000} MB, the most allowed")


def read_backup(data: bytes) -> Backup:
    """Check all of a file, each game move by move, before any of it is used."""
    check_size(len(data))
    value = read_json(_decoded(data))
    if not isinstance(value, dict) or value.get("app") != _APP:
        raise ThreeDiceError("it is not a Three Dice export")
    document = versioned(value)
    games = field(document, "games", list)
    return Backup(
        tuple(_part(f"game {i}", _playable, game) for i, game in enumerate(games, 1)),
        {
            name: _part("the record", Record.read, find_game(name), record)
            for name, record in field(document, "records", dict).items()
        },
        _part("the names", ChosenNames.read, document.get("names")),
        _part("the preferences", read_preferences, document.get("preferences")),
        _part("the evening’s tally", Evening.read, document.get("evening")),
        {key: typed(text, str, "aside") for key, text in field(document, "aside", dict).items()},
    )


def _playable(value: object) -> Save:
    save = Save.read(value)
    save.open()
    return save


def _part(name: str, read: Callable[..., _T], *arguments: object) -> _T:
    try:
        return read(*arguments)
    except ThreeDiceError as error:
        raise type(error)(f"{name}: {error}") from None


def _decoded(data: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows editors call Unicode."""
    if not data.strip():
        raise ThreeDiceError("it is empty")
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return codecs.utf_16_decode(data, "strict", True)[0]
        return data.decode().lstrip("\ufeff")
    except UnicodeError:
        raise ThreeDiceError("it is not text in UTF-8 or UTF-16") from None
