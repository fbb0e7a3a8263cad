"""A game's pages to print."""

from app.core.device import Device
from app.paper.page import Paper, open_paper
from app.table.game_view import GameView
from app.ui.html import Html, join, tag
from pages.frame import DIALOG, StaticPage, footer, loading_bar, top_bar
from threedice.text import _


def paper_page(view: GameView, paper: Paper) -> StaticPage:
    game, link = view.game, paper.read("")
    parts = open_paper(Device(), view, paper, link, "")[0].screen()
    folder = f"{game.name}/{paper.folder}/"
    links = tag("a", _(game.title), href="../"), tag("a", _("Guide"), href="../guide/")
    body = join(
        top_bar(folder, tag("h1", _(paper.title))),
        tag(
            "main.papers",
            loading_bar(_("Loading the page")),
            (tag("div", Html(parts[name]), id=name) for name in ("controls", "table")),
            tag("div.unseen", id="spoken", aria_live="polite"),
        ),
        footer(folder, links),
        DIALOG,
    )
    sheets = "app/paper/*.css", f"games/{game.name}/paper.css"
    title = _("{game}: {page}", game=game.title, page=paper.title)
    return StaticPage(folder, title, _(paper.description), body, sheets, True)
