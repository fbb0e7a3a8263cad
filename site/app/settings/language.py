"""The menu of languages. boot/language.js answers it, as it works before Python has started."""

from app.core.messages import Language
from app.ui.html import Html, tag
from app.ui.widgets import icon
from threedice.text import _


def language_setting(language: Language, id: str = "language") -> Html:
    label = tag("label", icon("globe"), _("Language"), for_=id)
    return tag("div.setting.language", label, _menu(language, id))


def language_button(language: Language) -> Html:
    """The menu lies unseen over a globe, which whoever cannot read the page will look for."""
    face = tag("span", icon("globe"), language.code, aria_hidden=True, translate="no")
    label = tag("label.unseen", _("Language"), for_="language")
    return tag("div.language-button", label, _menu(language, "language"), face)


def _menu(language: Language, id: str) -> Html:
    options = (
        tag("option", name, value=code, lang=code, selected=code == language.code)
        for code, name in language.offered.items()
    )
    # Without `autocomplete`, Back would restore a choice that the page is not in.
    return tag("select", options, id=id, translate="no", autocomplete="off")
