"""What every page to print has, and a game's sheet: a board, the rules and a QR code."""

from app.effects import Screen
from app.model import Model
from app.views.html import Child, Html, aria, join, tag
from app.views.qr import qr_code
from app.views.widgets import icon
from threedice.text import _


def sheet(model: Model, board: Child, rules: list[str]) -> Screen:
    """The site's address is known only in the browser."""
    site = model.address and "/".join(model.address.split("/")[:-3]) + "/"
    code = tag(
        "figure",
        qr_code(site) if site else tag("div.qr"),
        tag(
            "figcaption",
            _("Scan to play on a phone"),
            tag("small.address", site.partition("://")[2]),
        ),
    )
    foot = tag("div.rules-and-code", tag("ol", (tag("li", rule) for rule in rules)), code)
    page = paper_page(_(model.match.game.title), board, foot)
    return {"table": page, "controls": toolbar(model)}


def paper_page(title: str, *body: Child) -> Html:
    head = tag("div.paper-head", tag("h2", title), tag("span", "Three Dice"))
    return tag("section.paper", head, body)


def toolbar(model: Model, beside: Child = None, under: Child = None) -> Html:
    """Print waits for Python, which fills in the QR code and the throws."""
    others = (
        tag("a.button", _(page.title), href=f"../{page.folder}/")
        for page in model.view.papers
        if page != model.side_page
    )
    go = tag(
        "button.primary",
        icon("print"),
        _("Print"),
        type="button",
        id="print",
        data_device="print",
        aria_disabled=aria(not model.address),
    )
    return join(tag("div.row", go, beside, others), under)
