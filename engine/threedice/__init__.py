"""Centennial and Left Right Center. The public names are these and those of `threedice.odds`."""

from collections.abc import Iterable

from threedice import solo
from threedice.dailies import daily_for, level_on, read_day
from threedice.dice import clean_seed
from threedice.errors import ThreeDiceError, wrong_type
from threedice.fresh import fresh_seed, today
from threedice.games import DAILY, LEVEL, Puzzle, deal, find_game, read_throw
from threedice.match import Match, check_match
from threedice.study import begin

__all__ = ["Match", "Puzzle", "ThreeDiceError", "daily", "par", "puzzle", "read_throw", "start"]
__version__ = "3.0.0"


def start(game: str, seed: str | int | None = None, **settings: int | str | Iterable[int]) -> Match:
    """Set up a game. Settings have the names and values of the link; no seed means fresh dice.

    The names of `match.position` start it from there, as in `chips=[1, 0, 5]` or `steps=[11, 4]`.
    """
    return begin(find_game(game), settings, _seed_text(seed), fresh_seed())


def puzzle(seed: str | int | None = None, level: int | str = 3) -> Puzzle:
    """The puzzle that a seed deals at a level from 1 to 4. No seed means a fresh one."""
    return deal(clean_seed(_seed_text(seed)) or fresh_seed(), int(LEVEL.read(level)))


def daily(day: object = None) -> Match | Puzzle:
    """The daily for a `date`, or for one written as YYYY-MM-DD. No day means today, here.

    It is a `Puzzle` from 2026-12-30, and before that a game alone.
    """
    date = read_day(today() if day is None else str(day).strip().split(" ")[0])
    level = level_on(date)
    return deal(str(date), level) if level else daily_for(DAILY, date)


def par(match: Match | Puzzle) -> int:
    """The fewest throws that finish a puzzle, or those that Auto-roll takes for a game alone."""
    if isinstance(match, Puzzle):
        return len(match.route)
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
