"""Documents that count the results of saved games."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from app.saves.kept_games import newest_first
from app.saves.save import Save
from app.saves.store import saves_of
from app.storage.document import Document
from app.storage.safe_storage import SafeStorage
from threedice.game import Game

_T = TypeVar("_T")


class Results(Document[_T], kw_only=True):
    """No save is deleted to make room until its result has been stored here."""

    # Brings it up to date with a game's saves, the oldest first. The id is of one that just ended.
    count: Callable[[SafeStorage, list[Save], str], None]


def count_results(
    storage: SafeStorage, game: Game, documents: Iterable[Results[Any]], just_ended: str = ""
) -> None:
    """They come from the saves, so one whose write was lost is counted on the next visit."""
    saves = newest_first(saves_of(storage, game), just_ended)[::-1]
    for document in documents:
        document.count(storage, saves, just_ended)
