"""All that a game gives the site. Each page hands on only the part that a feature reads."""

from collections.abc import Callable
from typing import Generic

from app.playing.subpage import Subpage
from app.table.table_view import G, TableView, nothing
from app.ui.html import Child
from threedice.frozen import Frozen
from threedice.game import Game
from threedice.settings import Settings
from threedice.text import Phrase


class Ending(Frozen, Generic[G]):
    outcome: Callable[[G], Child] = nothing  # under the winner's name
    comfort: Callable[[G, int], Child] = nothing  # a kind sentence for the person in that seat
    review: Callable[[G], Child] = nothing  # folded away


class GameView(Frozen):
    table: TableView
    pitch: Phrase  # one sentence for the home page and link previews
    rules: Callable[[Settings], list[str]]  # the numbered list in the Rules dialog
    keys: Callable[[Settings], str] = lambda settings: ""  # beside those that every game has
    ending: Ending = Ending()
    asked: tuple[str, ...] = ()  # house rules that Who's playing offers
    poster: Callable[[], Child] = nothing  # SVG: see home/poster.py
    subpages: tuple[Subpage, ...] = ()

    @property
    def game(self) -> Game:
        return self.table.game
