"""The daily: a game alone for each date, the same for everyone. Like the dice, it is frozen."""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import count

from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.match import Match
from threedice.solo import par, solo_of
from threedice.text import N_


def read_day(text: str) -> date:
    """Only as YYYY-MM-DD, which no country reads in another order."""
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise ThreeDiceError(
        N_("a date must be a real day written as YYYY-MM-DD, not {given}", given=quoted(text))
    )


@lru_cache(maxsize=8)
def daily_for(game: Game, day: date) -> Match:
    solo = solo_of(game)
    tries = (Match.begin(game, solo.daily, f"{day}-{n}") for n in count(1))
    return next(match for match in tries if par(match) in solo.daily_pars)


def day_of(match: Match) -> date | None:
    """The day whose daily this is, by whatever link it was opened."""
    if not match.seating.alone:
        return None
    try:
        daily = daily_for(match.game, day := read_day(match.seed.rpartition("-")[0]))
    except ThreeDiceError:
        return None
    return day if (daily.seed, daily.settings) == (match.seed, match.settings) else None
