"""The licences of the software that the site carries."""

from typing import NamedTuple

from app.ui.html import Child, join, tag
from pages.brand import NAME
from pages.frame import StaticPage, footer, top_bar
from threedice.text import Phrase, _


class Licence(NamedTuple):
    software: str  # a name, or a `Phrase`
    about: tuple[Phrase, ...]  # the licence's name, where the source is, and what we changed
    text: str


def notices_page(licences: list[Licence]) -> StaticPage:
    entries = (
        tag(
            "details",
            tag("summary", _named(licence.software)),
            tag("p", " ".join(map(_, licence.about))),
            tag("pre", licence.text, lang="en", translate="no"),
        )
        for licence in licences
    )
    about = _("{site} carries this free software, with thanks to those who made it.", site=NAME)
    body = join(
        top_bar("notices/", tag("span.title", NAME)),
        tag("main.guide", tag("h1", _("Licences")), tag("p", about), entries),
        footer("notices/"),
    )
    return StaticPage("notices/", _("Licences"), about, body, ("pages/*.css",))


def _named(software: str) -> Child:
    return _(software) if isinstance(software, Phrase) else tag("span", software, translate="no")
