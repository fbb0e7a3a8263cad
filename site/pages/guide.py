"""A game's guide: the guide.md in its folder, whose {{names}} its `Guide` computes."""

import re
from importlib import import_module
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from app.core.messages import Language
from app.home.poster import poster
from app.settings.language import language_button
from app.table.game_view import GameView
from app.ui.html import Html, join, tag
from guides.figures import Guide, OddsAtStart
from pages.frame import StaticPage, footer, top_bar
from threedice.game import Game
from threedice.text import _

_GAMES = Path(__file__).parents[1] / "games"
_NAME = r"\{\{(\w+)\}\}"


def guide_of(game: Game) -> Guide:
    has_figures = (_GAMES / game.name / "guide.py").exists()
    return import_module(f"games.{game.name}.guide").GUIDE if has_figures else Guide()


def guide_page(view: GameView, odds: OddsAtStart, language: Language) -> StaticPage:
    game = view.game
    figures = {"house_rules": _house_rules(game), **guide_of(game).figures(odds)}
    text = (_GAMES / game.name / "guide.md").read_text("utf-8")
    if unknown := set(re.findall(_NAME, text)) - figures.keys():
        raise LookupError(f"site/games/{game.name}/guide.md has no figure for {sorted(unknown)}")
    # A name alone in its paragraph is a block, and takes the paragraph's place.
    article = re.sub(
        f"<p>{_NAME}</p>|{_NAME}", lambda name: join(figures[name[1] or name[2]]), _rendered(text)
    )
    folder, play = f"{game.name}/guide/", tag("a.button.primary", _("Play"), href="../")
    body = join(
        top_bar(folder, tag("span.title", _(game.title)), language_button(language), play),
        tag("main.guide", tag("div.picture", poster(view)), Html(article)),
        footer(folder),
    )
    about = _("The rules of {game}, with worked examples, odds and house rules.", game=game.title)
    page = StaticPage(
        folder, _("How to play {game}", game=game.title), about, body, ("pages/*.css",)
    )
    if (_GAMES / game.name / "guide.css").exists():
        return page._replace(sheets=(*page.sheets, f"games/{game.name}/guide.css"))
    return page


def messages_in(tokens: list[Token]) -> list[Token]:
    """Each heading, paragraph and item of a list is a message."""
    return [t for t in tokens if t.type == "inline" and not re.fullmatch(_NAME, t.content)]


def _rendered(text: str) -> str:
    markdown = MarkdownIt()
    tokens = markdown.parse(text)
    for token in messages_in(tokens):
        token.children = markdown.parseInline(_(token.content))[0].children
    return str(markdown.renderer.render(tokens, markdown.options, {}))


def _house_rules(game: Game) -> Html:
    items = (
        tag("li", tag("strong", f"{_(s.label)}."), s.about and f" {_(s.about)}")
        for s in game.settings
        if s.house or s.live
    )
    return tag("ul", items)
