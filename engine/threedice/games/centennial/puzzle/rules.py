"""A seed's puzzle at each level, and a try at it. Like the dice, the deals are frozen."""

from __future__ import annotations

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from threedice.dice import Faces, dice_from, key_of
from threedice.errors import ThreeDiceError, quoted
from threedice.games.centennial.puzzle.search import Deal, Route, best_route, has_route
from threedice.games.centennial.reading import COMBINATIONS, COURSE, PEAK, Course, longest_chains
from threedice.games.centennial.rules import DICE, Took
from threedice.settings import Setting
from threedice.text import N_


class Level(NamedTuple):
    throws: int
    length: int  # of the course
    eager: bool  # whether always taking the most can get there


LEVELS = {
    1: Level(6, PEAK, eager=True),
    2: Level(6, PEAK, eager=False),
    3: Level(9, len(COURSE), eager=True),
    4: Level(9, len(COURSE), eager=False),
}
_LESSON_LENGTH = 6
LEVEL = Setting("level", N_("Level"), None, tuple(LEVELS), 3)


class Spent(NamedTuple):
    """A played throw, and the numbers that it took."""

    place: int
    faces: Faces
    takes: tuple[Took, ...]


class Puzzle(NamedTuple):
    """A deal, and one try at it. Frozen: `play` returns a new one. Places count from 1."""

    seed: str
    level: int
    throws: Deal
    spent: tuple[Spent, ...] = ()

    @property
    def length(self) -> int:
        return LEVELS[self.level].length if self.level else _LESSON_LENGTH

    @property
    def course(self) -> Course:
        return COURSE[: self.length]

    @property
    def route(self) -> Route:
        """The best one from the start, whatever has been played."""
        return best_route(self.throws, self.length)

    @property
    def played(self) -> Route:
        return tuple(each.place for each in self.spent)

    @property
    def turns(self) -> int:
        return len(self.spent)

    @property
    def steps(self) -> int:
        return self.spent[-1].takes[-1].step if self.spent else 0

    @property
    def winner(self) -> int | None:
        return 1 if self.steps == self.length else None

    @property
    def playable(self) -> Route:
        left = (place for place in range(1, len(self.throws) + 1) if place not in self.played)
        return tuple(place for place in left if self.takes(place, self.steps))

    @property
    def way_on(self) -> Route:
        """The best route from here. Empty at the end, and once the try cannot get there."""
        return best_route(self.throws, self.length, self.steps, self.played)

    @property
    def mistake(self) -> Spent | None:
        """The first throw after which no route was left."""
        for turns, each in enumerate(self.spent, 1):
            if not has_route(self.throws, self.length, each.takes[-1].step, self.played[:turns]):
                return each
        return None

    @property
    def key(self) -> Spent | None:
        """The throw that had to wait: it would have gone as far earlier on, and left no route."""
        tempting = [
            (ahead, -turns, later)
            for turns, played in enumerate(self.spent)
            for before in [self._replace(spent=self.spent[:turns])]
            for later in self.spent[turns + 1 :]
            if (ahead := len(self.takes(later.place, before.steps)) - len(played.takes)) >= 0
            and before.play(later.place).mistake
        ]
        return max(tempting)[-1] if tempting else None

    def play(self, place: int) -> Puzzle:
        if self.winner:
            raise ThreeDiceError("the puzzle is solved")
        if type(place) is not int or not 1 <= place <= len(self.throws):
            raise ThreeDiceError(f"a throw’s place is 1 to {len(self.throws)}, not {quoted(place)}")
        if place in self.played:
            raise ThreeDiceError(f"throw {place} has been played")
        if not (takes := self.takes(place, self.steps)):
            raise ThreeDiceError(f"throw {place} makes no {COURSE[self.steps]}")
        return self._replace(spent=(*self.spent, Spent(place, self.throws[place - 1], takes)))

    def restart(self) -> Puzzle:
        return self._replace(spent=())

    def finish(self) -> Puzzle:
        """By the best way from here, or from the start if there is none."""
        puzzle = self.restart() if self.mistake else self
        for place in puzzle.way_on:
            puzzle = puzzle.play(place)
        return puzzle

    def takes(self, place: int, steps: int) -> tuple[Took, ...]:
        """What that throw would take, after so many steps."""
        chain = longest_chains(self.throws[place - 1], steps, self.course, False)[0][0]
        taken = enumerate(chain, steps + 1)
        return tuple(Took(1, step, COMBINATIONS[each], False, self.course) for step, each in taken)


# The idea at its smallest: the first throw goes furthest, but no other makes the last number.
LESSON = Puzzle("", 0, ((1, 2, 6), (2, 2, 3), (1, 4, 4)))


@lru_cache(maxsize=8)
def deal(seed: str, level: int) -> Puzzle:
    """The first deal of a cleaned seed's dice that suits the level."""
    (size, length, eager), key = LEVELS[level], key_of(seed)
    streams = (dice_from(key, used, size * DICE) for used in count(0, size * DICE))
    deals = (tuple(zip(*[iter(dice)] * DICE, strict=True)) for dice in streams)
    solvable = (each for each in deals if has_route(each, length))
    suitable = (each for each in solvable if has_route(each, length, eager=True) == eager)
    return Puzzle(seed, level, next(suitable))
