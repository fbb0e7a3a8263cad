"""A page to print, on which only the seed and its own settings can change."""

from collections.abc import Callable

from app.core.effects import Screen
from app.core.messages import Message
from app.core.page import Page, Subpage
from threedice.game import Game
from threedice.settings import Settings


class OtherThrows(Message): ...


class SetOnPaper(Message):
    name: str
    text: str


class Paper(Subpage, kw_only=True):
    screen: Callable[["PaperPage"], Screen]
    is_slow: Callable[[Settings], bool] = lambda settings: False  # it then says so first


class PaperPage(Page, kw_only=True):
    game: Game
    paper: Paper
    papers: tuple[Paper, ...]  # all of that game's
    seed: str  # the build does not know it
    settings: Settings
    waiting: bool = False  # a slow one, until it has said so
    refusal: str = ""  # why a typed seed was not taken
