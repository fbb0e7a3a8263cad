"""All that is stored beside the saves. Export, Import and making room walk this list.

Erase needs no list, as it removes every key of ours.
"""

from typing import Any

from app.challenge.document import FRIENDS
from app.daily.document import DAILIES
from app.daily.puzzles import PUZZLES
from app.learn.document import LEARNING, STARS
from app.players.document import PEOPLE
from app.players.evening import EVENING
from app.saves.kept_games import newest_first
from app.saves.store import saves_of
from app.settings.document import LANGUAGE, PREFERENCES
from app.stats.document import RECORDS
from app.storage.document import Document
from app.storage.safe_storage import SafeStorage
from threedice.game import Game

_OF_THE_DEVICE = PEOPLE, PREFERENCES, EVENING, DAILIES, PUZZLES, STARS, LEARNING, FRIENDS, LANGUAGE
DOCUMENTS: tuple[Document[Any], ...] = (*RECORDS.values(), *_OF_THE_DEVICE)


def count_results(storage: SafeStorage, game: Game, just_ended: str = "") -> None:
    """They come from the saves, so one whose write was lost is counted on the next visit."""
    saves = newest_first(saves_of(storage, game), just_ended)[::-1]
    for document in DOCUMENTS:
        if document.count:
            document.count(storage, saves, just_ended)


def results_wait(storage: SafeStorage, game: Game) -> bool:
    keys = (document.key for document in DOCUMENTS if document.count)
    return any(storage.waits(key) for key in keys if key.partition(":")[2] in ("", game.name))
