"""Export and Import: everything on a device as one JSON file."""

from __future__ import annotations

import codecs
import json
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from app.formats.checked_json import checksum, field, read_json, typed, versioned
from app.formats.dailies import Dailies
from app.formats.evening import Evening
from app.formats.friends import Friends
from app.formats.old_names import on_device, read_people
from app.formats.people import People
from app.formats.preferences import preferences_document, read_preferences
from app.formats.record import Record
from app.formats.saves import Save
from threedice.errors import ThreeDiceError
from threedice.games import find_game
from threedice.settings import Settings
from threedice.text import N_, Phrase
from threedice.versions import VERSION

# Bytes. A browser stores 5.2 million characters, and JSON spells a character in six at most.
LARGEST_FILE = 32_000_000
_APP = "Three Dice"
_T = TypeVar("_T")


class Export(NamedTuple):
    saves: tuple[Save, ...]
    records: Mapping[str, Record]
    people: People
    preferences: Settings
    evening: Evening
    dailies: Dailies
    friends: Friends
    language: str  # the code of one that was chosen
    aside: Mapping[str, str]  # what could not be opened, untouched

    def text(self) -> str:
        document = {
            "app": _APP,
            "version": VERSION,
            "games": [save.document() for save in self.saves],
            "records": {name: record.document() for name, record in self.records.items()},
            "names": self.people.document(),
            "preferences": preferences_document(self.preferences),
            "evening": self.evening.document(),
            "dailies": self.dailies.document(),
            "friends": self.friends.document(),
            "language": self.language,
            "aside": self.aside,
        }
        return json.dumps(document, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise ThreeDiceError(
            N_("it is larger than {size} MB, the most allowed", size=LARGEST_FILE // 1_000_000)
        )


def read_export(data: bytes) -> Export:
    """Check all of a file, each game move by move, before any of it is used."""
    check_size(len(data))
    value = read_json(_decoded(data))
    if not isinstance(value, dict) or value.get("app") != _APP:
        raise ThreeDiceError(N_("it is not a Three Dice export"))
    document = {"language": "", **versioned(value)}
    if document["version"] == 1:  # which had no game alone
        document = {**document, "dailies": Dailies().document(), "friends": Friends().document()}
    games = field(document, "games", list)
    saves = [_part(N_("game {number}", number=i), _playable, g) for i, g in enumerate(games, 1)]
    people = _part(N_("the names"), read_people, document.get("names"))
    # An old file names no device. The same file must still bring the same people.
    people = on_device(people, checksum(repr((people, sorted(save.id for save in saves)))))
    return Export(
        tuple(save.among(people) for save in saves),
        {
            name: _part(N_("the record"), Record.read, find_game(name), record)
            for name, record in field(document, "records", dict).items()
        },
        people,
        _part(N_("the preferences"), read_preferences, document.get("preferences")),
        _part(N_("the evening’s tally"), Evening.read, document.get("evening")).of(people),
        _part(N_("the dailies"), Dailies.read, document.get("dailies")),
        _part(N_("the scores with friends"), Friends.read, document.get("friends")),
        field(document, "language", str),
        {key: typed(text, str, "aside") for key, text in field(document, "aside", dict).items()},
    )


def _playable(value: object) -> Save:
    save = Save.read(value)
    save.open()
    return save


def _part(name: Phrase, read: Callable[..., _T], *arguments: object) -> _T:
    try:
        return read(*arguments)
    except ThreeDiceError as error:
        raise type(error)(N_("{part}: {reason}", part=name, reason=error.reason)) from None


def _decoded(data: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows editors call Unicode."""
    if not data.strip():
        raise ThreeDiceError(N_("it is empty"))
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return codecs.utf_16_decode(data, "strict", True)[0]
        return data.decode().lstrip("\ufeff")
    except UnicodeError:
        raise ThreeDiceError(N_("it is not text in UTF-8 or UTF-16")) from None
