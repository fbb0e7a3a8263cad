"""All that is stored beside the saves. Export, Import and making room walk this list.

Erase needs no list, as it removes every key of ours.
"""

from typing import Any

from app.daily.document import DAILIES
from app.daily.puzzles import PUZZLES
from app.learn.document import LEARNING, STARS
from app.players.document import PEOPLE
from app.saves.evening import EVENING
from app.saves.friends import FRIENDS
from app.saves.making_room import Results
from app.settings.document import LANGUAGE, PREFERENCES
from app.stats.document import RECORDS
from app.storage.document import Document

_OF_THE_DEVICE = PEOPLE, PREFERENCES, EVENING, DAILIES, PUZZLES, STARS, LEARNING, FRIENDS, LANGUAGE
DOCUMENTS: tuple[Document[Any], ...] = (*RECORDS.values(), *_OF_THE_DEVICE)


RESULTS = tuple(each for each in DOCUMENTS if isinstance(each, Results))
