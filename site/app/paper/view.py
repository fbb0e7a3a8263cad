"""What every page to print has, and a game's sheet: a board, the rules and a QR code."""

from app.core.effects import Screen
from app.paper.messages import OtherThrows, SetOnPaper
from app.paper.page import ANSWERS, PaperPage
from app.share.seeds import seed_form
from app.ui.html import Child, Html, fill, join, tag
from app.ui.qr import qr_code
from app.ui.widgets import button, icon, row_of_choices
from threedice.links import write_query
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


def exercises(model: PaperPage, title: str, questions: Child, answers: Child) -> Screen:
    """A page for a class and perhaps one of answers, from a seed that can be changed."""
    seed = tag("p.from-seed", fill(_("Sheet code: {code}"), code=tag("bdi", model.seed)))
    blanks = tag("p.blanks", tag("span", _("Name")), tag("span", _("Date")))
    key = bool(model.settings[ANSWERS.name]) and printed_page(_("Answers"), answers, seed)
    # It empties the field too, which would otherwise name a seed that is not the sheet's.
    other = button(
        _("Other throws"),
        OtherThrows(),
        off=not model.seed,
        id="other-throws",
        type="reset",
        form="seed-form",
    )
    choices = (
        tag(
            "div.labelled",
            tag("b", _(each.label), aria_hidden=True),
            row_of_choices(each, model.settings[each.name], SetOnPaper),
        )
        for each in model.paper.settings
    )
    about = _("Any word or number will do. The same code always gives the same sheet.")
    form = seed_form(_("Sheet code"), about, model.refusal, _("Use this code"), model.seed)
    return {
        "table": join(printed_page(title, blanks, questions, seed), key),
        "controls": toolbar(model, other, under=[choices, form]),
        "address": [write_query(model.paper.settings, model.settings, model.seed), ""],
    }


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
