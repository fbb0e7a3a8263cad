"""The panels under the table: the evening's wins, the log and the seed."""

from app.odds.view import how_exact
from app.players.looks import Looks
from app.players.scoreboard import scoreboard
from app.stats.tally import counted_apart
from app.table.messages import SameDiceAgain
from app.table.model import Table
from app.table.page import GamePage
from app.ui.html import Html, fill, join, tag
from app.ui.pawn import pawn
from app.ui.widgets import button
from threedice.game import Game, Switch, Turn
from threedice.seats import Player
from threedice.text import _, cached_in_each_language
from threedice.words import sentences


def panels_view(model: GamePage) -> Html:
    wins = model.match.seating.shared and scoreboard(model, "h2")
    evening = tag("section.panel", wins, id="evening") if wins else None
    return join(evening, log_panel(model), _other_games(model))


def log_panel(model: Table) -> Html:
    match, now = model.match, model.match.settings_now
    house = [s.shown(match.settings[s.name]) for s in counted_apart(match.game, now)]
    rules = house and tag("p.small", _("House rules: {rules}.", rules=", ".join(house)))
    odds = how_exact(model) if model.preferences["odds"] else None
    title = tag("h2", _(model.view.log[0]))
    return tag("section.panel", title, _log(model), rules, odds, id="log")


def _other_games(model: Table) -> Html:
    seed = tag("span", fill(_("Seed {seed}"), seed=tag("bdi", model.match.seed)))
    again = not model.own_dice and [seed, button(_("Same dice again"), SameDiceAgain())]
    return tag("p.seed", again, id="seed")


def _log(model: Table) -> Html:
    match = model.match
    if not match.log:
        return tag("p.small", _("Nothing has been rolled yet."))
    latest = match.log[: -model.view.log[1] - 1 : -1]
    return tag(
        "ol.log", [_log_line(match.game, item, model.players, model.looks) for item in latest]
    )


@cached_in_each_language
def _log_line(game: Game, item: Turn | Switch, players: tuple[Player, ...], looks: Looks) -> Html:
    text = tag("span", " ".join(sentences(game, item, players)))
    if isinstance(item, Switch):
        return tag("li.switched", text)
    return tag("li", tag("b", item.number), pawn(looks[item.seat]), text, id=f"turn-{item.number}")
