"""The home page's frame."""

from app.core.device import Device
from app.core.messages import Language
from app.home.page import HomePage, screen
from app.settings.language import language_button
from app.ui.html import Html, join, tag
from games import VIEWS
from pages.brand import DESCRIPTION, NAME, logo
from pages.frame import StaticPage, footer, offline_state
from threedice.text import N_, _

_INSTALL = N_(
    "Choose “Add to Home Screen” or “Install” in your browser’s menu, and Three Dice opens like an "
    "app. On an iPhone or iPad that app starts empty: to take your games along, Export them here, "
    "in a game’s Settings, and Import them there. A friend’s link never opens in that app by "
    "itself: copy it, and paste it in a game’s Share, under Same dice."
)


def home_page(language: Language) -> StaticPage:
    doors = screen(HomePage(device=Device(), games=tuple(VIEWS.values())))["table"]
    main = tag(
        "main.home",
        logo(class_="logo", aria_hidden=True),
        tag("h1", NAME),
        language_button(language),
        tag("p.tagline", _("Two family games, for one phone or several.")),
        offline_state(),
        tag("div", Html(doors), id="table"),
        tag("p.small.install", _(_INSTALL)),
        tag("p.small", _("No accounts, no adverts, no tracking.")),
    )
    return StaticPage("", NAME, _(DESCRIPTION), join(main, footer("")), starts_python=True)
