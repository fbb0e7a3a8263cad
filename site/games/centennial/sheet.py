"""Centennial's board on paper: a lane up and a lane down for each counter."""

from app.core.effects import Screen
from app.paper.page import Paper, PaperPage
from app.paper.view import board_sheet
from app.ui.html import Child, Html, tag
from app.ui.pawn import pawn
from app.ui.widgets import icon
from threedice.games.centennial.reading import PEAK
from threedice.text import N_, _

_SEATS = range(1, 7)


def _screen(model: PaperPage) -> Screen:
    rules = [
        _("Each puts a counter on Start. Race up to 12 and back down to 1, in order."),
        _("Throw three dice. One die, any two added up, or all three can make your next number."),
        _("Go on while the throw makes your next number. Each combination counts once."),
        _("Then each of the others, clockwise, may steal one step from what is left."),
        _("Pass the dice to the left. The first to get back down to 1 wins."),
    ]
    return board_sheet(model, _course(), rules)


def _course() -> Html:
    def squares(number: int) -> Child:
        return [tag("i", number, pawn(seat), data_seat=seat) for seat in _SEATS]

    rows = [[squares(n), tag("b", n), squares(n)] for n in range(PEAK - 1, 0, -1)]
    starts = [tag("i.start", pawn(seat), data_seat=seat) for seat in _SEATS]
    return tag(
        "div.course",
        tag("span", _("Up"), icon("up")),
        tag("div.peak", squares(PEAK)),
        tag("span", _("Down"), icon("down")),
        rows,
        starts,
        tag("span.begin", icon("before"), _("Start")),
        tag("span.finish", icon("flag"), _("1 wins!")),
        role="img",
        aria_label=_("The course from 1 up to 12 and back, with a lane for each of six counters"),
    )


BOARD = Paper(
    "sheet",
    N_("Board to print"),
    N_("Centennial on one page: a course for six counters, and the rules."),
    _screen,
)
