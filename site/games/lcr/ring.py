"""Where each seat is round the table, from -1 to 1 across and down."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from math import copysign, cos, dist, sin, tau

from threedice.games.lcr.rules import CENTRE
from threedice.seats import Seating

Point = tuple[float, float]
_FINE = 120


def _squarish(turned: float) -> Point:
    """Clockwise from the bottom. A circle would leave a phone's corners unused."""
    x, y = (copysign(abs(v) ** 0.72, v) for v in (-sin(turned * tau), cos(turned * tau)))
    return x, y


@cache
def _ring(players: int) -> list[Point]:
    """Equally far apart along the edge."""
    edge = [_squarish(n / _FINE) for n in range(_FINE + 1)]
    along = [0, *accumulate(dist(a, b) for a, b in pairwise(edge))]
    points = []
    for seat in range(players):
        wanted = along[-1] * seat / players
        after = max(bisect_left(along, wanted), 1)
        part = (wanted - along[after - 1]) / (along[after] - along[after - 1])
        x, y = (
            round(a + (b - a) * part, 2) for a, b in zip(*edge[after - 1 : after + 1], strict=True)
        )
        points.append((x, y))
    return points


def place_of(pile: int, seating: Seating) -> Point:
    """Your seat is nearest, and the seat to its left is next."""
    players = len(seating.played_by)
    return (0, 0) if pile == CENTRE else _ring(players)[(pile - (seating.you or 1)) % players]


def side(seating: Seating, seat: int) -> str:
    x, y = place_of(seat, seating)
    if abs(y) >= abs(x) - 0.1:
        return "bottom" if y > 0 else "top"
    return "right" if x > 0 else "left"
