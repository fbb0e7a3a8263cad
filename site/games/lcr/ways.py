"""Left Right Center's ways to play, each with its picture."""

from app.table.game_view import Way, backdrop
from app.ui.dice import painted_die
from app.ui.html import Child
from app.ui.pawn import painted_pawn
from games.lcr.poster import painted_chip
from threedice.games.lcr import LCR
from threedice.games.lcr.rules import symbols
from threedice.text import N_


def _throw(*faces: int) -> Child:
    return [
        painted_die(face, 12 + 20 * n, 17 - n % 2 * 2, 17, 8 * n - 8, symbol)
        for n, (face, symbol) in enumerate(zip(faces, symbols(faces, False), strict=True))
    ]


def _classic() -> Child:
    return backdrop("var(--felt)"), _throw(4, 5, 6), painted_chip(22, 40), painted_chip(42, 40)


def _wild() -> Child:
    dice = painted_die(1, 17, 16, 21, -9, "W"), painted_chip(19, 40)
    return backdrop("#dcc6fa"), dice, painted_pawn(3, 46, 48, 41, "sly")


def _dot_out() -> Child:
    return backdrop("#ffe69a"), _throw(2, 2, 2), painted_pawn(2, 32, 61, 37, "nervous")


WAYS = (
    Way(N_("Classic"), N_("Pass your chips as the dice say."), _classic),
    Way(
        LCR.setting("wild").label, N_("Roll a W, and pick whose chip you take."), _wild, {"wild": 1}
    ),
    Way(
        LCR.setting("dotout").label,
        N_("The last one with chips must roll all dots to win."),
        _dot_out,
        {"dotout": 1},
    ),
)
