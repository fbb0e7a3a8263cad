"""How a game declares a page under its own."""

from collections.abc import Callable, Mapping

from app.core.device import Device
from app.core.effects import Screen
from app.core.page import Next, Page
from threedice.frozen import Frozen
from threedice.links import Link
from threedice.settings import Setting
from threedice.text import N_, Phrase

Menus = Mapping[str, Phrase]  # the top bar's buttons, by the name of each one's dialog and icon
USUAL_MENUS: Menus = {"rules": N_("Rules"), "share": N_("Share"), "menu": N_("Menu")}


class Subpage(Frozen):
    folder: str
    title: Phrase
    description: Phrase
    settings: tuple[Setting, ...] = ()  # that its link takes, beside a seed

    icon = "dice"


class PageToPlay(Subpage, kw_only=True):
    open: Callable[[Device, Link, str], Next[Page]]  # with a fresh seed to spare
    waiting: Callable[[], Screen]  # what the build draws, for the wait until Python has started
    menus: Menus = {}
    styles: tuple[str, ...] = ()  # beside those of the game's table
