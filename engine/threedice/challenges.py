"""A challenge: a finished game alone, for a friend to race. With their game too, it is an answer.

A link comes from anybody, so the throws are found by playing its history through the rules.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.match import Match
from threedice.names import clean_name
from threedice.packing import DAMAGED, pack, unpack
from threedice.solo import progress
from threedice.text import N_

_ABOUT = r"([a-z0-9]{1,8}) ([0-9]{1,13}) ([0-9]{1,16}) (.*)"


class SoloResult(NamedTuple):
    """One person's finished game."""

    match: Match
    id: str  # made up for this game; it says nothing of the person or the device
    seconds: int
    hints: int
    name: str
    progress: tuple[int, ...]  # at the start, and after each throw

    @classmethod
    def of(cls, match: Match, id: str, seconds: int, hints: int, name: str = "") -> SoloResult:
        return cls(match, id, seconds, hints, clean_name(name), progress(match))

    def after(self, throws: int) -> int:
        return self.progress[min(throws, self.match.turns)]


def outcome(score: tuple[int, int], other_racer: SoloResult) -> int:
    """Of so many throws and seconds: 1 for a win, -1 for a loss, 0 for a dead heat."""
    theirs = other_racer.match.turns, other_racer.seconds
    return (score < theirs) - (score > theirs)


def deciding_throw(winner: SoloResult, loser: SoloResult) -> int:
    """The one from which the winner led to the end; 0 if only the clock parts them."""
    throws = winner.match.turns
    if throws == loser.match.turns:
        return 0
    return 1 + max(n for n in range(throws) if winner.after(n) <= loser.after(n))


def write_challenge(*results: SoloResult) -> str:
    """The challenger's, and for an answer the friend's."""
    lines = ((f"{r.id} {r.seconds} {r.hints} {r.name}", r.match.entries) for r in results)
    return pack(results[0].match, *(line for pair in lines for line in pair))


@lru_cache(maxsize=4)
def read_challenge(game: Game, word: str) -> tuple[SoloResult, ...]:
    start, lines = unpack(game, word)
    if len(lines) not in (2, 4):
        raise ThreeDiceError(DAMAGED)
    if not (start.seating.alone and start.seed):
        raise ThreeDiceError(N_("it is not a game alone with a seed"))
    results = []
    for about, entries in zip(lines[::2], lines[1::2], strict=True):
        match = start.follow(entries)
        if not (parts := re.fullmatch(_ABOUT, about)) or match.settings != start.settings:
            raise ThreeDiceError(DAMAGED)
        if not match.winner:
            raise ThreeDiceError(N_("its game was never finished"))
        results.append(SoloResult.of(match, parts[1], int(parts[2]), int(parts[3]), parts[4]))
    return tuple(results)
