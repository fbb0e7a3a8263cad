"""The mountain, its trail of numbered stones, and the pawns on them."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from app.core.messages import Message
from app.ui.html import Html, tag
from app.ui.pawn import Mood, pawn
from games.centennial.trail import START, Point, Spot, in_a_crowd, scale_of, trail
from threedice.games.centennial.reading import Course
from threedice.games.centennial.rules import Took

# From the back to the front. The land runs on past the picture, to fill a wide screen.
_LAND = {
    "cloud": "M-2 27a4 4 0 0 1 3-7 7 7 0 0 1 13-2 4.6 4.6 0 0 1 5 9zM104 40a3 3 0 0 1 2-6 6 6 0 0 1"
    " 11-1 3.6 3.6 0 0 1 3 7z",
    "far": "M-150 90l40-42 22 18 30-30 26 26 14-10 8 6L6 40l24 30h40l25-26 19 20 20-24 30 28 26-20"
    " 60 42z",
    "rock": "M-10 80 7 60l7-13 7-5 6-13 7-7 7-11 9-8 8 7 8 13 7 6 5 12 9 7 6 12 17 20z",
    "shade": "M50 3l8 7 8 13 7 6 5 12 9 7 6 12 17 20H52l-4-22 4-18-3-16z",
    "snow": "M50 3l8 7 8 13 7 6 2.5 6-8-2-5 6-6-6-6.5 7-6-7-7 6-5-6-7.5 2L27 29l7-7 7-11z",
    "hill": "M-150 66q50-8 90 2t60-2q20-5 50-1t50-1q25-3 60 4t90-2v190h-400z",
    "meadow": "M-150 84q70-10 110-2t55-2q20-3 40 0t45-2q30-4 60 3t90 0v900h-400z",
    "trees": "".join(
        f"M{x} {y}l-2.6 4.5h1.5l-2.4 4h7l-2.4-4h1.5z"
        for x, y in ((4, 63), (96, 66), (-9, 76), (-16, 70), (110, 78), (119, 69))
    ),
}
# A lower top is a gentler hill, with no snow.
_LOWER = {
    6: {
        "rock": "M-26 80C4 66 12 9 50 9s46 57 76 71z",
        "shade": "M50 9c38 0 46 57 76 71H76C84 50 76 16 50 9z",
        "snow": "",
    },
    9: {
        "rock": "M-20 80 2 56l8-15 9-5 7-15 10-6 7-8q7-5 14 0l8 9 9 5 7 15 9 6 8 15 22 23z",
        "shade": "M53 4.6 57 7l8 9 9 5 7 15 9 6 8 15 22 23H60l-6-22 6-18-5-16z",
        "snow": "",
    },
}
_HOME = {"wall": "M87.5 98v-7h9v7z", "roof": "M85.5 92l6.5-6.5 6.5 6.5zM90.7 98v-4h2.6v4z"}
_DOOR = 89, 98


class Climber(NamedTuple):
    steps: int  # one more than the course has takes it to the house
    hops: int  # the last of those steps, which it is now seen to take
    mood: Mood
    look: int
    prizes: int = 0
    slide: Message | None = None  # what sliding it over the dice sends


class Focus(NamedTuple):
    """Whose race the board shows: their next stone has a ring, and those just gained a tint."""

    seat: int
    gained: int


class Call(NamedTuple):
    """A few words beside a pawn, for a moment."""

    seat: int
    words: str
    id: str  # they show again when this changes


def mountain(
    course: Course,
    climbers: Sequence[Climber],
    focus: Focus,
    beat: int,
    flag: int,
    in_reach: Sequence[tuple[Took, bool]] = (),
    call: Call | None = None,
    marked: Mapping[int, str] = {},
    numbers: bytes = b"",
) -> Html:
    """`beat` is how long the hops have, and `flag` the seat that has just reached the top.

    `in_reach` has the steps that the dice would give, and whether each is sure.
    `marked` has a further class for the stones at some steps.
    `numbers` are written on the stones in place of the course's own.
    """
    steps, pawns = [climber.steps for climber in climbers], []
    reached = min(steps[focus.seat - 1], len(course))
    for seat, climber in enumerate(climbers, 1):
        place, crowd = steps[: seat - 1].count(climber.steps), steps.count(climber.steps)
        right, down, size = in_a_crowd(climber.steps, place, crowd)
        spot = right, down, size if seat == focus.seat else min(size, 0.86)
        lasts = beat * bool(climber.hops)
        pawns.append(_climber(course, seat, climber, spot, lasts, seat == focus.seat))
    stones = _stones(
        course,
        numbers or course,
        focus,
        reached,
        frozenset(steps),
        tuple(in_reach),
        (*marked.items(),),
    )
    called = call and _call(course, steps[call.seat - 1], call)
    parts = _scenery(course), _flag(flag), stones, pawns, called
    style = f"--scale:{scale_of(course)}"
    return tag("div.mountain", parts, aria_hidden=True, style=style, data_top=max(course))


def _call(course: Course, steps: int, call: Call) -> Html:
    """On the side that the pawn has come from, so that it covers nothing ahead."""
    kind = "b.call.below" if 0 < steps < max(course) else "b.call.above" if steps else "b.call"
    at, id = placed_at(trail(course)[steps]), f"call-{call.id}"
    return tag(kind, call.words, style=at, id=id, data_seat=call.seat)


def placed_at(point: Point) -> str:
    return f"left:{point[0]:g}%;top:{point[1]:g}%"


@cache
def _scenery(course: Course) -> Html:
    stones, and_back = trail(course), len(course) > max(course)
    way = "M" + " ".join(
        f"{x:g} {y:g}" for x, y in (*stones, *[(100 - START[0], START[1])] * and_back)
    )
    paths = {**_LAND, **_LOWER.get(max(course), {}), "way": way, **(_HOME if and_back else {})}
    shapes = (tag(f"path.{kind}", d=path) for kind, path in paths.items() if path)
    return tag("svg.scenery", shapes, viewBox="0 0 100 100", preserveAspectRatio="none")


@cache
def _flag(seat: int) -> Html:
    cloth, pole = tag("path", d="M2 1l17 6-17 6z"), tag("path", d="M2 1v25")
    return tag("svg.flag", cloth, pole, viewBox="0 0 20 26", data_seat=seat or None)


@lru_cache(maxsize=32)
def _stones(
    course: Course,
    numbers: bytes,
    focus: Focus,
    reached: int,
    stood_on: frozenset[int],
    in_reach: tuple[tuple[Took, bool], ...],
    marked: tuple[tuple[int, str], ...],
) -> Html:
    """A number that a pawn stands on, or needs next, is drawn in front of all the pawns."""
    offered = {took.step: (took, sure) for took, sure in reversed(in_reach)}  # the thrower's first

    def stone(step: int) -> Html:
        at = trail(course)[step], numbers[step - 1]
        kind = "b.held" if step in stood_on else "b.next" if step - 1 in stood_on else "b"
        kind += "".join(f".{mark}" for where, mark in marked if where == step)
        if step in offered:
            took, sure = offered[step]
            return _stone(*at, f"{kind}.in-reach" + ".at-stake" * (not sure), took.seat)
        if reached - focus.gained < step <= reached + 1:
            kind += ".wanted" if step > reached else ".gained"
            return _stone(*at, kind, focus.seat)
        return _stone(*at, kind, None)

    rings = (
        tag("b.stolen", style=placed_at(trail(course)[took.step]), data_seat=took.seat)
        for took, sure in in_reach
        if took.steal and sure
    )
    return tag("div.stones", map(stone, range(1, len(course) + 1)), rings)


@cache
def _stone(point: Point, number: int, kind: str, seat: int | None) -> Html:
    return tag(kind, tag("i", number), style=placed_at(point), data_seat=seat)


@lru_cache(maxsize=64)
def _climber(
    course: Course, seat: int, climber: Climber, spot: Spot, beat: int, in_front: bool
) -> Html:
    """It stands where it ends up. Each hop is a wrapper that holds it back until the hop's turn."""
    stones, (steps, hops, mood, look, prizes, slide) = (*trail(course), _DOOR), climber
    drawn = pawn(look, mood, prizes)
    for hop in range(hops):
        (x, y), (to_x, to_y) = stones[steps - hops + hop : steps - hops + hop + 2]
        way = f"--back:{x - to_x:.1f}cqw;--down:{y - to_y:.1f}cqh"
        timing = f"animation-duration:{beat // hops}ms;animation-delay:{beat // hops * hop}ms"
        drawn = tag("span.hop", drawn, style=f"{way};{timing}", id=f"hop-{seat}-{steps}-{hop}")
    (x, y), (right, down, size), scale = stones[steps], spot, scale_of(course)
    x, y = round(x + right * scale, 1), round(y + down * scale, 1)
    style = f"{placed_at((x, y))};--size:{size};z-index:{105 if hops else int(y) + in_front}"
    return tag(
        "div.climber", drawn, style=style, data_seat=seat, id=f"climber-{seat}", data_slide=slide
    )
