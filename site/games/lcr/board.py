"""The round table: seats, the centre, and chips on their way between them."""

from functools import cache
from math import cbrt

from app.odds.view import chance_badge
from app.table import pace
from app.table.messages import Choose
from app.table.party import spot_of
from app.table.seats import is_on_the_tray, seat_element, throws_on_show, who
from app.table.teaching import tips
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import button
from games.lcr.legend import legend
from games.lcr.moments import badge, in_the_running
from games.lcr.throw import CircleTable, CircleTurn, in_brief
from threedice.games.lcr.rules import CENTRE, Moved
from threedice.seats import Seating
from threedice.text import _, cached_in_each_language, ngettext

_TALLEST = 6  # chips drawn in a stack; the number beside it says the rest
_ROOMY = 6  # seats
SIDES = {
    3: (1, 1, 0, 1),
    4: (1, 1, 1, 1),
    5: (1, 1, 2, 1),
    6: (2, 1, 2, 1),
    7: (2, 1, 3, 1),
    8: (3, 1, 3, 1),
    9: (3, 2, 2, 2),
    10: (3, 2, 3, 2),
}


@cache
def on_the_ring(pile: int, seating: Seating) -> tuple[float, float]:
    """Across and down, from 0 to 1. Your seat is nearest, and the seat to its left is next."""
    if pile == CENTRE:
        return 0.5, 0.5
    players = len(seating.played_by)
    pile = (pile - (seating.you or 1)) % players + 1
    # Spaced by height, round a squarish oval, so that seats never overlap on a phone.
    y = 1 - min(pile - 1, players - pile + 1) / players * 2
    reach = cbrt(1 - abs(2 * y - 1) ** 3) / 2
    return round(0.5 - reach if pile - 1 < players / 2 else 0.5 + reach, 3), round(y, 3)


def board(model: CircleTable) -> Child:
    players, throws = model.match.players, throws_on_show(model)
    piles, flying = _chips(model)
    running = in_the_running(model.shown.state)
    seats = (
        _seat(model, seat, piles[seat], throws.get(seat), seat in running)
        for seat in range(1, players + 1)
    )
    ring = tag(
        "div.round",
        tag("p.centre", tag("span.name", _("Centre")), pile(piles[CENTRE])),
        tag("ol", seats, aria_label=_("Seats")),
        tag("div.flights", (_flight(model, *each) for each in flying), aria_hidden=True),
        badge(model),
        tips(model),
        data_full=players > _ROOMY,
    )
    return [ring, legend()]


def _chips(model: CircleTable) -> tuple[list[int], list[tuple[int, Moved]]]:
    """The piles at this moment, and the moves under way. A chip in its beat is in neither pile."""
    animation, piles = model.animation, list(model.shown.state.piles)
    last = model.match.latest_throw if model.own_dice else model.match.last  # skips take no time
    if not (animation and last):
        return piles, []
    events = enumerate(last.events[: max(animation.events, 0)])
    moves = [(index, event) for index, event in events if isinstance(event, Moved)]
    if model.animating:
        for index, move in moves:
            piles[move.source] -= move.chips
            piles[move.target] += move.chips if index < animation.fresh else 0
    return piles, [(index, move) for index, move in moves if index >= animation.fresh]


def _seat(
    model: CircleTable, seat: int, chips: int, turn: CircleTurn | None, running: bool
) -> Html:
    match = model.match
    name, (x, y) = model.player(seat).name, on_the_ring(seat, match.seating)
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
        "li.seat" + ".yours" * yours + ".running" * running,
        who(model.players, seat),
        chance_badge(model, seat),
        pile(chips),
        turn and in_brief(turn, is_on_the_tray(model, seat), yours or roomy, yours),
        take,
        style=f"--x:{x};--y:{y}",
    )


@cached_in_each_language
def pile(chips: int) -> Html:
    count = ngettext("{count} chip", "{count} chips", chips)
    return tag(
        "span.pile",
        tag("i.stack", style=f"--chips:{min(chips, _TALLEST)}") if chips else tag("i.no-chips"),
        fill(count, "span.unseen", count=tag("b", chips)),
    )


def _flight(model: CircleTable, index: int, move: Moved) -> Html:
    match, beat = model.match, model.animating.timing.beat if model.animating else pace.BEAT
    ends = {"from": move.source, "to": move.target}
    points = {f"ring-{end}": on_the_ring(pile, match.seating) for end, pile in ends.items()}
    if model.party:
        points |= {f"party-{end}": _at_the_party(model, pile) for end, pile in ends.items()}
    way = "".join(f"--{name}:{x:.1%},{y:.1%};" for name, (x, y) in points.items())
    lasts = pace.at_speed(model, beat)
    style, id = f"{way}animation-duration:{lasts}ms", f"flight-{match.dice_used}-{index}"
    return tag("div.flight", tag("i", move.symbol), style=style, id=id)


def _at_the_party(model: CircleTable, pile: int) -> tuple[float, float]:
    if pile == CENTRE or not (spot := spot_of(model, pile)):
        return 0.5, 0.5
    edge = float(spot.side in ("bottom", "right"))
    return (spot.along, edge) if spot.side in ("top", "bottom") else (edge, spot.along)
