"""The list of games: the one place in the engine that names the games."""

from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.games.centennial import CENTENNIAL
from threedice.games.lcr import LCR
from threedice.text import N_, either

GAMES: dict[str, Game] = {game.name: game for game in (CENTENNIAL, LCR)}

DAILY = CENTENNIAL  # the game of `threedice daily`


def find_game(name: str) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise ThreeDiceError(
            N_("there is no game {name}; try {games}", name=quoted(name), games=either(GAMES))
        )
    return GAMES[name]
