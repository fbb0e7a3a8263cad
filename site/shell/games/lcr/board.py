"""The round table: seats, the centre, and chips on their way between them."""

from functools import cache
from math import cos, pi, sqrt

from shell import pace
from shell.model import Model
from shell.views.html import Child, Html, tag
from shell.views.parts import button, token
from shell.views.pieces import chance_badge, changing, seat_attributes
from shell.views.view import Facts
from threedice.games.lcr.rules import CENTRE, Moved, Table
from threedice.words import counted

_TALLEST = 6  # chips drawn in a stack; the number beside it says the rest


def table_of(model: Model) -> Table:
    table = model.match.state
    if not isinstance(table, Table):
        raise TypeError("this is not a game of Left Right Center")
    return table


@cache
def place(pile: int, players: int) -> tuple[float, float]:
    """Across and down, from 0 to 1. Seat 1 is nearest, and the seat to its left is next."""
    if pile == CENTRE:
        return 0.5, 0.5
    around = min(pile - 1, players - pile + 1) / players * 2
    # A full table is spaced by height, not by angle, so that seats never overlap on a phone.
    y = 1 - around if players > 6 else (1 + cos(around * pi)) / 2
    reach = sqrt(y * (1 - y))
    return round(0.5 - reach if pile - 1 < players / 2 else 0.5 + reach, 3), round(y, 3)


def board(model: Model, facts: Facts) -> Child:
    table, last = table_of(model), model.match.last
    moves = [
        (event, at)
        for index, event in enumerate(last.events if last else ())
        if isinstance(event, Moved) and (at := pace.event_time(model, index)) is not None
    ]
    return tag(
        "div.round",
        tag("p.centre", tag("span.name", "Centre"), _pile(model, CENTRE, moves)),
        tag(
            "ol",
            (_seat(model, facts, seat, moves) for seat in range(1, table.players + 1)),
            aria_label="Seats",
        ),
        (_flight(model, move, at) for move, at in moves),
        data_full=table.players > 6,
    )


def _seat(model: Model, facts: Facts, seat: int, moves: list[tuple[Moved, int]]) -> Html:
    table, name = table_of(model), model.names[seat - 1]
    x, y = place(seat, table.players)
    victims = (
        [s for s in range(1, table.players + 1) if s != table.seat and table.piles[s]]
        if model.asks
        else []
    )
    take = seat in victims and button(
        tag("span.unseen", f"Take a chip from {name}, who has {table.piles[seat]}"),
        "choose",
        seat,
        kind="victim",
        id=f"take-{seat}",
        data_focus=seat == victims[0],
    )
    return tag(
        "li.seat",
        tag("span.who", token(seat), tag("bdi.name", name)),
        tag("span.holds", _pile(model, seat, moves), chance_badge(model, facts, seat)),
        take,
        style=f"--x:{x};--y:{y}",
        **seat_attributes(model, seat),
    )


def _pile(model: Model, pile: int, moves: list[tuple[Moved, int]]) -> Html:
    chips = was = table_of(model).piles[pile]
    changes_at = None
    for move, at in moves:
        if move.source == pile:
            was, changes_at = was + move.chips, at
        elif move.target == pile:
            was, changes_at = was - move.chips, at + pace.BEAT
    id = f"{model.match.turns}-{pile}-{chips}"
    heights = f"--chips:{min(chips, _TALLEST)};--was:{min(was, _TALLEST)};--at:{changes_at or 0}"
    return tag(
        "span.pile",
        tag("i.stack", style=heights, id=changes_at is not None and f"stack-{id}"),
        changing("b", chips, str(was), changes_at, f"count-{id}"),
        tag("span.unseen", counted(chips, "chip").removeprefix(str(chips))),
    )


def _flight(model: Model, move: Moved, at: int) -> Html:
    players = model.match.players
    (x0, y0), (x, y) = place(move.source, players), place(move.target, players)
    return tag(
        "i.flight",
        style=f"--x0:{x0};--y0:{y0};--x:{x};--y:{y};--at:{at}",
        data_symbol=move.symbol,
        aria_hidden="true",
        id=f"flight-{len(model.match.entries)}-{model.match.turns}-{at}",
    )
