"""What a game gives the shared page, and what the page gives it."""

from collections.abc import Callable
from typing import NamedTuple

from shell.model import Model
from shell.views.html import Child
from threedice.keeping.saves import Save
from threedice.settings import Settings


class Chances(NamedTuple):
    win: tuple[float, ...]
    margin: float = 0.0  # 0 when exact
    settled: bool = True


class Facts(NamedTuple):
    """What is drawn but is not in the model."""

    score: tuple[int, int] = (0, 0)  # won and lost, under rules like today's
    way_back: Save | None = None
    chances: Chances | None = None
    chances_before: Chances | None = None  # as they were shown before the last move


def _nothing(*_: object) -> None:
    return None


class View(NamedTuple):
    pitch: str  # one sentence for the home page and link previews
    sample: tuple[int, ...]  # the throw that stands for the game
    rules: Callable[[Settings], list[str]]
    board: Callable[[Model, Facts], Child]
    prompt: Callable[[Model], str]  # what the seat to act is asked to do
    roll_label: Callable[[int], str]  # by the number of dice
    outcome: Callable[[Model], Child]  # under the winner's name
    symbol: Callable[[int, Settings], str] = lambda face, settings: ""  # drawn instead of pips
    sound: Callable[[object], str] = lambda event: ""
    odds_key: str = ""  # explains any odds on the board beyond the chance to win
    log_title: str = "Log"
    log_length: int = 40
    dice: Callable[[Model], Child] = _nothing  # instead of the plain dice, when it draws any
    choices: Callable[[Model], Child] | None = None  # a row of buttons under the dice
    note: Callable[[Model], str | None] = _nothing  # instead of the status line, when it has one
    hint: Callable[[Model], tuple[str, str]] | None = None  # dice to pick, and what to say
    panel: Callable[[Model], Child] = _nothing
    side_pages: tuple[tuple[str, str, str], ...] = ()  # folder, title and description
