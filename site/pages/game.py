"""A game's page, with a real table on it before Python arrives."""

from collections.abc import Mapping
from importlib import import_module

from pages.frame import Page, footer, top_bar, with_base
from shell.games import view_of
from shell.model import Model
from shell.views.controls import controls_view
from shell.views.html import Child, Html, join, tag
from shell.views.panels import panels_view
from shell.views.parts import button, icon
from shell.views.table import table_view
from shell.views.view import Facts
from threedice.game import Game
from threedice.match import Match
from threedice.settings import Value


def game_page(game: Game) -> Page:
    players = game.setting("players")
    model = _opening(game, players.default)
    regions = {
        "table": table_view(model, Facts()),
        "controls": controls_view(model),
        "panels": panels_view(model, Facts()),
    }
    other_sizes = (
        tag("template", table_view(_opening(game, count), Facts()), id=f"players-{count}")
        for count in players.values
        if count != players.default
    )
    menus = [
        button(
            [icon(name), tag("span.label", name.capitalize())],
            "open",
            name,
            kind="plain" if name in ("rules", "share") else "plain.playing-only",
            aria_label=name.capitalize(),
            id=f"open-{name}",
            data_testid=name if name == "settings" else None,
        )
        for name in ("rules", "share", "stats", "settings")
    ]
    folder = f"{game.name}/"
    body = _body(folder, game.title, menus, regions, tag("a", "Guide", href="guide/"))
    description = f"{view_of(game).pitch} Free, and it works offline."
    return Page(folder, game.title, description, join(body, other_sizes), _sheets(game), True)


def side_pages(game: Game) -> list[Page]:
    pages = []
    for name, title, description in view_of(game).side_pages:
        folder = f"{game.name}/{name}/"
        regions = import_module(f"shell.games.{game.name}.{name}").regions()
        links = tag("a", game.title, href="../"), tag("a", "Guide", href="../guide/")
        body = _body(folder, title, None, regions, links)
        pages.append(Page(folder, title, description, body, _sheets(game), True))
    return pages


def _opening(game: Game, players: Value) -> Model:
    """The seed is the link's or a fresh one, so it is not known yet."""
    return Model.of(Match.begin(game, {"players": players}, "unknown")._replace(seed=""))


def _sheets(game: Game) -> tuple[str, ...]:
    return (
        *with_base("table", "panels", "screens", "dialogs"),
        f"shell/games/{game.name}/style.css",
        "static/css/motion.css",
    )


def _body(folder: str, title: str, menus: Child, regions: Mapping[str, Html], links: Child) -> Html:
    fullscreen = tag(
        "button.plain.fullscreen",
        icon("fullscreen"),
        type="button",
        data_device="fullscreen",
        aria_label="Full screen",
    )
    return join(
        top_bar(folder, tag("h1", title), menus, fullscreen),
        tag(
            "main.game",
            tag("progress", id="progress", max=100, value=0, aria_label="Loading the game"),
            (tag("div", regions.get(name), id=name) for name in ("table", "controls", "panels")),
            footer(folder, links),
            tag("div.unseen", id="spoken", aria_live="polite"),
        ),
        tag("dialog", id="dialog", aria_labelledby="dialog-title"),
    )
