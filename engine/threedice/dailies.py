"""The daily: each date’s puzzle, or an early date’s game alone. Like the dice, it is frozen."""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import count

from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.match import Match
from threedice.solo import par, solo_of
from threedice.text import N_

FIRST_PUZZLE = date(2026, 12, 30)
_LEVELS = 2, 2, 3, 3, 4, 4, 4  # from Monday


def read_day(text: str) -> date:
    """Only as YYYY-MM-DD, which no country reads in another order."""
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise ThreeDiceError(
        N_("a date must be a real day written as YYYY-MM-DD, not {given}", given=quoted(text))
    )


def level_on(day: date) -> int | None:
    """Of that day's puzzle, whose seed is the date."""
    return _LEVELS[day.weekday()] if day >= FIRST_PUZZLE else None


def day_of_puzzle(seed: str, level: int) -> date | None:
    with suppress(ThreeDiceError):
        if level_on(day := read_day(seed)) == level:
            return day
    return None


@lru_cache(maxsize=8)
def daily_for(game: Game, day: date) -> Match:
    """For a day before the first puzzle."""
    solo = solo_of(game)
    tries = (Match.begin(game, solo.daily, f"{day}-{n}") for n in count(1))
    return next(match for match in tries if par(match) in solo.daily_pars)
