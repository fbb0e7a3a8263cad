"""The question that is open, and what the coach makes of the dice that a child picks."""

from typing import Literal, NamedTuple

from games.centennial.model import RaceMatch
from games.centennial.picks import choice_like, faces_of
from threedice.dice import Faces
from threedice.games.centennial.reading import makers
from threedice.games.centennial.rules import DONE

Verdict = Literal["right", "too few", "too many", "taken"]
NUDGE, SHOW = 1, 2  # the misses after which the coach does that


class Question(NamedTuple):
    seat: int
    thrower: int
    number: int
    faces: Faces
    ways: tuple[str, ...]  # the free dice that make it, by their letters; the fewest come first

    @property
    def is_used_up(self) -> bool:
        """The dice make it, but the rules say no. That is no sum to test a child on."""
        return not self.ways and bool(makers(self.faces)[self.number])

    @property
    def way(self) -> str:
        """The one that the coach shows."""
        return self.ways[0] if self.ways else ""

    @property
    def all_made(self) -> list[int]:
        return [number for number, ways in enumerate(makers(self.faces)) if ways]

    def faces_of(self, dice: str) -> Faces:
        return faces_of(self.faces, dice)

    def way_like(self, dice: str) -> str:
        return choice_like(self.faces, dice, self.ways)

    def verdict(self, dice: str) -> Verdict:
        """Too few is no miss, as adding all three is how one makes sure that it is not there."""
        if (total := sum(self.faces_of(dice))) == self.number:
            return "right" if self.way_like(dice) else "taken"
        return "too few" if total < self.number else "too many"


def question_of(match: RaceMatch) -> Question | None:
    if not (match.choosing and match.last):
        return None
    ways = tuple(choice for choice in match.choices if choice != DONE)
    number = match.state.needs(match.seat)
    return Question(match.seat, match.last.seat, number, match.last.faces, ways)
