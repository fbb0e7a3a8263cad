"""What every page to print has, and a game's sheet: a board, the rules and a QR code."""

from app.core.effects import Screen
from app.paper.page import PaperPage
from app.ui.html import Child, Html, join, tag
from app.ui.qr import qr_code
from app.ui.widgets import icon
from threedice.text import _


def board_sheet(model: PaperPage, board: Child, rules: list[str]) -> Screen:
    """The site's address is known only in the browser."""
    site = model.device.address and "/".join(model.device.address.split("/")[:-3]) + "/"
    address = tag("small.address", site.partition("://")[2])
    caption = tag("figcaption", _("Scan to play on a phone"), address)
    code = tag("figure", qr_code(site) if site else tag("div.qr"), caption)
    foot = tag("div.rules-and-code", tag("ol", (tag("li", rule) for rule in rules)), code)
    page = printed_page(_(model.game.title), board, foot)
    return {"table": page, "controls": toolbar(model)}


def printed_page(title: str, *body: Child) -> Html:
    head = tag("div.paper-head", tag("h2", title), tag("span", "Three Dice"))
    return tag("section.paper", head, body)


def toolbar(model: PaperPage, beside: Child = None, under: Child = None) -> Html:
    """Print waits for Python, which fills in the QR code and the throws."""
    others = (
        tag("a.button", _(page.title), href=f"../{page.folder}/")
        for page in model.papers
        if page != model.paper
    )
    label, off = (icon("print"), _("Print")), not model.device.address
    go = tag(
        "button.primary", label, type="button", id="print", data_device="print", aria_disabled=off
    )
    return join(tag("div.row", go, beside, others), under)
