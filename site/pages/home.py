"""The home page, which needs no Python."""

from pages.brand import DESCRIPTION, NAME, logo
from pages.figures import throw
from pages.frame import Page, footer
from shell.games import view_of
from shell.views.html import Html, join, tag
from threedice.game import Game
from threedice.games import GAMES

_INSTALL = (
    "Choose “Add to Home Screen” or “Install” in your browser’s menu, and Three Dice opens like an "
    "app. On an iPhone or iPad that app starts empty: to take your games along, Export them here, "
    "in a game’s Settings, and Import them there."
)


def home_page() -> Page:
    main = tag(
        "main.home",
        logo(class_="logo", aria_hidden="true"),
        tag("h1", NAME),
        tag("p.tagline", "Two family games, for one phone or several."),
        tag("div.games", map(_entry, GAMES.values())),
        tag("p.small.install", _INSTALL),
        tag("p.small", "No accounts, no adverts, no tracking."),
    )
    return Page("", NAME, DESCRIPTION, join(main, footer("")))


def _entry(game: Game) -> Html:
    view = view_of(game)
    card = tag(
        "a.game-card",
        tag("span", throw(game, view.sample), aria_hidden="true"),
        tag("h2", game.title),
        tag("p", view.pitch),
        tag("p.progress"),
        href=f"{game.name}/",
        data_game=game.name,
    )
    more = [
        tag("a", "How to play", tag("span.unseen", f" {game.title}"), href=f"{game.name}/guide/"),
        (tag("a", title, href=f"{game.name}/{folder}/") for folder, title, _ in view.side_pages),
    ]
    return tag("div.game-entry", card, tag("p.more", more))
