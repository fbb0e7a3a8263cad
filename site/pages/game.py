"""A game's page, with a real table on it before Python arrives."""

import json
from typing import get_args

from app.core.device import Device
from app.core.effects import Region, Screen
from app.core.messages import Open
from app.daily.days import PUZZLE, TODAYS_DAILY
from app.game.page import GamePage
from app.saves.save import Save
from app.saves.stored import Stored
from app.table.game_view import USUAL_MENUS, GameView, Menus, PageToPlay
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import button, icon
from pages.frame import DIALOG, StaticPage, footer, loading_bar, top_bar
from threedice.links import write_link
from threedice.match import Match
from threedice.settings import Settings
from threedice.text import _

_ALONE = "?challenge=", "?answer="
_PARTS = (
    *("playing", "table", "kept", "stats", "seating", "names"),
    *("alone", "daily", "challenge", "share", "settings", "game"),
)


def game_page(view: GameView) -> StaticPage:
    game = view.game
    folder, title = f"{game.name}/", _(game.title)
    guide = tag("a", _("Guide"), href="guide/")
    body = _body(folder, tag("h1", title), _menus(USUAL_MENUS), _opening(view, {}), guide)
    description = f"{_(view.pitch)} " + _("Free, and it works offline.")
    return StaticPage(
        folder, title, description, body, _sheets(view), True, early=_early_tables(view)
    )


def _menus(labels: Menus) -> Child:
    return [
        button(
            icon(name),
            Open(name),
            kind="plain",
            aria_label=_(label),
            title=_(label),
            id=f"open-{name}",
            data_testid=name == "menu" and name,
        )
        for name, label in labels.items()
    ]


def _early_tables(view: GameView) -> Html:
    """For the wait until Python can read a link: tables, and how the addresses of each begin."""
    game, players = view.game, view.game.setting("players")
    tables, beginnings = [], []
    for count in players.values:
        id = f"players-{count}"
        # Most who play alone do their own counting.
        settings = game.solo.daily if game.solo and count == 1 else {"players": count}
        if count != players.default:
            # As text, because the browser would build every template before it showed anything.
            text = str(_opening(view, settings)["table"]).replace("&", "&amp;")
            tables.append(tag("textarea", Html(text), id=id, hidden=True))
        for mode in ("device", "cpu"):
            page = _page(view, {"players": count, "mode": mode})
            beginnings.append((f"?{write_link(game, page.match.settings)}&", id, page.party))
    if game.solo:
        beginnings += [(start, "players-1", False) for start in _ALONE]
    return tag("div", tables, id="early-tables", hidden=True, data_for_links=json.dumps(beginnings))


def daily_page(view: GameView) -> StaticPage:
    """It leads on at once to the puzzle, whose address then shows the seed."""
    title = _("The {game} daily", game=view.game.title)
    about = _("A two-minute dice puzzle, the same for everyone and new every day.")
    link = tag("a.button.primary", _("Play today’s puzzle"), href=f"../{PUZZLE}/{TODAYS_DAILY}")
    body = tag("main.home", tag("h1", title), tag("p", about), link)
    folder = f"{view.game.name}/"
    puzzle = f"{folder}{PUZZLE}/{TODAYS_DAILY}"
    return StaticPage(f"{folder}daily/", title, about, body, leads_to=puzzle)


def pages_to_play(view: GameView) -> list[StaticPage]:
    pages = []
    for page in (page for page in view.subpages if isinstance(page, PageToPlay)):
        folder, title, parts = f"{view.game.name}/{page.folder}/", _(page.title), page.waiting()
        links = tag("a", _(view.game.title), href="../"), tag("a", _("Guide"), href="../guide/")
        heading = "caption" not in parts and tag("h1", title)  # a caption brings its own
        body = _body(folder, heading, _menus(page.menus), parts, links)
        sheets = *_sheets(view), *page.styles
        pages.append(StaticPage(folder, title, _(page.description), body, sheets, True))
    return pages


def _opening(view: GameView, settings: Settings) -> Screen:
    return _page(view, settings).screen()


def _page(view: GameView, settings: Settings) -> GamePage:
    """The seed and the save are not known yet."""
    match = Match.begin(view.game, settings, "unknown")._replace(seed="")
    stored = Stored(Save.of(match, "unknown", 0, 0))
    return GamePage.of(Device(), view.table, match, stored=stored, game_view=view)


def _sheets(view: GameView) -> tuple[str, ...]:
    return *(f"app/{part}/*.css" for part in _PARTS), f"games/{view.game.name}/style.css"


def _body(folder: str, heading: Child, menus: Child, parts: Screen, links: Child) -> Html:
    fullscreen = tag(
        "button.plain.fullscreen",
        icon("fullscreen"),
        type="button",
        data_device="fullscreen",
        aria_label=_("Full screen"),
    )
    caption, *regions = (tag("div", Html(parts.get(n, "")), id=n) for n in get_args(Region))
    return join(
        top_bar(folder, tag("div.heading", heading, caption), menus or fullscreen),
        tag(
            "main.game",
            loading_bar(_("Loading the game")),
            regions,
            footer(folder, links),
            tag("div.unseen", id="spoken", aria_live="polite"),
        ),
        DIALOG,
    )
