"""A puzzle on the table. Its stored history is the truth, and each try is played from that."""

from datetime import date

from app.daily.document import Dailies, Solved
from app.daily.puzzles import HINT, Tries
from app.playing.page import PlayingPage, Wait
from threedice.dailies import day_of_puzzle
from threedice.games.centennial.puzzle.rules import Puzzle, Spent

HOP = 320  # milliseconds, at Normal speed


class PuzzleTable(PlayingPage, kw_only=True):
    puzzle: Puzzle  # with the try that is under way
    tries: Tries
    dailies: Dailies = Dailies()
    unfinished: Tries | None = None  # of the other puzzles, the one that was last played
    tapped: int = 0  # a throw that was asked for and not played, until the next press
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
    def is_practice(self) -> bool:
        """A daily that was first opened after its day, or has been solved before."""
        is_late = self.day and str(self.day) < self.today.date and not self.tries.day.date
        return bool(is_late or self.first_result)

    @property
    def try_number(self) -> int:
        return len(self.tries.each)

    @property
    def stuck(self) -> bool:
        return not (self.puzzle.winner or self.puzzle.playable)

    @property
    def hinted(self) -> bool:
        return self.reminded or self.tries.history.endswith(HINT)

    def latest_tries(self, most: int) -> dict[int, Puzzle]:
        """By their numbers, with the one under way."""
        numbered = list(enumerate(self.tries.each, 1))[-most:]
        return {number: played_through(self.puzzle, entries) for number, entries in numbered}

    def shown_mistake(self, number: int) -> Spent | None:
        """Where that try went wrong, if a hint has said so."""
        return played_through(self.puzzle, self.tries.each[number - 1].rpartition(HINT)[0]).mistake


def played_through(puzzle: Puzzle, entries: str) -> Puzzle:
    """Import deals nothing, so an edited file can hold a throw that cannot be played."""
    puzzle = puzzle.restart()
    for place in map(int, entries.replace(HINT, "")):
        if place in puzzle.playable:
            puzzle = puzzle.play(place)
    return puzzle
