"""The line under the game's name: the record, the evening's wins, or the turns so far."""

from app.alone.scores import against_par, turns_taken
from app.players.scoreboard import wins_in_brief
from app.stats.tally import counted_apart
from app.table.model import Table
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from threedice.text import _


def caption(model: GamePage) -> Html:
    return tag("p", _told(model), data_own_dice=model.own_dice)


def dotted(*parts: Child) -> Child:
    return [[" · " * bool(place), part] for place, part in enumerate(filter(None, parts))]


def so_far(model: Table) -> str:
    return turns_taken(model.match.turns)


def _told(model: GamePage) -> Child:
    match = model.match
    if match.seating.alone:
        return dotted(so_far(model), against_par(match, model.scored))
    if match.seating.friends:
        return dotted(_("Seat {seat}", seat=match.seating.you), so_far(model))
    if model.own_dice or not match.seating.against_computers:
        return wins_in_brief(model) or so_far(model)
    won, lost = model.stored.won_and_lost[bool(counted_apart(match.game, match.settings))]
    record = _("Won {won} · Lost {lost}", won=won, lost=lost)
    return tag("span", record, data_testid="record", data_won=won, data_lost=lost)
