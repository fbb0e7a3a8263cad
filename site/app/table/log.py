"""Under a table: the Last Throw in full, and the log."""

from typing import Any

from app.core.messages import Open
from app.core.page import Dialog
from app.players.looks import Looks
from app.table.dice import face_of, results_of
from app.table.model import Table
from app.table.throws import latest, this_round
from app.ui.html import Child, Html, tag
from app.ui.pawn import pawn
from app.ui.widgets import button, sheet
from threedice.game import Game, Switch, Turn
from threedice.match import Match
from threedice.seats import Player
from threedice.text import _, cached_in_each_language
from threedice.words import sentences


def last_throw_panel(model: Table) -> Child:
    """With the person's own, if others have thrown since."""
    if not (newest := latest(model)):
        return None
    own = [turn for turn in this_round(model)[:1] if turn.faces and turn.number < newest.number]
    rows = (
        tag(
            "tr",
            tag("td", tag("span.throw", (face_of(model, face) for face in turn.faces))),
            tag("td", results_of(model, turn)),
        )
        for turn in (newest, *(turn for turn in own if turn.seat in model.match.seating.people))
    )
    return tag("section.panel", tag("h2", _("Last Throw")), tag("table", rows), id="last-throw")


def log_panel(model: Table, note: Child) -> Html:
    match, (title, most) = model.match, model.view.telling.log
    items = match.log[: -most - 1 : -1]
    lines = [_log_line(match.game, item, model.players, model.looks) for item in items]
    log = tag("ol.log", lines) if lines else tag("p.small", _("Nothing has been rolled yet."))
    is_cut = sum(isinstance(item, Turn) for item in items) < match.turns
    rest = is_cut and button(_("Show the whole game"), Open(WholeLog.name), id="whole-log")
    return tag("section.panel", tag("h2", _(title)), log, rest, note, id="log")


class WholeLog(Dialog[Any]):
    name = "log"

    def view(self, model: Table) -> Html:
        match, items = model.match, _whole_log(model.match)
        lines = (tag("li", _told(match.game, item, model.players, model.looks)) for item in items)
        return sheet(self.name, _("The whole game"), tag("ol.log", lines))


def _whole_log(match: Match) -> list[Turn | Switch]:
    """From the first throw on. A turn is entered again with each choice in it."""
    items: dict[object, Turn | Switch] = {}
    for moment in match.moments():
        if moment.last:
            items[moment.turns] = moment.last
        if moment.log and isinstance(switch := moment.log[-1], Switch):
            items[id(switch), Switch] = switch
    return list(items.values())


@cached_in_each_language
def _log_line(game: Game, item: Turn | Switch, players: tuple[Player, ...], looks: Looks) -> Html:
    id = isinstance(item, Turn) and f"turn-{item.number}"
    return tag("li", _told(game, item, players, looks), id=id)


def _told(game: Game, item: Turn | Switch, players: tuple[Player, ...], looks: Looks) -> Child:
    text = " ".join(sentences(game, item, players))
    if isinstance(item, Switch):
        return tag("span.switched", text)
    return tag("b", item.number), pawn(looks[item.seat]), tag("span", text)
