"""Left Right Center's board on paper: a centre for the chips, and the key for ordinary dice."""

from app.effects import Screen
from app.views.dice import die
from app.views.html import Html, tag
from app.views.paper import sheet
from app.views.widgets import icon
from games.lcr.just_the_dice import instructions
from games.lcr.legend import meanings
from games.lcr.teaching import rules
from games.lcr.throw import CircleModel
from threedice.dice import FACES
from threedice.games.lcr.rules import DOT, symbols
from threedice.text import _


def screen(model: CircleModel) -> Screen:
    return sheet(model, [_centre(), _key()], rules(model.match.settings))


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
    return tag(
        "div.mat",
        tag("p.opposite", ways, aria_hidden="true"),
        tag("div.pot", die(1, "C"), _("Centre")),
        tag("p", ways),
    )


def _key() -> Html:
    rows = (
        tag(
            "li",
            tag("span.faces", map(die, faces), " = ", die(1, symbol)),
            _("Keep the chip.") if symbol == DOT else instructions(symbol),
        )
        for symbol, faces in faces_by_symbol().items()
    )
    return tag("div.ordinary", tag("h3", _("Playing with ordinary dice")), tag("ul", rows))
