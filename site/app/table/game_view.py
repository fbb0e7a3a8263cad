"""All that a game gives the site. Each page hands on only the part that a feature reads."""

from collections.abc import Callable, Mapping
from typing import Generic

from app.core.device import Device
from app.core.effects import Screen
from app.core.page import Next, Page
from app.table.table_view import G, TableView, nothing
from app.ui.html import Child, Html, tag
from threedice.frozen import Frozen
from threedice.game import Game
from threedice.links import Link, read_query
from threedice.settings import Setting, Settings, has_all
from threedice.text import N_, Phrase

Menus = Mapping[str, Phrase]  # the top bar's buttons, by the name of each one's dialog and icon
USUAL_MENUS: Menus = {"rules": N_("Rules"), "share": N_("Share"), "menu": N_("Menu")}


class Subpage(Frozen):
    """A page under the game's own."""

    folder: str
    title: Phrase
    description: Phrase
    settings: tuple[Setting, ...] = ()  # that its link takes, beside a seed

    icon = "dice"

    def read(self, query: str) -> Link:
        return read_query(self.settings, query)


class PageToPlay(Subpage, kw_only=True):
    # With a fresh seed to spare, and the bookmark that the page left with its address, if any.
    open: Callable[[Device, Link, str, str], Next[Page]]
    waiting: Callable[[], Screen]  # what the build draws, for the wait until Python has started
    menus: Menus = {}
    styles: tuple[str, ...] = ()  # beside those of the game's table


class Way(Frozen):
    """A way to play, in the picker."""

    title: Phrase
    about: Phrase  # one line
    picture: Callable[[], Child]  # SVG, 64 wide and 52 high
    settings: Settings = {}  # the classic game has none
    variants: "tuple[Way, ...]" = ()  # to pick from next


def backdrop(colour: str) -> Html:
    """Of a way's picture."""
    return tag("rect", width=64, height=52, style=f"fill:{colour}")


class Ending(Frozen, Generic[G]):
    story: Callable[[G], Child] = (
        nothing  # how the game went, in a sentence under the winner's name
    )
    outcome: Callable[[G], Child] = nothing  # under that
    comfort: Callable[[G, int], Child] = nothing  # a kind sentence for the person in that seat
    choices: Callable[[G], Child] = nothing  # how well each person here chose
    review: Callable[[G], Child] = nothing  # folded away


class GameView(Frozen):
    table: TableView
    pitch: Phrase  # one sentence for the home page and link previews
    rules: Callable[[Settings], list[str]]  # the numbered list in the Rules dialog
    keys: Callable[[Settings], str] = lambda settings: ""  # beside those that every game has
    ending: Ending = Ending()
    ways: tuple[Way, ...] = ()
    poster: Callable[[], Child] = nothing  # SVG: see home/poster.py
    subpages: tuple[Subpage, ...] = ()

    @property
    def game(self) -> Game:
        return self.table.game

    def ways_in(self, settings: Settings) -> list[Way]:
        """House rules can mix several. The classic game is in none of them."""
        return [way for way in self.ways if way.settings and has_all(settings, way.settings)]
