"""The licences of the software that the site carries."""

from typing import NamedTuple

from app.views.html import join, tag
from pages.brand import NAME
from pages.frame import Page, footer, top_bar
from threedice.text import _


class Licence(NamedTuple):
    software: str
    about: str  # the licence's name, where the source is, and what we changed
    text: str


def notices_page(licences: list[Licence]) -> Page:
    entries = (
        tag(
            "details",
            tag("summary", licence.software),
            tag("p", licence.about),
            tag("pre", licence.text),
        )
        for licence in licences
    )
    about = _("{site} carries this free software, with thanks to those who made it.", site=NAME)
    body = join(
        top_bar("notices/", tag("span.title", NAME)),
        tag("main.guide", tag("h1", _("Licences")), tag("p", about), entries),
        footer("notices/"),
    )
    return Page("notices/", _("Licences"), about, body)
