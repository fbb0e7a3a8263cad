"""Each game's view, from the folder that has the game's name."""

from importlib import import_module

from app.table.game_view import GameView
from threedice.games import GAMES

VIEWS: dict[str, GameView] = {name: import_module(f"games.{name}").VIEW for name in GAMES}
