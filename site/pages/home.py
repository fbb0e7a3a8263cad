"""The home page's frame and its menu. Neither waits for Python."""

from app.core.device import Device
from app.core.messages import Language, Open
from app.home.page import HomePage
from app.settings.language import language_setting
from app.table.game_view import GameView
from app.table.rules import ways_from
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import button, fold, icon
from games import VIEWS
from pages.brand import DESCRIPTION, NAME, logo
from pages.frame import DIALOG, StaticPage, loading_bar, offline_state
from threedice.text import _


def home_page(language: Language) -> StaticPage:
    doors = HomePage(device=Device(), games=tuple(VIEWS.values())).screen()["table"]
    name = tag("div", tag("h1", NAME), offline_state())
    bar = loading_bar(_("Loading the page"))
    main = tag(
        "main.home",
        tag("header", logo(class_="logo", aria_hidden=True), name, bar),
        _menu(language),
        tag("div", Html(doors), id="table"),
    )
    sheets = "app/home/*.css", "app/settings/*.css"
    return StaticPage("", NAME, _(DESCRIPTION), join(main, DIALOG), sheets, starts_python=True)


def _menu(language: Language) -> Html:
    install = fold(
        _("Put it on your home screen"),
        tag("p", _("In your browser’s menu, choose “Add to Home Screen” or “Install”.")),
        tag(
            "p",
            _(
                "On an iPhone or iPad it then starts empty. To take your games along, Export them "
                "in Settings here, and Import them there. To open a friend’s link there, "
                "copy it and paste it in a game’s Share."
            ),
        ),
    )
    label = icon("settings"), _("Settings")
    settings = button(label, Open("settings"), data_testid="settings")
    panel = tag(
        "nav",
        language_setting(language, "home-language"),
        tag("div.ways", settings),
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
        id="open-menu",
        data_testid="menu",
        data_once=True,
    )
    return tag("details.drawer", opener, panel)


def _more_of(view: GameView) -> Child:
    kept = "kept", _("Kept games"), "#kept"
    return tag("h2", _(view.game.title)), ways_from(view, f"{view.game.name}/", kept)
