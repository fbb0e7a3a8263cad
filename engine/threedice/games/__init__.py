"""The list of games: the one place in the engine that names the games."""

from collections.abc import Iterable
from typing import Any

from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.games.centennial import CENTENNIAL, study
from threedice.games.centennial.puzzle.rules import LEVEL, Puzzle, deal
from threedice.games.centennial.puzzle.tries import HINT, is_history, tries_in
from threedice.games.centennial.puzzle.words import named, spent_on
from threedice.games.lcr import LCR
from threedice.text import N_, either

__all__ = [
    "DAILY",
    "GAMES",
    "HINT",
    "LEVEL",
    "Puzzle",
    "deal",
    "find_game",
    "is_history",
    "named",
    "read_throw",
    "spent_on",
    "tries_in",
]

GAMES: dict[str, Game] = {game.name: game for game in (CENTENNIAL, LCR)}

DAILY = CENTENNIAL  # the game of the daily and the puzzle


def find_game(name: str) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise ThreeDiceError(
            N_("there is no game {name}; try {games}", name=quoted(name), games=either(GAMES))
        )
    return GAMES[name]


def read_throw(faces: Iterable[int], needs: Iterable[int] | int, **rules: int) -> dict[str, Any]:
    """The automatic reading of one Centennial throw: its `numbers`, their `dice`, and `steals`.

    `needs` has each seat's next number, the thrower first; on the way down it is negative.
    """
    return study.read_throw(CENTENNIAL, faces, needs, rules)
