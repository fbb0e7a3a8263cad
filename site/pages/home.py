"""The home page's frame and its menu. Neither waits for Python."""

from app.core.device import Device
from app.core.messages import Language
from app.home.page import HomePage, screen
from app.settings.language import language_setting
from app.table.game_view import GameView
from app.table.rules import ways_from
from app.ui.html import Child, Html, tag
from app.ui.widgets import fold, icon
from games import VIEWS
from pages.brand import DESCRIPTION, NAME, logo
from pages.frame import StaticPage, offline_state
from threedice.text import _


def home_page(language: Language) -> StaticPage:
    doors = screen(HomePage(device=Device(), games=tuple(VIEWS.values())))["table"]
    name = tag("div", tag("h1", NAME), offline_state())
    main = tag(
        "main.home",
        tag("header", logo(class_="logo", aria_hidden=True), name),
        _menu(language),
        tag("div", Html(doors), id="table"),
    )
    return StaticPage("", NAME, _(DESCRIPTION), main, starts_python=True)


def _menu(language: Language) -> Html:
    install = fold(
        _("Put it on your home screen"),
        tag("p", _("In your browser’s menu, choose “Add to Home Screen” or “Install”.")),
        tag(
            "p",
            _(
                "On an iPhone or iPad it then starts empty. To take your games along, Export them "
                "in a game’s Settings here, and Import them there. To open a friend’s link there, "
                "copy it and paste it in a game’s Share."
            ),
        ),
    )
    settings = f"{next(iter(VIEWS))}/#settings"  # every table has the same
    panel = tag(
        "nav",
        language_setting(language),
        tag("div.ways", tag("a.button", icon("settings"), _("Settings"), href=settings)),
        map(_more_of, VIEWS.values()),
        tag("div.install", install),
        tag("p.small", _("No accounts, no adverts, no tracking.")),
        tag("a.button.link", _("Licences"), href="notices/"),
    )
    opener = tag(
        "summary",
        icon("menu"),
        icon("close"),
        aria_label=_("Menu"),
        data_testid="menu",
        data_once=True,
    )
    return tag("details.drawer", opener, panel)


def _more_of(view: GameView) -> Child:
    kept = "kept", _("Kept games"), "#kept"
    return tag("h2", _(view.game.title)), ways_from(view, f"{view.game.name}/", kept)
