"""Left Right Center's picture: two pawns, their chips, and the three letters."""

from functools import cache

from app.ui.dice import painted_die
from app.ui.html import Html, join, tag
from app.ui.pawn import painted_pawn

_CHIPS = (78, 80), (96, 84), (113, 79), (-22, 74), (-36, 62), (212, 66), (226, 78), (-84, 40)


@cache
def poster() -> Html:
    return join(
        (painted_chip(x, y) for x, y in _CHIPS),
        painted_pawn(3, 22, 90, 52, "glad"),
        painted_pawn(4, 168, 90, 52),
        painted_die(4, 60, 40, 30, -10, "L"),
        painted_die(5, 95, 35, 30, 3, "C"),
        painted_die(6, 130, 40, 30, 12, "R"),
    )


def painted_chip(x: int, y: int) -> Html:
    rim = "stroke:var(--red);stroke-width:3;stroke-dasharray:3.4"
    return tag(
        "g",
        tag("circle", r="8.5", style="fill:var(--ivory)"),
        tag("circle", r="6.5", style=f"fill:var(--gold);{rim}"),
        transform=f"translate({x} {y})",
    )
