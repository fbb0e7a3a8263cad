"""The registry: the one place in the engine that names the games."""

from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.games.centennial import CENTENNIAL
from threedice.games.lcr import LCR

GAMES = {game.name: game for game in (CENTENNIAL, LCR)}


def find_game(name: str) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise ThreeDiceError(f"there is no game {quoted(name)}; try {' or '.join(GAMES)}")
    return GAMES[name]
