"""The list of games: the one place in the site that names them."""

from app.game_view import GameView
from games.centennial import CENTENNIAL_VIEW
from games.lcr import LCR_VIEW

_ALL: tuple[GameView, ...] = (CENTENNIAL_VIEW, LCR_VIEW)
VIEWS = {view.game.name: view for view in _ALL}
