"""What a table knows of storage, and the reports that tell it."""

from typing import NamedTuple

from app.core.messages import Report
from app.players.people import People
from app.saves.evening import Evening
from app.saves.friends import Friends
from app.saves.save import Save
from app.storage.checked_json import checksum
from threedice.links import Link
from threedice.match import Match


class Stored(NamedTuple):
    """The game on the table, as storage had it when it was last read."""

    save: Save
    challenge: str = ""  # of those that the game answers, the one that this tab shows
    is_latest: bool = True  # and so what the game's bare address opens
    all_saved: bool = True
    way_back: Save | None = None  # an unfinished game that this one has taken the place of

    @property
    def bookmark(self) -> str:
        """What a tab needs to come back to the same table after a reload."""
        id = self.save.id
        return f"{id} {checksum(self.challenge)}" if self.save.attempt.challenges else id


# fmt: off
class StoredRead(Report):
    stored: Stored
    people: People = People()
    evening: Evening = Evening()
    friends: Friends = Friends()
class Opened(Report):
    match: Match
    read: StoredRead
    link: Link | None = None
    is_new: bool = False  # at the player's wish
class MovedElsewhere(Report):
    match: Match
class RemovedElsewhere(Report): ...
class NoLongerKept(Report): ...
# fmt: on
