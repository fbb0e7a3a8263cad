"""The Rules dialog, drawn from what the game declares."""

from typing import Any

from app.core.page import Dialog
from app.table.dice import face_of, results_of
from app.table.model import Table
from app.ui.html import Child, Html, tag
from app.ui.widgets import sheet
from threedice.match import Match
from threedice.settings import Setting
from threedice.text import _
from threedice.words import sentences


class Rules(Dialog[Any]):
    def view(self, model: Table) -> Html:
        game, now = model.match.game, model.match.settings_now
        optional = [s for s in game.settings if s.house or s.live or s.name == "dice"]
        on = [s for s in optional if now[s.name] != s.default]
        keys = _(
            "Space or Enter rolls, N starts a new game, F is full screen, Esc closes a dialog."
        )
        guide = _("The full guide to {game}", game=game.title)
        papers = (
            tag("a.button", _(page.title), href=f"{page.folder}/") for page in model.view.papers
        )
        return sheet(
            "rules",
            _("Rules"),
            _pictured_throw(model),
            tag("ol.rules", (tag("li", rule) for rule in model.view.teaching.rules(now))),
            _explained(_("In this game"), [(s.shown(now[s.name]), s) for s in on]),
            _explained(
                _("Other ways to play"), [(_offered(s), s) for s in optional if s not in on]
            ),
            tag("h3", _("Keys")),
            tag("p", keys),
            tag("div.row", tag("a.button", guide, href="guide/"), papers),
        )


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
        tag("figcaption", " ".join(sentences(game, turn, example.players))),
        data_seat=turn.seat,
    )


def _offered(setting: Setting) -> str:
    return _(setting.captions[-1] if setting.page_only else setting.label)


def _explained(title: str, settings: list[tuple[str, Setting]]) -> Child:
    items = [tag("li", tag("b", f"{label}. "), s.about and _(s.about)) for label, s in settings]
    return items and [tag("h3", title), tag("ul", items)]
