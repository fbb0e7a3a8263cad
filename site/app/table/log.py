"""The log under a table."""

from app.players.looks import Looks
from app.saves.save import counted_apart
from app.table.model import Table
from app.ui.html import Child, Html, tag
from app.ui.pawn import pawn
from threedice.game import Game, Switch, Turn
from threedice.seats import Player
from threedice.text import _, cached_in_each_language
from threedice.words import sentences


def log_panel(model: Table, note: Child) -> Html:
    match, now = model.match, model.match.settings_now
    house = [s.shown(match.settings[s.name]) for s in counted_apart(match.game, now)]
    rules = house and tag("p.small", _("House rules: {rules}.", rules=", ".join(house)))
    title = tag("h2", _(model.view.telling.log[0]))
    return tag("section.panel", title, _log(model), rules, note, id="log")


def _log(model: Table) -> Html:
    match = model.match
    if not match.log:
        return tag("p.small", _("Nothing has been rolled yet."))
    latest = match.log[: -model.view.telling.log[1] - 1 : -1]
    return tag(
        "ol.log", [_log_line(match.game, item, model.players, model.looks) for item in latest]
    )


@cached_in_each_language
def _log_line(game: Game, item: Turn | Switch, players: tuple[Player, ...], looks: Looks) -> Html:
    text = tag("span", " ".join(sentences(game, item, players)))
    if isinstance(item, Switch):
        return tag("li.switched", text)
    return tag("li", tag("b", item.number), pawn(looks[item.seat]), text, id=f"turn-{item.number}")
