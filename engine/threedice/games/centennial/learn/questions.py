"""The questions of a climb: the seed's throws in order, less those that make a poor one.

A class shares them by a link, so like the dice none of this may change.
"""

from collections import Counter
from functools import lru_cache
from itertools import count, cycle, islice
from typing import Literal, NamedTuple

from threedice.dice import Faces, dice_from, key_of
from threedice.games.centennial.learn.hills import HILLS, PRACTICE, Hill
from threedice.games.centennial.reading import COMBINATIONS, first_of, makers
from threedice.games.centennial.rules import DICE

Throw = Literal["own", "rival", "same"]  # "same" is the throw of the question before


class Question(NamedTuple):
    number: int
    faces: Faces
    throw: Throw = "own"

    @property
    def way(self) -> tuple[int, ...]:
        """The places of the fewest dice that make the number. There may be none."""
        ways = makers(self.faces)[self.number]
        return COMBINATIONS[first_of(ways)] if ways else ()

    def can_begin_with(self, picked: Faces) -> bool:
        """Whether more of the dice would bring these to the number."""
        rest = list(self.faces)
        for face in picked:
            rest.remove(face)
        return self.number - sum(picked) in (*rest, sum(rest))

    @property
    def addends(self) -> list[int]:
        return sorted(self.faces[place] for place in self.way)


@lru_cache(maxsize=4)
def deal(number: int, seed: str) -> tuple[Question, ...]:
    """On the hill of that number. A stone in each half first gets a throw with no answer."""
    hill, key = HILLS[number], key_of(seed)
    course = hill.lap * hill.laps
    sums = [step for step, wanted in enumerate(course[:-1]) if _needs_a_sum(hill, step, wanted)]
    halves = sums[: len(sums) // 2], sums[len(sums) // 2 :]
    blanks = {half[(key >> 32 * n) % len(half)] for n, half in enumerate(halves)}
    return _dealt(hill, key, course, blanks)


def deal_practice(numbers: tuple[int, ...], seed: str) -> tuple[Question, ...]:
    return _dealt(PRACTICE, key_of(seed), practice_course(numbers), set())


def practice_course(numbers: tuple[int, ...]) -> bytes:
    return bytes(islice(cycle(numbers), len(PRACTICE.lap)))


def _needs_a_sum(hill: Hill, step: int, number: int) -> bool:
    """A later lap begins as gently as the first, for two stones."""
    easy = step < hill.matching or step % len(hill.lap) < min(hill.matching, 2)
    return number > 1 and not easy


def _dealt(hill: Hill, key: int, course: bytes, blanks: set[int]) -> tuple[Question, ...]:
    stream = (dice_from(key, used, DICE) for used in count(0, DICE))
    dealt: list[Question] = []
    for step, number in enumerate(course):
        if step in blanks:
            dealt.append(Question(number, next(f for f in stream if not makers(f)[number])))
        goes_on = bool(step % len(hill.lap))  # a lap begins with a throw of the child's own
        if goes_on and dealt[-1].throw == "own" and dealt[-1].number != number:
            again = Question(number, dealt[-1].faces, "same")
            if _suits(hill, step, again, dealt):
                dealt.append(again)
                continue
        throws = Counter(each.throw for each in dealt)
        steals = goes_on and hill.stealing and throws["own"] // hill.own_throws > throws["rival"]
        offered = (Question(number, faces, "rival" if steals else "own") for faces in stream)
        dealt.append(next(each for each in offered if _suits(hill, step, each, dealt)))
    return tuple(dealt)


def _suits(hill: Hill, step: int, question: Question, dealt: list[Question]) -> bool:
    """It takes as many dice as the stone calls for, and is not the sum that was asked last time."""
    dice, number = len(question.way), question.number
    if dealt and question.throw != "same" and sorted(question.faces) == sorted(dealt[-1].faces):
        return False  # it would look as if the dice had not rolled
    if not _needs_a_sum(hill, step, number):
        return dice == 1
    if not 2 <= dice <= hill.most_dice:
        return False
    before = [each.addends for each in dealt if each.number == number and each.way]
    return number <= 3 or before[-1:] != [question.addends]  # two dice make 2 or 3 in one way only
