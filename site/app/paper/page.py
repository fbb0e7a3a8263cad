"""A page to print, on which only the seed can change."""

from collections.abc import Callable

from app.core.effects import Screen
from app.core.messages import Message
from app.core.page import Page, Subpage
from threedice.game import Game


class OtherThrows(Message): ...


class Paper(Subpage):
    screen: Callable[["PaperPage"], Screen]


class PaperPage(Page, kw_only=True):
    game: Game
    paper: Paper
    papers: tuple[Paper, ...]  # all of that game's
    seed: str  # the build does not know it
    refusal: str = ""  # why a typed seed was not taken
