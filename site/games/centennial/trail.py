"""Where the stones lie on the mountain, in hundredths of the picture's width and height."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import cos, radians, sin

from threedice.games.centennial.reading import Course

Point = tuple[float, float]
Spot = tuple[float, float, float]  # how far right and down of its stone a pawn stands, and its size

START: Point = 8, 95.5
_PEAK: Point = 50, 15
_FOOT = 83.5
_SLOPE, _SAG = 1.1, 1.8  # from end to end of a row, and in its middle
# The stones in each row, from under the peak downward. A lower top has fewer rows.
_EACH_SIDE, _ONE_WAY = (1, 2, 2, 3, 3), (2, 3, 3, 3)
# Five stones are too few for rows. By whether there is a way back:
_UP_TO_SIX: dict[bool, list[Point]] = {
    False: [(29, 88), (53, 82), (72, 65), (53, 52), (35, 36)],
    True: [(24, 85), (39, 73), (23, 60), (39, 47), (33, 29)],
}


def scale_of(course: Course) -> float:
    """Fewer stones leave room for larger ones, and for larger pawns."""
    return {6: 1.4, 9: 1.12}.get(max(course), 1)


@cache
def trail(course: Course) -> tuple[Point, ...]:
    """The start, and then a stone for each number of the course."""
    top = max(course)
    and_back = len(course) > top
    up = list(_winding(_rows(top - 1, _EACH_SIDE if and_back else _ONE_WAY), and_back))
    up = _UP_TO_SIX[and_back] if top == 6 else up
    down = [(100 - x, y) for x, y in reversed(up)] if and_back else []
    return START, *up, _PEAK, *down


def _rows(stones: int, pattern: Sequence[int]) -> list[int]:
    left = (stones - sum(pattern[:row]) for row in range(len(pattern)))
    return [min(most, n) for most, n in zip(pattern, left, strict=True) if n > 0]


def _winding(rows: list[int], and_back: bool) -> Iterator[Point]:
    """From the foot up, each row the other way. With a way back it keeps to the left half."""
    for turn, (row, count) in enumerate(reversed(list(enumerate(rows, 1)))):
        y = _PEAK[1] + (_FOOT - _PEAK[1]) * row / len(rows)
        apart = 12 if and_back else 11 + 3.5 * row
        last = 43 if and_back else 50 + apart * (count - 1) / 2
        across = [last - apart * n for n in range(count)]
        for n, x in enumerate(across if turn % 2 else reversed(across)):
            rise = _SLOPE * (2 * n - count + 1) / max(count - 1, 1)
            yield x, round(y - rise + _SAG * (0 < n < count - 1), 1)


def in_a_crowd(steps: int, place: int, crowd: int) -> Spot:
    """They stand in a fan behind the number, so that it hides no face."""
    if not steps:  # a queue in the meadow
        return place * 6.4, 1.5, 0.72
    if crowd == 1:
        return 0, 0, 1
    size, reach = (0.86, 4) if crowd == 2 else (0.74, 5.4) if crowd < 5 else (0.6, 7.2)
    angle = radians(min(70, 240 / crowd) * (place - (crowd - 1) / 2))
    return reach * sin(angle), 2.2 - reach * cos(angle) * (0.7 if crowd < 5 else 1), size
