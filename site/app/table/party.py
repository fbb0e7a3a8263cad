"""The party table: where each seat sits round a large screen, and the roll at one's own seat.

Every screen gets the same HTML, and party.css decides, so turning a tablet needs no drawing.
"""

from functools import cache
from typing import NamedTuple

from app.table.messages import Roll
from app.table.model import Table
from app.ui.html import Attribute, Child, tag
from app.ui.widgets import button
from threedice.text import _

# Where the middles of so many seats are along an edge, from its left or its top.
_ROW = ((), (0.5,), (0.3, 0.7), (0.243, 0.5, 0.757), (0.138, 0.379, 0.621, 0.862))
_COLUMN = ((), (0.5,), (0.345, 0.655))


class Spot(NamedTuple):
    side: str
    along: float


@cache
def _spots(bottom: int, left: int, top: int, right: int) -> list[Spot]:
    """Clockwise, from the middle of the bottom edge."""
    spots = [
        *(Spot("bottom", along) for along in reversed(_ROW[bottom])),
        *(Spot("left", along) for along in reversed(_COLUMN[left])),
        *(Spot("top", along) for along in _ROW[top]),
        *(Spot("right", along) for along in _COLUMN[right]),
    ]
    first = (bottom - 1) // 2
    return spots[first:] + spots[:first]


def spot_of(model: Table, seat: int) -> Spot | None:
    sides = model.view.sides
    return _spots(*sides(model.match.players))[seat - 1] if sides else None


def sitting_at(spot: Spot | None, style: str = "") -> dict[str, Attribute]:
    if spot is None:
        return {"style": style or None}
    return {"data_side": spot.side, "style": f"--along:{spot.along};{style}"}


def roll_at_the_seat(model: Table) -> Child:
    """Over the whole seat, name and all. It speaks only once the last dice have been counted."""
    match = model.match
    if not (model.party and model.can_roll) or match.choosing:
        return None
    return button(
        not model.animating and tag("span", _("Tap to roll")),
        Roll(),
        kind="own-seat",
        off=False,
        id=f"roll-for-{match.seat}",
        aria_label=_("Tap to roll: {name}", name=model.player(match.seat).name),
        tabindex=-1,  # the keyboard has Roll
        data_seat=match.seat,
        **sitting_at(spot_of(model, match.seat)),
    )
