"""Centennial's part of the page's model."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.table.game_table import GameTable
from app.table.model import Table
from threedice.dice import Faces
from threedice.game import Turn
from threedice.games.centennial.reading import makers
from threedice.games.centennial.rules import Event, Overlooked, Race, Took
from threedice.match import Match


class Picks(NamedTuple):
    """Dice that are picked to count or to throw again, named by their letters."""

    dice: str = ""
    claimant: int = 0  # who is picking, if it is not the seat that the rules now ask
    claims: tuple[tuple[int, str], ...] = ()  # steals that wait to be settled, by seat
    claimed_at: Mapping[int, int] = {}  # by seat: how long the history was then, for Undo
    nudged: bool = False
    hinted: str = ""


RaceMatch = Match[Race, Event]
RaceTable = Table[Race, Event, Picks]
RacePage = GameTable[Race, Event, Picks]
RaceTurn = Turn[Race, Event]


def thrown_in(match: RaceMatch) -> Faces:
    return match.last.faces if match.last else ()


def takes(turn: RaceTurn) -> list[Took]:
    return [event for event in turn.events if isinstance(event, Took)]


def is_a_miss(turn: RaceTurn) -> bool:
    """Not said while anyone is choosing: they may need the same number."""
    return not turn.after.chooser and not makers(turn.faces)[turn.before.needs(turn.seat)]


def oversights(turn: RaceTurn) -> dict[int, list[int]]:
    """The numbers that were overlooked, by seat."""
    events = (event for event in turn.events if isinstance(event, Overlooked))
    return {event.seat: [took.number for took in event.missed] for event in events}


def choices_in(model: RacePage) -> Iterator[tuple[RaceMatch, str, bool]]:
    """Each that was made for a person: the match before it, and whether Auto-roll made it."""
    match, marks = model.match, model.save.auto_rolled
    moves = zip(match.entries.split(), match.moments(), strict=False)
    for index, (entry, before) in enumerate(moves):
        if entry.startswith("c"):
            yield before, entry[1:], bool(bisect_right(marks, index) % 2)
