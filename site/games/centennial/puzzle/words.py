"""What the puzzle says, on screen and aloud."""

from app.ui.amounts import hints_taken, tries_taken
from games.centennial.puzzle.model import PuzzleTable
from threedice.games.centennial.puzzle.rules import Puzzle, Spent
from threedice.games.centennial.puzzle.words import named, spent_on
from threedice.games.centennial.reading import COURSE, PEAK, makers
from threedice.games.centennial.words import as_sum
from threedice.text import N_, _, listed


def aim(puzzle: Puzzle) -> str:
    if puzzle.length == PEAK:
        return _("Count up to 12. Each throw works only once, so find the right order!")
    return _("Count up to 12 and back. Each throw works only once, so find the right order!")


def dealing() -> str:
    return _("Dealing the throws…")


def asked(model: PuzzleTable) -> str:
    """With a place for the needed {number}, unless it is solved."""
    if model.puzzle.winner:
        return N_("Solved!")
    return (
        N_("No throw left makes {number}")
        if model.stuck
        else N_("Pick a throw that makes {number}")
    )


def needed(puzzle: Puzzle) -> int:
    return 0 if puzzle.winner else COURSE[puzzle.steps]


def refusal(puzzle: Puzzle, place: int) -> str:
    faces = puzzle.throws[place - 1]
    numbers = listed(number for number, ways in enumerate(makers(faces)) if ways)
    text = N_("{throw} has no {number}. Its dice and their sums make {numbers}.")
    return _(text, throw=named(faces), number=needed(puzzle), numbers=numbers)


def hint(puzzle: Puzzle) -> str:
    if not (wrong := puzzle.mistake):
        return _("Hint: play {throw} next.", throw=named(puzzle.throws[puzzle.way_on[0] - 1]))
    text = N_("Hint: it went wrong when you spent {throw} on {numbers}.")
    return _(text, throw=named(wrong.faces), numbers=spent_on(wrong))


def sums(spent: Spent) -> str:
    numbers = listed(as_sum(took, spent.faces) for took in spent.takes)
    return _("{throw} takes {numbers}.", throw=named(spent.faces), numbers=numbers)


def what_next(model: PuzzleTable) -> str:
    said = _(asked(model), number=needed(model.puzzle))
    return said if model.puzzle.winner else f"{said}."


def level_in_words(level: int) -> str:
    return _("Level {level}", level=level)


def try_in_words(number: int) -> str:
    # Translators: a noun, as in “the second try”.
    return _("Try {number}", number=number)


def score(model: PuzzleTable) -> str:
    return f"{tries_taken(model.try_number)} · {hints_taken(model.tries.hints)}"
