"""The course: a mountain of numbered steps, with a lane and a marker for each racer above it.

Everything is placed in hundredths of the box, so the picture fits any screen with no measuring.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from app.ui.html import Child, Html, tag
from app.ui.widgets import icon, token
from threedice.games.centennial.reading import COURSE, PEAK
from threedice.text import _, cached_in_each_language

_FOOT = 88  # the top of the lowest step, which has to hold its number
_SKY = 4
_GAP = 0.3  # between squares


Gained = tuple[tuple[int, bool], ...]  # each step just taken, and whether it was stolen


class Racer(NamedTuple):
    steps: int
    gained: Gained


class Mountain(NamedTuple):
    edges: tuple[float, ...]  # step 0, the start, lies between the first two
    tops: tuple[float, ...]
    lane: float

    def middle(self, step: int) -> float:
        return (self.edges[step] + self.edges[step + 1]) / 2

    def floor(self, step: int, seat: int) -> float:
        return self.tops[step] - (seat - 1) * self.lane


@cache
def _mountain(length: int, players: int) -> Mountain:
    numbers = (1, *COURSE[:length])
    widths = [1.9, *(1.5 if number > 9 else 1.0 for number in numbers[1:])]
    unit = 100 / (sum(widths) + 0.7)  # the last marker overhangs its square
    lane = min(9.0, 52 / players)
    rise = (_FOOT - _SKY - lane * players) / (PEAK - 1)
    edges = (0.0, *(unit * edge for edge in accumulate(widths)))
    return Mountain(edges, tuple(_FOOT - rise * (number - 1) for number in numbers), lane)


@cache
def _squares(length: int, players: int, seat: int) -> list[str]:
    """A seat's lane, as a path for each step."""
    mountain = _mountain(length, players)
    return [
        _box(mountain, step, mountain.floor(step, seat) - 2 * _GAP, mountain.lane - 2 * _GAP)
        for step in range(length + 1)
    ]


def _box(mountain: Mountain, step: int, foot: float, height: float) -> str:
    left, right = mountain.edges[step] + _GAP / 2, mountain.edges[step + 1] - _GAP / 2
    return f"M{left:.1f} {foot:.1f}H{right:.1f}v-{height:.1f}H{left:.1f}z"


def course(length: int, racers: Sequence[Racer], seat: int) -> Html:
    """`seat` is whose turn it is: the number that they need is lit."""
    players = len(racers)
    mountain = _mountain(length, players)
    step = racers[seat - 1].steps + 1
    seats = range(1, players + 1)
    return tag(
        "div.course",
        _scenery(length, players),
        (_lane(length, players, each, racers[each - 1]) for each in seats),
        tag(
            "b.wanted",
            COURSE[step - 1],
            style=f"left:{mountain.middle(step):.1f}%;top:{mountain.tops[step]:.1f}%",
            data_seat=seat,
        )
        if step <= length
        else tag("b"),
        (_marker(length, players, each, racers[each - 1].steps) for each in seats),
        style=f"--lane:{mountain.lane:.1f}%",
        data_length=length,
        aria_hidden=True,
    )


def _svg(shapes: Child) -> Html:
    return tag("svg", shapes, viewBox="0 0 100 100", preserveAspectRatio="none")


@cached_in_each_language
def _scenery(length: int, players: int) -> Html:
    mountain = edges, tops, lane = _mountain(length, players)
    steps = range(1, length + 1)

    def rock(steps: Sequence[int], foot: float = 100) -> str:
        return "".join(
            f"M{edges[step]:.1f} {tops[step]:.1f}H{edges[step + 1]:.1f}V{foot:.1f}"
            f"H{edges[step]:.1f}z"
            for step in steps
        )

    snow = range(PEAK - 2, min(length, PEAK + 2) + 1)
    snowline = min(100, tops[PEAK - 2] + 11)
    empty = "".join(_box(mountain, step, tops[step], lane * players) for step in steps)
    shapes = {"squares": empty, "rock": rock(steps), "shade": rock(steps[::2])}
    shapes["snow"] = rock(snow, snowline)

    def at(step: int, top: float) -> str:
        return f"left:{mountain.middle(step):.1f}%;top:{top:.1f}%"

    and_back, foot = length > PEAK, 100 - mountain.floor(length, players + 1)
    flag = f"bottom:{foot:.1f}%" if and_back else f"top:{tops[PEAK] + 14:.1f}%"
    return tag(
        "div.scenery",
        _svg(tag(f"path.{kind}", d=path) for kind, path in shapes.items()),
        (tag("b", COURSE[n - 1], style=at(n, tops[n])) for n in steps),
        # Translators: the mountain's summit.
        and_back and tag("span.peak", "▲", tag("br"), _("Top"), style=at(PEAK, tops[PEAK - 1])),
        tag("span.start", _("Start"), " ↗"),
        and_back and tag("span.home", "↘ ", _("Home")),
        tag("span.flag", icon("flag"), style=flag),
        id="scenery",
    )


@lru_cache(maxsize=64)
def _lane(length: int, players: int, seat: int, racer: Racer) -> Html:
    kinds = {
        "done": range(1, racer.steps + 1),
        "gained": [step for step, _stolen in racer.gained],
        "next": range(1, length + 1)[racer.steps : racer.steps + 1],
    }
    squares = _squares(length, players, seat)
    paths = (
        tag(f"path.{kind}", d="".join([squares[step] for step in steps]))
        for kind, steps in kinds.items()
        if steps
    )
    return tag("div.lane", _svg(paths), data_seat=seat, id=f"lane-{seat}")


@lru_cache(maxsize=64)
def _marker(length: int, players: int, seat: int, steps: int) -> Html:
    mountain = _mountain(length, players)
    # It leans away from the slope, so as not to hide the next number.
    lean = 0.8 * ((steps > PEAK) - (0 < steps < PEAK)) * (steps < length)
    x, y = mountain.middle(steps) + lean, mountain.floor(steps, seat) - mountain.lane * 0.65
    moved = f"transform:translate({x:.1f}%,{y:.1f}%)"
    disc = tag("span", token(seat))
    return tag("div.marker", disc, style=moved, data_seat=seat, id=f"marker-{seat}")
