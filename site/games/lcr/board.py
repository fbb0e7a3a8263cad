"""The round table: seats, the centre, and chips on their way between them."""

from functools import cache, lru_cache
from math import cos, pi, sqrt

from app import pace
from app.messages import Choose
from app.views.html import Child, Html, fill, tag
from app.views.lesson import tips
from app.views.seats import chance_badge, is_on_the_tray, seat_element, throws_on_show
from app.views.widgets import button, token
from games.lcr.throw import CircleModel, CircleTurn, in_brief
from threedice.games.lcr.rules import CENTRE, Moved
from threedice.text import _, cached_in_each_language, ngettext

_TALLEST = 6  # chips drawn in a stack; the number beside it says the rest
_ROOMY = 6  # seats


@cache
def place(pile: int, players: int) -> tuple[float, float]:
    """Across and down, from 0 to 1. Seat 1 is nearest, and the seat to its left is next."""
    if pile == CENTRE:
        return 0.5, 0.5
    around = min(pile - 1, players - pile + 1) / players * 2
    # A full table is spaced by height, not by angle, so that seats never overlap on a phone.
    y = 1 - around if players > _ROOMY else (1 + cos(around * pi)) / 2
    reach = sqrt(y * (1 - y))
    return round(0.5 - reach if pile - 1 < players / 2 else 0.5 + reach, 3), round(y, 3)


def board(model: CircleModel) -> Child:
    players, throws = model.match.players, throws_on_show(model)
    piles, flying = _chips(model)
    seats = (_seat(model, seat, piles[seat], throws.get(seat)) for seat in range(1, players + 1))
    return tag(
        "div.round",
        tag("p.centre", tag("span.name", _("Centre")), pile(piles[CENTRE])),
        tag("ol", seats, aria_label=_("Seats")),
        tag("div.flights", (_flight(model, *each) for each in flying), aria_hidden="true"),
        tips(model),
        data_full=players > _ROOMY,
    )


def _chips(model: CircleModel) -> tuple[list[int], list[tuple[int, Moved]]]:
    """The piles at this moment, and the moves under way. A chip in its beat is in neither pile."""
    show, last, piles = model.show, model.match.last, list(model.shown.state.piles)
    if not (show and last):
        return piles, []
    events = enumerate(last.events[: max(show.events, 0)])
    moves = [(index, event) for index, event in events if isinstance(event, Moved)]
    if model.showing:
        for index, move in moves:
            piles[move.source] -= move.chips
            piles[move.target] += move.chips if index < show.fresh else 0
    return piles, [(index, move) for index, move in moves if index >= show.fresh]


def _seat(model: CircleModel, seat: int, chips: int, turn: CircleTurn | None) -> Html:
    match = model.match
    name, (x, y) = model.player(seat).name, place(seat, match.players)
    victims = match.choices if model.asks else ()
    take = str(seat) in victims and button(
        tag("span.unseen", _("Take a chip from {name}, who has {chips}", name=name, chips=chips)),
        Choose(str(seat)),
        kind="victim",
        id=f"take-{seat}",
        data_focus=str(seat) == victims[0],
    )
    yours = seat == match.seating.you
    roomy = match.players <= _ROOMY
    return seat_element(
        model,
        seat,
        "li.seat.yours" if yours else "li.seat",
        _who(seat, name),
        chance_badge(model, seat),
        pile(chips),
        turn and in_brief(turn, is_on_the_tray(model, seat), yours or roomy, yours),
        take,
        style=f"--x:{x};--y:{y}",
    )


@lru_cache(maxsize=32)
def _who(seat: int, name: str) -> Html:
    return tag("span.who", token(seat), tag("bdi.name", name))


@cached_in_each_language
def pile(chips: int) -> Html:
    count = ngettext("{count} chip", "{count} chips", chips)
    return tag(
        "span.pile",
        tag("i.stack", style=f"--chips:{min(chips, _TALLEST)}") if chips else tag("i.no-chips"),
        fill(count, "span.unseen", count=tag("b", chips)),
    )


def _flight(model: CircleModel, index: int, move: Moved) -> Html:
    match, beat = model.match, model.showing.timing.beat if model.showing else pace.BEAT
    (x0, y0), (x, y) = place(move.source, match.players), place(move.target, match.players)
    lasts = pace.at_speed(model, beat)
    return tag(
        "div.flight",
        tag("i", move.symbol),
        style=f"--from:{x0:.1%},{y0:.1%};--to:{x:.1%},{y:.1%};animation-duration:{lasts}ms",
        id=f"flight-{match.turns}-{index}",
    )
