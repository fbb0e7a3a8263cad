"""The home page, which needs no Python."""

from app.game_view import GameView
from app.messages import Language
from app.views.html import Html, join, tag
from app.views.language import language_button
from app.views.widgets import icon
from games import VIEWS
from pages.brand import DESCRIPTION, NAME, logo
from pages.figures import throw
from pages.frame import Page, footer, offline_state
from threedice.game import Game, Solo
from threedice.links import write_link
from threedice.settings import read_settings
from threedice.text import N_, _

_INSTALL = N_(
    "Choose “Add to Home Screen” or “Install” in your browser’s menu, and Three Dice opens like an "
    "app. On an iPhone or iPad that app starts empty: to take your games along, Export them here, "
    "in a game’s Settings, and Import them there. A friend’s link never opens in that app by "
    "itself: copy it, and paste it in a game’s Share, under Same dice."
)


def home_page(language: Language) -> Page:
    main = tag(
        "main.home",
        logo(class_="logo", aria_hidden="true"),
        tag("h1", NAME),
        language_button(language),
        tag("p.tagline", _("Two family games, for one phone or several.")),
        offline_state(),
        (_daily(view.game, view.game.solo) for view in VIEWS.values() if view.game.solo),
        tag("div.games", map(_entry, VIEWS.values())),
        tag("p.small.install", _(_INSTALL)),
        tag("p.small", _("No accounts, no adverts, no tracking.")),
    )
    return Page("", NAME, _(DESCRIPTION), join(main, footer("")))


def _daily(game: Game, solo: Solo) -> Html:
    """boot/home.js says whether it has been done."""
    words = tag("span", tag("h2", _("Today’s daily")), tag("span.state", _("A two-minute puzzle")))
    alone = write_link(game, read_settings(game.settings, solo.daily))
    return tag(
        "div.daily",
        tag("a", icon("calendar"), words, href=f"{game.name}/daily/", data_daily=game.name),
        tag("a.button", _("Play alone"), href=f"{game.name}/?{alone}#again"),
    )


def _entry(view: GameView) -> Html:
    game = view.game
    card = tag(
        "a",
        tag("span", throw(view, view.sample), aria_hidden="true"),
        tag("h2", _(game.title)),
        tag("p", _(view.pitch)),
        tag("p.progress"),
        href=f"{game.name}/",
        data_game=game.name,
    )
    how = _("How to play {game}", game=game.title)
    question = view.question
    more = [
        tag("a", _("How to play"), href=f"{game.name}/guide/", aria_label=how),
        (tag("a", _(p.title), href=f"{game.name}/{p.folder}/") for p in view.side_pages),
        None
        if question is None
        else [
            tag("a", _(answer), href=f"{game.name}/?{question.setting}={value}")
            for value, answer in enumerate(question.answers)
        ],
    ]
    ways = (
        tag("a.button", label, href=f"{game.name}/?mode={mode}", data_mode=mode)
        for mode, label in (("cpu", _("Against the computer")), ("device", _("With friends")))
    )
    on_paper = [
        tag(
            "a.on-paper",
            icon("print"),
            _("Print"),
            href=f"{game.name}/{paper.folder}/",
            aria_label=_("Print {game}", game=game.title),
        )
        for paper in view.papers[:1]
    ]
    card = tag("div.game-card", card, tag("div.ways-in", ways, on_paper))
    return tag("div.game-entry", card, tag("p.more", more))
