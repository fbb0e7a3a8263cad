"""The Rules dialog, drawn from what the game declares."""

from typing import Any

from app.core.page import Dialog
from app.table.dice import face_of, results_of
from app.table.game_view import GameView
from app.table.model import Table
from app.ui.html import Child, Html, tag
from app.ui.widgets import fold, icon, sheet
from threedice.match import Match
from threedice.settings import Setting
from threedice.text import _


class Rules(Dialog[Any]):
    game_view: GameView

    name = "rules"

    def view(self, model: Table) -> Html:
        game, now = model.match.game, model.match.settings_now
        optional = [s for s in game.settings if s.house or s.live or s.name == "dice"]
        on = [s for s in optional if now[s.name] != s.default]
        others = [(_offered(s), s) for s in optional if s not in on]
        keys = _(
            "Space or Enter rolls, N starts a new game, F is full screen, Esc closes a window."
        )
        return sheet(
            self.name,
            _("Rules"),
            _pictured_throw(model),
            tag("ol.rules", (tag("li", rule) for rule in self.game_view.rules(now))),
            on
            and [tag("h3", _("In this game")), _explained([(s.shown(now[s.name]), s) for s in on])],
            ways_from(self.game_view),
            fold(_("Other rules that you can switch on"), _explained(others)),
            fold(_("Keys"), tag("p", keys, " ", self.game_view.keys(now))),
        )


def ways_from(view: GameView, folder: str = "", *more: tuple[str, str, str]) -> Html:
    """All that a game has beside its table. Each way is an icon, a label and an address."""
    ways = [("rules", _("How to play"), "guide/"), *more]
    ways += [(page.icon, _(page.title), f"{page.folder}/") for page in view.subpages]
    links = (tag("a.button", icon(name), label, href=folder + to) for name, label, to in ways)
    return tag("div.ways", links)


def _pictured_throw(model: Table) -> Child:
    """The game's sample throw, as the first of a game under the rules that are now switched on."""
    game, now = model.match.game, model.match.settings_now
    live = {setting.name: now[setting.name] for setting in game.settings if setting.live}
    match = Match.begin(game, {**live, "dice": "own"}, "")
    for face in model.view.sample:
        match = match.tap(face)
    turn = (match.advance() if match.choosing else match).last
    example = Table.of(model.device, model.view, match)
    return turn and tag(
        "figure.example",
        tag("div.tray", (face_of(example, face) for face in turn.faces)),
        tag("div.results", results_of(example, turn)),
        data_seat=turn.seat,
    )


def _offered(setting: Setting) -> str:
    return _(setting.captions[-1] if setting.page_only else setting.label)


def _explained(settings: list[tuple[str, Setting]]) -> Child:
    items = [tag("li", tag("b", f"{label}. "), s.about and _(s.about)) for label, s in settings]
    return tag("ul", items)
