"""A game's page as it is drawn."""

from app.alone.clock import clock
from app.alone.scores import against_par
from app.alone.view import occasion
from app.challenge.table import challenge_welcome
from app.core.effects import Screen
from app.game.other_game import PEOPLE
from app.odds.view import how_exact
from app.saves.save import counted_apart
from app.seating.scoreboard import scoreboard, wins_in_brief
from app.seating.sitting_out import WhoSitsOut
from app.share.seats import seat_welcome
from app.stats.tally import WonAndLost, won_and_lost
from app.table.controls import controls_view
from app.table.dice_tray import dice_tray
from app.table.game_table import GameTable
from app.table.log import last_throw_panel, log_panel
from app.table.messages import SameDiceAgain
from app.table.view import table_screen, table_view
from app.ui.amounts import turns_taken
from app.ui.html import Child, Html, fill, join, tag
from app.ui.widgets import button, dotted
from threedice.links import write_link
from threedice.text import _


def game_screen(model: GameTable, record: WonAndLost) -> Screen:
    match = model.match
    paused = model.scored and bool(model.dialog) and match.choosing
    corner = match.seating.alone and tag("div.clock", tag("small", occasion(model)), clock(model))
    table = table_view(model, dice_tray(model, _welcome(model)), corner, paused)
    only_by_link = not (model.stored.is_latest or model.under_way)
    link = write_link(match.game, match.settings, match.seed)
    if isinstance(model.dialog, WhoSitsOut):  # or a reload would choose for them
        link += f"#{PEOPLE}{model.dialog.people}"
    address = [link, model.stored.bookmark]
    parts = table_screen(
        model,
        {"table": table, "controls": controls_view(model)},
        lambda: {
            "caption": tag("p", _caption(model, record), data_own_dice=model.own_dice),
            "panels": _panels(model),
        },
    )
    return {**parts, "watching": False, "address": address, "only_by_link": only_by_link}


def _welcome(model: GameTable) -> Child:
    if model.under_way:
        return None
    return challenge_welcome(model) or seat_welcome(model)


def _caption(model: GameTable, record: WonAndLost) -> Child:
    """The record, the evening's wins, or the turns so far."""
    match, so_far = model.match, turns_taken(model.match.turns)
    if match.seating.alone:
        return dotted(so_far, against_par(match, model.scored))
    if match.seating.friends:
        return dotted(_("Seat {seat}", seat=match.seating.you), so_far)
    if model.own_dice or not match.seating.against_computers:
        return wins_in_brief(model) or so_far
    won, lost = score = record[bool(counted_apart(match.game, match.settings))]
    return tag("span", won_and_lost(score), data_testid="record", data_won=won, data_lost=lost)


def _panels(model: GameTable) -> Html:
    wins = model.match.seating.shared and scoreboard(model, "h2")
    evening = tag("section.panel", wins, id="evening") if wins else None
    seed = tag("span", fill(_("Seed {seed}"), seed=tag("bdi", model.match.seed)))
    again = not model.own_dice and [seed, button(_("Same dice again"), SameDiceAgain())]
    log = last_throw_panel(model), log_panel(model, how_exact(model))
    return join(evening, log, tag("p.seed", again, id="seed"))
