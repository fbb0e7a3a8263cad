"""Counts over all 216 throws, for the guide and for the chance of the next number."""

from collections import Counter
from functools import cache

from threedice.dice import all_throws
from threedice.games.centennial.reading import COURSE, Course, longest_chains, makers, read_throw


@cache
def throws_making(number: int) -> int:
    return sum(bool(makers(faces)[number]) for faces in all_throws(3))


def gains(steps: int, strict: bool, course: Course = COURSE) -> list[int]:
    """How many throws gain 0, 1, 2 … steps from here."""
    counts = Counter(len(longest_chains(f, steps, course, strict)[0][0]) for f in all_throws(3))
    return [counts[gain] for gain in range(max(counts) + 1)]


def steals(thrower: int, opponent: int, strict: bool) -> int:
    """How many throws give a steal, with this many steps behind each of the two."""
    steps = (thrower, opponent)
    return sum(bool(read_throw(f, steps, 1, COURSE, strict, True)[1]) for f in all_throws(3))


def mean_throws(start: int, goal: int, strict: bool) -> float:
    """The throws that one player alone needs, from `start` steps to at least `goal`."""
    left = [0.0] * (goal + 1)
    for steps in reversed(range(start, goal)):
        counts = gains(steps, strict, COURSE[:goal])
        onward = sum(count * left[steps + gain] for gain, count in enumerate(counts) if gain)
        left[steps] = (216 + onward) / (216 - counts[0])
    return left[start]
