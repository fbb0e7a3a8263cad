"""Which document lives under which key, and what is said when it cannot be read."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from app.formats.checked_json import Document, read_json, write_json
from app.formats.evening import Evening
from app.formats.kept_games import Latest
from app.formats.old_names import read_people
from app.formats.people import People
from app.formats.preferences import preferences_document, read_preferences
from app.formats.record import Record
from app.formats.saves import Save
from app.store.safe_storage import Slot
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.text import N_, Phrase

_T = TypeVar("_T")
DAILIES, FRIENDS = "dailies", "friends"  # their slots are in standings.py, which loads later
REMOVED = "removed:"  # before the key of a game that can still be put back


def slot(
    read: Callable[[object], _T], document: Callable[[_T], Document], key: str, *told: Phrase
) -> Slot[_T]:
    return Slot(
        key, lambda text: read(read_json(text)), lambda value: write_json(document(value)), *told
    )


PEOPLE = slot(
    read_people,
    People.document,
    "names",
    N_("The list of names could not be opened: {reason}."),
    N_(
        "The list of names belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
PREFERENCES = slot(
    read_preferences,
    preferences_document,
    "preferences",
    N_("The list of settings could not be opened: {reason}."),
    N_(
        "The list of settings belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
EVENING = slot(
    Evening.read,
    Evening.document,
    "evening",
    N_("The evening’s tally could not be opened: {reason}."),
    N_(
        "The evening’s tally belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
_ABOUT_A_SAVE = (
    N_("A saved game could not be opened: {reason}."),
    N_(
        "A saved game belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
_ABOUT_THE_LATEST = (
    N_("The note of your latest game could not be opened: {reason}."),
    N_(
        "The note of your latest game belongs to a newer version of Three Dice, so this page "
        "cannot save changes to it."
    ),
)
_ABOUT_THE_RECORD = (
    N_("The win-loss record could not be opened: {reason}."),
    N_(
        "The win-loss record belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)


def game_key(game: Game, id: str = "") -> str:
    return f"game:{game.name}:{id}"


def record_key(game: Game) -> str:
    return f"record:{game.name}"


def save_slot(game: Game, id: str, prefix: str = "") -> Slot[Save]:
    def read(value: object) -> Save:
        save = Save.read(value)
        if (save.game, save.id) != (game, id):
            raise ThreeDiceError(N_("it is stored under another game’s name"))
        return save

    return slot(read, Save.document, prefix + game_key(game, id), *_ABOUT_A_SAVE)


def latest_slot(game: Game) -> Slot[Latest]:
    read, document = partial(Latest.read, game), partial(Latest.document, game=game)
    return slot(read, document, f"latest:{game.name}", *_ABOUT_THE_LATEST)


def record_slot(game: Game) -> Slot[Record]:
    return slot(partial(Record.read, game), Record.document, record_key(game), *_ABOUT_THE_RECORD)
