"""Centennial's board on paper: the mountain in outline, with stones that hold a coin."""

from math import atan2, degrees

from app.core.effects import Screen
from app.paper.page import Paper, PaperPage
from app.paper.view import board_sheet
from app.ui.html import Child, Html, tag
from app.ui.pawn import painted_pawn
from games.centennial.trail import Point
from threedice.games.centennial.reading import COURSE
from threedice.text import N_, _

# In millimetres, as it is printed.
_WIDTH, _HEIGHT, _STONE = 177, 189, 26.5
_OUTER, _MIDDLE, _INNER = 15.5, 44.5, 73.5
_START, _PEAK = (_OUTER, 185), (_WIDTH / 2, 29)
_UP = (
    *((x, 164) for x in (_OUTER, _MIDDLE, _INNER)),
    *((x, 136) for x in (_INNER, _MIDDLE, _OUTER)),
    *((_MIDDLE - 5, 108), (_INNER - 3, 108), (_INNER, 80), (_MIDDLE + 1, 80), (_INNER - 4, 53)),
)
_OUTLINE = (
    "M0 126 18 102l6-22 14-18 10-4 10-20 10-8 8-14L88.5 9l13 8 8 13 10 9 9 19 11 5 13 17 6 22 18 24"
    "M88.5 9V1l11 3-11 3"  # the flag
    "M8 44a5 5 0 0 1 4-9 9 9 0 0 1 17-3 6 6 0 0 1 7 12z"  # a cloud
    "M153 17a9 9 0 1 0 .01 0m0-3v-4m0 28v4m12-16h4m-28 0h-4m24.5-8.5 3-3m-20 20-3 3m20-3 3 3"
    "m-20-20-3-3"  # the sun
    "M7 72l-4 7h2l-4 7h12l-4-7h2zm0 14v3M169 66l-4 7h2l-4 7h12l-4-7h2zm0 14v3"  # two trees
)


def _screen(model: PaperPage) -> Screen:
    rules = [
        _("Each takes a coin. Race up to 12 and back down to 1, in order."),
        _("Throw three dice. One die, any two added up, or all three can make your next number.")
        + " "
        + _("Second chance, if all agree: before you count, throw any of the dice again, once."),
        _("Go on while the throw makes your next number. Each sum counts once."),
        _("Then each of the others, clockwise, may steal one step from what is left."),
        _("Pass the dice to the left. The first to get back down to 1 wins."),
    ]
    return board_sheet(model, _mountain(), rules)


def _mountain() -> Html:
    stones = (*_UP, _PEAK, *((_WIDTH - x, y) for x, y in reversed(_UP)))
    way = (_START, *stones)
    onward = (*stones[1:], None)
    return tag(
        "svg.course",
        tag("path", d=_OUTLINE),
        tag("path.way", d="M" + " ".join(f"{x:g} {y:g}" for x, y in way)),
        map(_stone, COURSE, stones, onward),
        tag("text.sign", _("Start"), x=f"{_OUTER + 5}", y=186),
        tag("text.sign", _("1 wins!"), x=_WIDTH - 3, y=186, text_anchor="end"),
        (painted_pawn(look, 62 + 7.5 * look, 188.5, 9) for look in range(1, 7)),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=_("A mountain with a trail of stones, from 1 up to 12 and back down"),
    )


def _stone(number: int, at: Point, to: Point | None) -> Child:
    """With an arrow to the next."""
    turn = to and degrees(atan2(to[1] - at[1], to[0] - at[0]))
    arrow = to and tag(
        "path", d="M7.5 0H12m-1.8-1.8L12 0l-1.8 1.8", transform=f"rotate({turn:.0f})"
    )
    parts = tag("circle", r=f"{_STONE / 2}"), tag("text", number, y="3.5"), arrow
    return tag("g.stone", parts, transform=f"translate({at[0]:g} {at[1]:g})")


BOARD = Paper(
    "sheet",
    N_("Board to print"),
    N_("Centennial on one page: the mountain for your coins, and the rules."),
    screen=_screen,
)
