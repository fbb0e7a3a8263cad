"""The round table: seats, the center, and chips on their way between them."""

from collections import Counter

from app.odds.view import chance_badge
from app.table import pace
from app.table.messages import Choose
from app.table.seats import cheer, seat_element
from app.table.throws import latest
from app.ui.html import Child, Html, tag
from app.ui.pawn import Mood
from app.ui.widgets import button, short_name
from games.lcr.chips import count, heap, laid_out
from games.lcr.moments import in_the_running
from games.lcr.ring import place_of
from games.lcr.throw import CircleTable, moves
from threedice.games.lcr.rules import CENTRE, Moved
from threedice.text import _

_FEW, _ROOMY = 4, 6  # seats
_SWEEP = 900  # milliseconds
_FLOCK = 6  # the most chips that are seen to fly in one move


def board(model: CircleTable) -> Child:
    players, circle = model.match.players, model.shown.state
    piles, flying = _chips(model)
    under_way, running = [move for _index, move in flying], in_the_running(circle)
    changes = _changes(model)
    seats = (
        _seat(
            model,
            seat,
            piles[seat],
            changes[seat],
            _mood(model, seat, piles[seat], under_way),
            seat in running,
        )
        for seat in range(1, players + 1)
    )
    # The winner takes the center's chips, though the numbers stay as the last roll left them.
    swept = Moved("", CENTRE, circle.winner, piles[CENTRE])
    prize = bool(circle.winner) and _flight(model, -1, swept, _SWEEP)
    centre = tag(
        "p.centre",
        heap(0 if circle.winner else piles[CENTRE]),
        tag("span.label", tag("span.word", _("Center")), " ", count(piles[CENTRE])),
    )
    return tag(
        "div.round",
        tag("div.felt"),
        centre,
        tag("ol", seats, aria_label=_("Seats")),
        tag("div.flights", (_flight(model, *each) for each in flying), prize, aria_hidden=True),
        cheer(model),
        data_crowded=players > _ROOMY,
        data_many=players > _FEW,
        data_odds=bool(model.odds.now),
        data_suspense=bool(running),
    )


def _chips(model: CircleTable) -> tuple[list[int], list[tuple[int, Moved]]]:
    """The piles at this moment, and the moves under way. A chip in its beat is in neither pile."""
    animation, piles = model.animation, list(model.shown.state.piles)
    last = model.match.latest_throw if model.own_dice else model.match.last  # skips take no time
    if not (animation and last):
        return piles, []
    events = enumerate(last.events[: max(animation.events, 0)])
    passed = [(index, event) for index, event in events if isinstance(event, Moved)]
    if model.animating:
        for index, move in passed:
            piles[move.source] -= move.chips
            piles[move.target] += move.chips if index < animation.fresh else 0
    return piles, [(index, move) for index, move in passed if index >= animation.fresh]


def _changes(model: CircleTable) -> Counter[int]:
    """What the dice on the felt have done to each pile."""
    changes, turn = Counter[int](), latest(model)
    for move in moves(turn) if turn else ():
        changes[move.source] -= move.chips
        changes[move.target] += move.chips
    return changes


def _change(chips: int) -> Child:
    signed = f"+{chips}" if chips > 0 else f"−{-chips}"
    return bool(chips) and tag("b.change", signed, data_gain=chips > 0, aria_hidden=True)


def _at(model: CircleTable, pile: int, prefix: str = "") -> str:
    x, y = place_of(pile, model.match.seating)
    return f"--{prefix}x:{x:g};--{prefix}y:{y:g}"


def _mood(model: CircleTable, seat: int, chips: int, under_way: list[Moved]) -> Mood:
    circle = model.shown.state
    if seat == circle.winner or any(move.target == seat for move in under_way):
        return "glad"
    if circle.winner or any(move.source == seat for move in under_way):
        return "sad"
    if not chips:
        return "asleep"
    return "nervous" if in_the_running(circle) else "calm"


def _seat(
    model: CircleTable, seat: int, chips: int, change: int, mood: Mood, running: bool
) -> Html:
    name, victims = model.player(seat).name, model.match.choices if model.asks else ()
    circle = model.shown.state
    take = str(seat) in victims and button(
        tag("span.unseen", _("Take a chip from {name}, who has {chips}", name=name, chips=chips)),
        Choose(str(seat)),
        kind="victim",
        id=f"take-{seat}",
        data_focus=str(seat) == victims[0],
    )
    return seat_element(
        model,
        seat,
        "li.seat" + ".running" * running + ".at-risk" * bool(take),
        model.pawn(seat, mood),
        tag("span.plate", short_name(model.players, seat), " ", chance_badge(model, seat)),
        " ",
        count(chips),
        laid_out(chips + (circle.piles[CENTRE] if seat == circle.winner else 0)),
        _change(change),
        mood == "asleep" and not change and tag("span.snore", aria_hidden=True),
        take,
        style=_at(model, seat),
    )


def _flight(model: CircleTable, index: int, move: Moved, at_rest: int = pace.BEAT) -> Html:
    beat = model.at_speed(model.animating.timing.beat if model.animating else at_rest)
    way = f"{_at(model, move.source, 'from-')};{_at(model, move.target)}"
    chips = [tag("i.chip")] * min(move.chips, _FLOCK)
    style, id = f"{way};animation-duration:{beat}ms", f"flight-{model.match.dice_used}-{index}"
    return tag("div.flight", chips, style=style, id=id)
