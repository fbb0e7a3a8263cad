"""What the page knows of storage, and the messages that tell it."""

from collections.abc import Mapping
from typing import NamedTuple

from app.alone.attempt import Attempt
from app.core.messages import Message
from app.players.evening import Evening
from app.players.people import Names, People, Typed
from app.saves.save import Save
from app.stats.record import Record
from app.stats.tally import Score
from app.storage.checked_json import checksum
from threedice.links import Link
from threedice.match import Match


class Stored(NamedTuple):
    """What storage held when it was last read."""

    id: str  # of the game on the table
    is_latest: bool = True  # and so what the game's bare address opens
    starter: int = 1  # whom the player chose to start; a rematch moves only its own start on
    people: People = People()
    began: Names = ()  # the game on the table: see `Save.people`
    someone_removed: bool = False  # and can still be put back
    saves: tuple[Save, ...] = ()
    removed: tuple[Save, ...] = ()
    way_back: Save | None = None
    record: Record = Record()
    won_and_lost: tuple[Score, Score] = ((0, 0), (0, 0))  # under standard rules, and house rules
    evening: Evening = Evening()
    auto_rolled: tuple[int, ...] = ()  # see `Save`
    all_saved: bool = True
    at: int = 0
    attempt: Attempt = Attempt()
    challenge: str = ""  # of those that the game answers, the one that this tab shows
    claims: str = ""
    typed: Mapping[int, Typed] = {}

    @property
    def bookmark(self) -> str:
        """What a tab needs to come back to the same table after a reload."""
        return f"{self.id} {checksum(self.challenge)}" if self.attempt.challenges else self.id


# fmt: off
class Opened(Message):
    match: Match
    stored: Stored
    link: Link | None = None
    is_new: bool = False  # at the player's wish
class StoredRead(Message):
    stored: Stored
class MovedElsewhere(Message):
    match: Match
class RemovedElsewhere(Message): ...
class NoLongerKept(Message): ...
class FoundErased(Message):
    """By this tab or another."""
# fmt: on
