"""The round table: seats, the centre, and chips on their way between them."""

from functools import cache
from math import cos, pi, sqrt

from app import pace
from app.messages import Choose
from app.model import Model
from app.views.html import Child, Html, fill, tag
from app.views.seats import chance_badge, changing, seat_attributes
from app.views.widgets import button, token
from threedice.games.lcr.rules import CENTRE, Circle, Event, Moved
from threedice.text import _, ngettext

CircleModel = Model[Circle, Event, None]

_TALLEST = 6  # chips drawn in a stack; the number beside it says the rest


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


def board(model: CircleModel) -> Child:
    players, last = model.match.players, model.match.last
    moves = [
        (event, at)
        for index, event in enumerate(last.events if last else ())
        if isinstance(event, Moved) and (at := pace.event_time(model, index)) is not None
    ]
    return tag(
        "div.round",
        tag("p.centre", tag("span.name", _("Centre")), _pile(model, CENTRE, moves)),
        tag(
            "ol",
            (_seat(model, seat, moves) for seat in range(1, players + 1)),
            aria_label=_("Seats"),
        ),
        (_flight(model, move, at) for move, at in moves),
        data_full=players > 6,
    )


def _seat(model: CircleModel, seat: int, moves: list[tuple[Moved, int]]) -> Html:
    name, (x, y) = model.player(seat).name, place(seat, model.match.players)
    victims = model.match.choices if model.asks else ()
    chips = model.match.state.piles[seat]
    take = str(seat) in victims and button(
        tag("span.unseen", _("Take a chip from {name}, who has {chips}", name=name, chips=chips)),
        Choose(str(seat)),
        kind="victim",
        id=f"take-{seat}",
        data_focus=str(seat) == victims[0],
    )
    return tag(
        "li.seat",
        tag("span.who", token(seat), tag("bdi.name", name)),
        tag("span.holds", _pile(model, seat, moves), chance_badge(model, seat)),
        take,
        style=f"--x:{x};--y:{y}",
        **seat_attributes(model, seat),
    )


def _pile(model: CircleModel, pile: int, moves: list[tuple[Moved, int]]) -> Html:
    chips = was = model.match.state.piles[pile]
    changes_at = None
    for move, at in moves:
        if move.source == pile:
            was, changes_at = was + move.chips, at
        elif move.target == pile:
            was, changes_at = was - move.chips, at + pace.BEAT
    id = f"{model.match.turns}-{pile}-{chips}"
    count = changing("b", chips, str(was), changes_at, f"count-{id}")
    heights = f"--chips:{min(chips, _TALLEST)};--was:{min(was, _TALLEST)};--at:{changes_at or 0}"
    return tag(
        "span.pile",
        tag("i.stack", style=heights, id=changes_at is not None and f"stack-{id}"),
        fill(ngettext("{count} chip", "{count} chips", chips), "span.unseen", count=count),
    )


def _flight(model: CircleModel, move: Moved, at: int) -> Html:
    players = model.match.players
    (x0, y0), (x, y) = place(move.source, players), place(move.target, players)
    return tag(
        "i.flight",
        style=f"--x0:{x0};--y0:{y0};--x:{x};--y:{y};--at:{at}",
        data_symbol=move.symbol,
        aria_hidden="true",
        id=f"flight-{len(model.match.entries)}-{model.match.turns}-{at}",
    )
