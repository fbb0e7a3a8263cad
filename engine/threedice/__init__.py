"""Centennial and Left Right Center. The public names are these and those of `threedice.odds`."""

from collections.abc import Iterable

from threedice import solo
from threedice.dailies import daily_for, read_day
from threedice.errors import ThreeDiceError, wrong_type
from threedice.fresh import fresh_seed, today
from threedice.games import DAILY, find_game, read_throw
from threedice.match import Match, check_match
from threedice.study import begin

__all__ = ["Match", "ThreeDiceError", "daily", "par", "read_throw", "start"]
__version__ = "1.1.0"


def start(game: str, seed: str | int | None = None, **settings: int | str | Iterable[int]) -> Match:
    """Set up a game. Settings have the names and values of the link; no seed means fresh dice.

    The names of `match.position` start it from there, as in `chips=[1, 0, 5]` or `steps=[11, 4]`.
    """
    return begin(find_game(game), settings, _seed_text(seed), fresh_seed())


def daily(day: object = None) -> Match:
    """The daily for a `date`, or for one written as YYYY-MM-DD. No day means today, here."""
    return daily_for(DAILY, read_day(today() if day is None else str(day).strip().split(" ")[0]))


def par(match: Match) -> int:
    """The fewest throws in which a game alone can be finished with its seed."""
    check_match(match)
    return solo.par(match)


def _seed_text(seed: object) -> str:
    """A date or a UUID reads as text. Bytes or a list would be spelled as Python code."""
    if seed is None:
        return ""
    reads_as_text = isinstance(seed, int | float) or type(seed).__str__ is not object.__str__
    if not reads_as_text or isinstance(seed, bytes | bytearray):
        raise wrong_type("seed", "text or a number", seed)
    return str(seed)
