"""Reading a throw: which combinations make which numbers, and the best way to use them.

A combination is its index in `COMBINATIONS`. A set of them is a bit mask, because the odds
read millions of throws.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from threedice.dice import Faces
from threedice.seats import opponents

Course = bytes  # the numbers to count, in order; unlike a tuple, it is hashed only once
Chain = tuple[int, ...]
Steals = tuple[tuple[int, int], ...]  # seat and combination


def course_to(top: int, and_back: bool = True) -> Course:
    return bytes((*range(1, top + 1), *range(top - 1 if and_back else 0, 0, -1)))


TOPS = 6, 9, 12
PEAK = max(TOPS)  # the usual one
COURSE = course_to(PEAK)
COMBINATIONS = ((0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2))
PICKS = tuple("".join("abc"[die] for die in dice) for dice in COMBINATIONS)
ALL_FREE = 0b1111111


def _spent_by(used: int, strict: bool) -> int:
    return sum(
        1 << other
        for other, dice in enumerate(COMBINATIONS)
        if other == used or (strict and set(dice) & set(COMBINATIONS[used]))
    )


# LEAVES[strict][combination]: what can still be free once that combination is used.
LEAVES = tuple(
    tuple(ALL_FREE & ~_spent_by(used, strict) for used in range(7)) for strict in (False, True)
)


@cache
def makers(faces: Faces) -> tuple[int, ...]:
    """For each number, the combinations that make it."""
    made = [0] * 19
    for combination, dice in enumerate(COMBINATIONS):
        made[sum(faces[die] for die in dice)] |= 1 << combination
    return tuple(made)


def first_of(combinations: int) -> int:
    return (combinations & -combinations).bit_length() - 1


@lru_cache(maxsize=6000)
def longest_chains(
    faces: Faces, steps: int, course: Course, strict: bool, free: int = ALL_FREE
) -> tuple[tuple[Chain, int], ...]:
    """Every way to take the most steps, earliest first, each with what it leaves free."""
    made = makers(faces)
    chains: list[tuple[Chain, int]] = [((), free)]
    for number in course[steps:]:
        longer = [
            ((*chain, combination), left & LEAVES[strict][combination])
            for chain, left in chains
            for combination in range(7)
            if (made[number] & left) >> combination & 1
        ]
        if not longer:
            break
        chains = longer
    return tuple(chains)


def steals_from(
    faces: Faces,
    free: int,
    steps: Sequence[int],
    thieves: Sequence[int],
    course: Course,
    strict: bool,
) -> Steals:
    """Each in turn takes the first free combination that makes their number, until one is home."""
    made = makers(faces)
    steals: Steals = ()
    for thief in thieves:
        if usable := made[course[steps[thief - 1]]] & free:
            combination = first_of(usable)
            steals += ((thief, combination),)
            free &= LEAVES[strict][combination]
            if steps[thief - 1] + 1 == len(course):
                break
    return steals


def read_throw(
    faces: Faces,
    steps: Sequence[int],
    seat: int,
    course: Course,
    strict: bool,
    stealing: bool,
    free: int = ALL_FREE,
) -> tuple[Chain, Steals]:
    """The automatic reading: most steps, no winning steal, fewest steals, earliest."""
    chains = longest_chains(faces, steps[seat - 1], course, strict, free)
    best = chains[0][0]
    if not stealing or steps[seat - 1] + len(best) == len(course):
        return best, ()
    thieves = opponents(seat, len(steps))
    best_steals: Steals = ()
    least_harm = None
    for chain, left in chains:
        if not (steals := steals_from(faces, left, steps, thieves, course, strict)):
            return chain, ()
        wins = steps[steals[-1][0] - 1] + 1 == len(course)
        if least_harm is None or (wins, len(steals)) < least_harm:
            best, best_steals, least_harm = chain, steals, (wins, len(steals))
    return best, best_steals
