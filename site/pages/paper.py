"""A game's pages to print."""

from app.game_view import GameView, SidePage
from app.views.html import Html, join, tag
from pages.frame import Page, footer, top_bar, with_base
from pages.game import opening
from threedice.text import _


def paper_page(view: GameView, paper: SidePage) -> Page:
    game, parts = view.game, paper.screen(opening(view, {}, paper))
    folder = f"{game.name}/{paper.folder}/"
    links = tag("a", _(game.title), href="../"), tag("a", _("Guide"), href="../guide/")
    body = join(
        top_bar(folder, tag("h1", _(paper.title))),
        tag(
            "main.papers",
            tag("progress", id="progress", max=100, value=0, aria_label=_("Loading the page")),
            (tag("div", Html(parts[name]), id=name) for name in ("controls", "table")),
            tag("div.unseen", id="spoken", aria_live="polite"),
        ),
        footer(folder, links),
        tag("dialog", id="dialog"),
    )
    sheets = (*with_base("progress", "dialogs", "paper"), f"games/{game.name}/paper.css")
    title = _("{game}: {page}", game=game.title, page=paper.title)
    return Page(folder, title, _(paper.description), body, sheets, True)
