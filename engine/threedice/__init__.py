"""Centennial and Left Right Center. The public names are these and those of `threedice.odds`."""

from threedice.errors import ThreeDiceError, wrong_type
from threedice.fresh import fresh_seed
from threedice.games import find_game
from threedice.match import Match

__all__ = ["Match", "ThreeDiceError", "start"]


def start(game: str, seed: str | int | None = None, **settings: int | str) -> Match:
    """Set up a game. Settings have the names and values of the link; no seed means fresh dice."""
    return Match.begin(find_game(game), settings, _seed_text(seed), fresh_seed())


def _seed_text(seed: object) -> str:
    """A date or a UUID reads as text. Bytes or a list would be spelled as Python code."""
    if seed is None:
        return ""
    reads_as_text = isinstance(seed, int | float) or type(seed).__str__ is not object.__str__
    if not reads_as_text or isinstance(seed, bytes | bytearray):
        raise wrong_type("seed", "text or a number", seed)
    return str(seed)
