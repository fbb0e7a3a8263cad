"""Centennial and Left Right Center. The public names are these and those of `threedice.odds`."""

from threedice.errors import ThreeDiceError
from threedice.fresh import fresh_seed
from threedice.games import find_game
from threedice.match import Match

__all__ = ["Match", "ThreeDiceError", "start"]


def start(game: str, seed: str | int | None = None, **settings: int | str) -> Match:
    """Set up a game. Settings have the names and values of the link; no seed means fresh dice."""
    return Match.begin(find_game(game), settings, "" if seed is None else str(seed), fresh_seed())
