"""Everything on a device as one JSON file."""

import codecs
import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from app.backup.documents import DOCUMENTS
from app.players.document import PEOPLE
from app.players.old_people import with_names
from app.saves.save import Save
from app.settings.dialog import LARGEST_FILE
from app.storage.checked_json import Json, field, read_json, typed, versioned
from app.storage.document import Document
from threedice.errors import ThreeDiceError
from threedice.games import find_game
from threedice.text import N_, Phrase
from threedice.versions import VERSION

_APP = "Three Dice"
_T = TypeVar("_T")


class ExportFile(NamedTuple):
    saves: tuple[Save, ...]
    documents: Mapping[str, Any]  # by key
    aside: Mapping[str, str]  # what could not be opened, untouched

    def text(self) -> str:
        games = [save.as_json() for save in self.saves]
        file: dict[str, Any] = {"app": _APP, "version": VERSION, "games": games}
        for document in DOCUMENTS:
            kind, _, game = document.key.partition(":")
            holder = file.setdefault(f"{kind}s", {}) if game else file
            holder[game or kind] = document.write(self.documents[document.key])
        return json.dumps({**file, "aside": self.aside}, indent=1) + "\n"


def read_export(size: int, data: bytes) -> ExportFile:
    """Its games' moves are left to `check_game`. The page gives only the size of a huge file."""
    if size > LARGEST_FILE:
        raise ThreeDiceError(
            N_("it is larger than {size} MB, the most allowed", size=LARGEST_FILE // 1_000_000)
        )
    value = read_json(_decoded(data))
    if not isinstance(value, dict) or value.get("app") != _APP:
        raise ThreeDiceError(N_("it is not a Three Dice export"))
    file = versioned(value)
    field(file, "games", list)
    if field(file, "version", int) < 4:
        file = _part(PEOPLE.title, _with_names, file)
    games = field(file, "games", list)
    saves = [_part(_game(number), Save.read, game) for number, game in enumerate(games, 1)]
    documents = {document.key: _document_in(file, document) for document in DOCUMENTS}
    aside = {key: typed(text, str, "aside") for key, text in field(file, "aside", dict).items()}
    return ExportFile(tuple(saves), documents, aside)


def check_game(number: int, save: Save) -> None:
    _part(_game(number), Save.open, save)


def _game(number: int) -> Phrase:
    return N_("game {number}", number=number)


def _with_names(value: object) -> Json:
    file = versioned(value)
    games = {f"game:{n}": game for n, game in enumerate(field(file, "games", list))}
    others = {key: file[key] for key in ("evening", "learning") if key in file}
    named = with_names({**games, **others, PEOPLE.key: file.get(PEOPLE.key)})
    return {**file, "games": [named.pop(key) for key in games], **named}


def _document_in(file: Json, document: Document[_T]) -> _T:
    kind, _, game = document.key.partition(":")
    holder = field(file, f"{kind}s", dict) if game else file
    names = [find_game(name).name for name in holder] if game else holder
    required = not game and document.since and field(file, "version", int) >= document.since
    if not (required or (game or kind) in names):
        return document.empty()
    return _part(document.title, document.read, holder.get(game or kind))


def _part(name: Phrase, read: Callable[[Any], _T], value: object) -> _T:
    try:
        return read(value)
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
