"""The table as it is drawn: a game's board with the dice on it, its seats, and the tray."""

from collections.abc import Callable

from app.core.effects import Screen
from app.core.preferences import OUTWARD
from app.players.looks import seat_colours
from app.table.landing import landing
from app.table.model import Table
from app.ui.html import Child, Html, tag

_FEW = 4  # seats; more of them, or the keys, take height from the picture


def table_screen(model: Table, always: Screen, at_rest: Callable[[], Screen]) -> Screen:
    """What is drawn only `at_rest` cannot give a turn away before it has been shown."""
    return {
        **always,
        "party": model.party,
        "playing": bool(model.match.turns and not model.match.winner),
        **({} if model.animating else at_rest()),
    }


def table_view(model: Table, tray: Html, on_the_board: Child = None, paused: bool = False) -> Html:
    match, seats = model.match, model.view.seats(model)
    shared = {f"data_{k}": v for k, v in match.position.items() if isinstance(v, int)}
    return tag(
        f"div.table.match.{match.game.name}",
        tag("div.board", model.view.board(model), landing(model), on_the_board),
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
        data_full=match.players > _FEW or model.own_dice,
        **shared,
    )
