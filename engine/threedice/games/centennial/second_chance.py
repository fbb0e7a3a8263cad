"""Second chance: what each choice of dice is worth, and which one a computer makes.

Like the dice, a computer's choices are frozen: saves, replays and shared seeds rely on them.
"""

from functools import lru_cache
from typing import NamedTuple

from threedice.dice import FACES, Faces
from threedice.games.centennial.reading import COMBINATIONS, PICKS, Course, longest_chains

KEEP = "keep"
CHOICES = (KEEP, *PICKS)  # a pick names the dice to throw again
SKILLS = 1, 2, 3
MOST_STEPS = max(SKILLS)  # the skill that Auto-roll, par and the odds take a person to have
THROWS = 216


class Prospect(NamedTuple):
    """Of the dice that are kept. Sums over all second throws are whole, so equal is equal."""

    steps: int  # in all of them together
    hits: int  # how many of them give a step
    fewest: int  # steps, in the worst of them

    @property
    def mean(self) -> float:
        return self.steps / THROWS


class Landed(NamedTuple):
    """A first throw, and where its thrower stands."""

    faces: Faces
    steps: int
    course: Course
    strict: bool  # a switch made meanwhile waits for the next turn

    def kept(self, choice: str) -> Faces:
        """With 0 for each die that is thrown again."""
        again = () if choice == KEEP else COMBINATIONS[PICKS.index(choice)]
        return tuple([0 if die in again else face for die, face in enumerate(self.faces)])

    def prospect(self, choice: str) -> Prospect:
        kept = tuple(sorted(filter(None, self.kept(choice))))
        return _prospect(kept, self.steps, self.course, self.strict)


@lru_cache(maxsize=4000)
def _prospect(kept: Faces, steps: int, course: Course, strict: bool) -> Prospect:
    if len(kept) == len(COMBINATIONS[-1]):
        gained = len(longest_chains(kept, steps, course, strict)[0][0])
        return Prospect(gained * THROWS, bool(gained) * THROWS, gained)
    more = (_prospect(tuple(sorted((*kept, face))), steps, course, strict) for face in FACES)
    gains, hits, fewest = zip(*more, strict=True)
    return Prospect(sum(gains) // len(FACES), sum(hits) // len(FACES), min(fewest))


@lru_cache(maxsize=12_000)
def choice_at(skill: int, landed: Landed) -> str:
    if skill < MOST_STEPS and landed.prospect(KEEP).steps:
        return KEEP
    if skill == min(SKILLS):
        return PICKS[-1]

    def rank(choice: str) -> tuple[int, int, list[int]]:
        prospect, kept = landed.prospect(choice), landed.kept(choice)
        again = sorted(face for face, stays in zip(landed.faces, kept, strict=True) if not stays)
        return -(prospect.steps if skill == MOST_STEPS else prospect.hits), len(again), again

    return min(CHOICES, key=rank)  # of equals the first, which has the earliest letters
