"""A puzzle on the table. Its stored history is the truth, and each try is played from that."""

from datetime import date

from app.daily.document import Dailies, Solved
from app.daily.puzzles import Puzzles, Tries
from app.daily.still_open import left_open
from app.playing.page import PlayingPage, Wait
from threedice.dailies import day_of_puzzle
from threedice.games.centennial.puzzle.rules import Puzzle, Spent
from threedice.games.centennial.puzzle.tries import HINT, played_through, tries_in

HOP = 320  # milliseconds, at Normal speed


class PuzzleTable(PlayingPage, kw_only=True):
    puzzle: Puzzle  # with the try that is under way
    tries: Tries
    dailies: Dailies = Dailies()
    puzzles: Puzzles = Puzzles()  # all that are stored
    tapped: int = 0  # a throw that was asked for and not played, until the next press
    looking_at: int = 0  # the step of a stone ahead, until the next press
    reminded: bool = False  # of a mistake that a hint has shown, until the next press
    hops: int = 0  # that the pawn is seen to take

    result_delay = 700

    @property
    def position(self) -> Puzzle:
        return self.puzzle

    @property
    def is_over(self) -> bool:
        return bool(self.puzzle.winner)

    @property
    def wait(self) -> Wait | None:
        return Wait(self.puzzle, HOP * self.hops, is_motion=True) if self.hops else None

    @property
    def day(self) -> date | None:
        """Whose daily this is, by whatever link it was opened."""
        return day_of_puzzle(self.puzzle.seed, self.puzzle.level)

    @property
    def is_todays(self) -> bool:
        return str(self.day) == self.today.date

    @property
    def first_result(self) -> Solved | None:
        """Of a daily that was solved before, by tries that are no longer kept."""
        counted = self.dailies.results.get(self.day) if self.day else None
        return counted if isinstance(counted, Solved) and counted.at != self.tries.solved else None

    @property
    def does_not_count(self) -> bool:
        """A daily that was first opened after its day, or has been solved before."""
        is_late = self.day and str(self.day) < self.today.date and not self.tries.day.date
        return bool(is_late or self.first_result)

    @property
    def is_left_open(self) -> bool:
        """A daily that was opened on another day, and still counts."""
        return bool(self.tries.day.date) and not (self.tries.solved or self.is_todays)

    @property
    def left_open(self) -> Tries | None:
        """Another day's daily that can still be finished."""
        left = left_open(self.dailies, self.puzzles, self.today)
        return left if left and left.seed != str(self.day) else None

    @property
    def history(self) -> str:
        """That is being added to."""
        return self.tries.practice or self.tries.history

    @property
    def try_number(self) -> int:
        return len(tries_in(self.history))

    @property
    def par(self) -> int:
        return len(self.puzzle.route)

    @property
    def solution(self) -> Puzzle | None:
        """The one that counts, whatever has been practised since."""
        last = played_through(self.puzzle, self.tries.each[-1])
        return last if last.winner else None

    @property
    def shortest_in_practice(self) -> Puzzle | None:
        tries = (each.replace(HINT, "") for each in tries_in(self.tries.practice))
        short = (played_through(self.puzzle, each) for each in tries if len(each) == self.par)
        return next((each for each in short if each.winner), None)

    @property
    def stuck(self) -> bool:
        return not (self.puzzle.winner or self.puzzle.playable)

    @property
    def hinted(self) -> bool:
        return self.reminded or self.history.endswith(HINT)

    @property
    def pencilled(self) -> dict[int, int]:
        """The marks on stones that lie ahead."""
        puzzle, marks = self.puzzle, self.tries.pencil.items()
        ahead = ((place, step) for place, step in marks if step > puzzle.steps)
        return {place: step for place, step in ahead if place in self.making(step)}

    @property
    def spent_too_soon(self) -> int:
        """A throw that has been played, though it is saved for a stone ahead."""
        return next((place for place in self.puzzle.played if place in self.pencilled), 0)

    def making(self, step: int) -> list[int]:
        """The throws that make the number on that stone, spent or not."""
        places = range(1, len(self.puzzle.throws) + 1)
        return [place for place in places if step and self.puzzle.takes(place, step - 1)]

    def can_pencil(self, place: int) -> bool:
        """On the next stone, a throw that makes it is simply played."""
        is_next = self.looking_at == self.puzzle.steps + 1 and place not in self.puzzle.played
        return place in self.making(self.looking_at) and not is_next

    def latest_tries(self, most: int) -> dict[int, Puzzle]:
        """By their numbers, with the one under way."""
        numbered = list(enumerate(tries_in(self.history), 1))[-most:]
        return {number: played_through(self.puzzle, entries) for number, entries in numbered}

    def shown_mistake(self, number: int) -> Spent | None:
        """Where that try went wrong, if a hint has said so."""
        hinted_at = tries_in(self.history)[number - 1].rpartition(HINT)[0]
        return played_through(self.puzzle, hinted_at).mistake


def throws_alike(one: Puzzle | None, other: Puzzle) -> int:
    """How many two tries have in common before they part."""
    pairs = zip(one.played if one else (), other.played, strict=False)
    alike = [mine == theirs for mine, theirs in pairs]
    return [*alike, False].index(False)
