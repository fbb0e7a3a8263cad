"""Left Right Center's board on paper: a center for the chips, and the key for ordinary dice."""

from app.core.effects import Screen
from app.paper.page import Paper, PaperPage
from app.paper.view import board_sheet
from app.ui.dice import die
from app.ui.html import Html, tag
from app.ui.widgets import icon
from games.lcr.just_the_dice import instructions
from games.lcr.legend import meanings
from games.lcr.teaching import rules
from threedice.dice import FACES
from threedice.games.lcr.rules import DOT, symbols
from threedice.settings import read_settings
from threedice.text import N_, _


def _screen(model: PaperPage) -> Screen:
    return board_sheet(model, [_centre(), _key()], rules(read_settings(model.game.settings, {})))


def faces_by_symbol() -> dict[str, list[int]]:
    shown = symbols(FACES, False)
    return {symbol: [f for f in FACES if shown[f - 1] == symbol] for symbol in ("L", "C", "R", DOT)}


def _centre() -> Html:
    """Left and right are printed twice, for those who sit opposite."""
    words = meanings()
    ways = [
        tag("span", icon("before"), die(1, "L"), words["L"]),
        tag("span", words["R"], die(1, "R"), icon("next")),
    ]
    pot = tag("div.pot", die(1, "C"), _("Center"))
    return tag("div.mat", tag("p.opposite", ways, aria_hidden=True), pot, tag("p", ways))


def _key() -> Html:
    def row(symbol: str, faces: list[int]) -> Html:
        told = _("Keep the chip.") if symbol == DOT else instructions(symbol)
        return tag("li", tag("span.faces", map(die, faces), " = ", die(1, symbol)), told)

    rows = (row(*each) for each in faces_by_symbol().items())
    return tag("div.ordinary", tag("h3", _("Playing with ordinary dice")), tag("ul", rows))


BOARD = Paper(
    "sheet",
    N_("Board to print"),
    N_("Left Right Center on one page: a center, the key for ordinary dice, and the rules."),
    screen=_screen,
)
