"""A door to each game, and to the daily. The build draws it; pages/home.py puts it in its frame."""

from app.core.effects import Screen
from app.core.page import Page
from app.daily.view import daily_door
from app.table.dice import sample_throw
from app.table.game_view import GameView
from app.ui.html import Html, join, tag
from app.ui.widgets import icon
from threedice.text import _


class HomePage(Page, kw_only=True):
    games: tuple[GameView, ...]


def screen(model: HomePage) -> Screen:
    dailies = (daily_door(view.game, view.game.solo) for view in model.games if view.game.solo)
    return {"table": join(dailies, tag("div.games", map(_entry, model.games)))}


def _entry(view: GameView) -> Html:
    game = view.game
    dice = tag("span", sample_throw(view, view.sample), aria_hidden=True)
    words = tag("h2", _(game.title)), tag("p", _(view.pitch)), tag("p.progress")
    card = tag("a", dice, words, href=f"{game.name}/", data_game=game.name)
    how = _("How to play {game}", game=game.title)
    question = view.picking.question
    more = [tag("a", _("How to play"), href=f"{game.name}/guide/", aria_label=how)]
    more += [tag("a", _(p.title), href=f"{game.name}/{p.folder}/") for p in view.side_pages]
    if question:
        link = f"{game.name}/?{question.setting}="
        more += [tag("a", _(each), href=f"{link}{n}") for n, each in enumerate(question.options)]
    ways = (
        tag("a.button", label, href=f"{game.name}/?mode={mode}", data_mode=mode)
        for mode, label in (("cpu", _("Against the computer")), ("device", _("With friends")))
    )
    label = _("Print {game}", game=game.title)
    on_paper = [
        tag(
            "a.on-paper",
            icon("print"),
            _("Print"),
            href=f"{game.name}/{p.folder}/",
            aria_label=label,
        )
        for p in view.papers[:1]
    ]
    card = tag("div.game-card", card, tag("div.ways-in", ways, on_paper))
    return tag("div.game-entry", card, tag("p.more", more))
