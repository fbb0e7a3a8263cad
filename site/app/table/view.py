"""The table as it is drawn: a game's board and seats, and the dice tray under them."""

from collections.abc import Callable

from app.alone.clock import clock
from app.alone.view import occasion
from app.challenge.table import challenge_welcome
from app.core.effects import Screen
from app.daily.view import daily_welcome
from app.players.looks import seat_colours
from app.settings.preferences import OUTWARD
from app.share.seats import seat_welcome
from app.table.caption import caption
from app.table.controls import controls_view
from app.table.dice_tray import dice_tray
from app.table.model import Table
from app.table.page import GamePage
from app.table.panels import panels_view
from app.ui.html import NOTHING, Child, Html, tag
from threedice.links import write_link


def game_screen(model: GamePage) -> Screen:
    match = model.match
    paused = model.scored and bool(model.dialog) and match.choosing
    corner = match.seating.alone and tag("div.clock", tag("small", occasion(model)), clock(model))
    table = table_view(model, dice_tray(model, _welcome(model)), corner, paused)
    only_by_link = not (model.stored.is_latest or model.under_way)
    address = [write_link(match.game, match.settings, match.seed), model.stored.bookmark]
    parts = table_screen(
        model,
        {"table": table, "controls": controls_view(model)},
        lambda: {"caption": caption(model), "panels": panels_view(model)},
    )
    return {**parts, "watching": False, "address": address, "only_by_link": only_by_link}


def table_screen(model: Table, always: Screen, at_rest: Callable[[], Screen]) -> Screen:
    """What is drawn only `at_rest` cannot give a turn away before it has been shown."""
    return {
        **always,
        "dialog": model.dialog.view(model) if model.dialog else NOTHING,
        "theme": model.preferences["theme"],
        "party": model.party,
        "playing": bool(model.match.turns and not model.match.winner),
        **({} if model.animating else at_rest()),
    }


def table_view(model: Table, tray: Html, on_the_board: Child = None, paused: bool = False) -> Html:
    match, seats = model.match, model.view.seats(model)
    shared = {f"data_{k}": v for k, v in match.position.items() if isinstance(v, int)}
    return tag(
        f"div.table.{match.game.name}",
        tag("div.board", model.view.board(model), on_the_board),
        seats and tag("div.seats", seats),
        tray,
        seat_colours(model.looks),
        data_testid="table",
        data_seed=match.seed,
        data_turns=match.turns,
        data_winner=match.winner or "",
        data_outward=bool(model.preferences[OUTWARD.name]),
        data_busy=bool(model.animating) or model.plays_itself,
        data_paused=paused,
        **shared,
    )


def _welcome(model: GamePage) -> Child:
    if model.under_way:
        return None
    return challenge_welcome(model) or daily_welcome(model) or seat_welcome(model)
