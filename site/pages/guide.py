"""A game's guide: Markdown from guides/, whose {{names}} the module beside it computes."""

import re
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from markdown_it import MarkdownIt

from pages.frame import Page, footer, top_bar
from shell.views.html import Child, Html, join, tag
from threedice.game import Game
from threedice.match import Match
from threedice.odds import Odds
from threedice.settings import Settings

OddsAtStart = Callable[[Match], Odds]


class Guide(Protocol):
    TABLES: tuple[Settings, ...]  # whose odds it quotes; the build works them out and keeps them

    def figures(self, odds: OddsAtStart) -> Mapping[str, Child]: ...


def guide_of(game: Game) -> Guide:
    return cast(Guide, import_module(f"pages.guides.{game.name}"))


def guide_page(game: Game, odds: OddsAtStart) -> Page:
    text = (Path(__file__).parent / "guides" / f"{game.name}.md").read_text("utf-8")
    figures = {"house_rules": _house_rules(game), **guide_of(game).figures(odds)}
    # A name alone in its paragraph is a block, and takes the paragraph's place.
    article = re.sub(
        r"<p>\{\{(\w+)\}\}</p>|\{\{(\w+)\}\}",
        lambda found: join(figures[found[1] or found[2]]),
        MarkdownIt().render(text),
    )
    folder = f"{game.name}/guide/"
    body = join(
        top_bar(folder, tag("span.title", game.title), tag("a.button.primary", "Play", href="../")),
        tag("main.guide", Html(article)),
        footer(folder),
    )
    description = f"The rules of {game.title}, with worked examples, odds and house rules."
    return Page(folder, f"How to play {game.title}", description, body)


def _house_rules(game: Game) -> Html:
    rules = (s for s in game.settings if s.house or s.live)
    return tag("ul", (tag("li", tag("strong", f"{s.label}."), f" {s.about}") for s in rules))
