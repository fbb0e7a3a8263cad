"""What the puzzle says, on screen and aloud."""

from app.ui.amounts import hints_taken, tries_taken
from games.centennial.puzzle.model import PuzzleTable
from threedice.frozen import replace
from threedice.games.centennial.puzzle.rules import Puzzle, Spent
from threedice.games.centennial.puzzle.tries import TAKE_BACK
from threedice.games.centennial.puzzle.words import named, spent_on
from threedice.games.centennial.reading import COURSE, PEAK, makers
from threedice.games.centennial.words import as_sum
from threedice.text import N_, _, listed, ngettext


def aim(puzzle: Puzzle) -> str:
    if puzzle.length == PEAK:
        return _("Count up to 12. Each throw works only once.")
    return _("Count to 12 and back. Each throw works once.")


def goal(model: PuzzleTable) -> str:
    return ngettext("It can be done in {n} throw.", "It can be done in {n} throws.", model.par)


def how_to_plan() -> str:
    return _("Tap a stone to see which throws make it.")


def dealing() -> str:
    return _("Dealing the throws…")


def asked(model: PuzzleTable) -> tuple[str, int]:
    """A sentence, and the {number} that it has a place for."""
    puzzle = model.puzzle
    if puzzle.winner:
        return N_("Solved!"), 0
    if model.looking_at:
        return N_("Throws that make {number}"), COURSE[model.looking_at - 1]
    if model.stuck:
        return N_("No throw left makes {number}"), needed(puzzle)
    return N_("Pick a throw that makes {number}"), needed(puzzle)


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
    text, number = asked(replace(model, looking_at=0))
    return _(text, number=number) + "." * (not model.puzzle.winner)


def stone(puzzle: Puzzle, step: int) -> str:
    number = puzzle.course[step - 1]
    return _("{number} on the way down", number=number) if step > PEAK else str(number)


def about_the_stone(model: PuzzleTable) -> str:
    is_spent = {*model.making(model.looking_at)} <= {*model.puzzle.played}
    if model.looking_at == model.puzzle.steps + 1 and not is_spent:
        return _("This stone is next. Tap a throw to play it.")
    if model.looking_at in model.pencilled.values():
        return _("A throw is saved for this stone. Tap it to rub that out.")
    if is_spent:
        return _("Already spent! Tap one to save it for this stone, then take throws back.")
    return _("Tap a framed throw to save it for this stone.")


def way_back(model: PuzzleTable, place: int) -> str:
    """It warns of the cost, unless that has just been paid."""
    throw = named(model.puzzle.throws[place - 1])
    cost = "" if model.history.endswith(TAKE_BACK) else " " + _("That begins a new try.")
    return _("Take throws back until {throw} is free again.", throw=throw) + cost


def stone_aloud(model: PuzzleTable) -> str:
    """With each throw's key."""
    puzzle = model.puzzle

    def throw(place: int) -> str:
        text = (
            N_("{throw} (key {key}, spent)")
            if place in puzzle.played
            else N_("{throw} (key {key})")
        )
        return _(text, throw=named(puzzle.throws[place - 1]), key=place)

    throws, at = listed(map(throw, model.making(model.looking_at))), stone(puzzle, model.looking_at)
    return _("For {stone}: {throws}.", stone=at, throws=throws) + f" {about_the_stone(model)}"


def saved(model: PuzzleTable, place: int) -> str:
    throw, at = (
        named(model.puzzle.throws[place - 1]),
        stone(model.puzzle, model.tries.pencil[place]),
    )
    return _("{throw} is saved for {stone}.", throw=throw, stone=at)


def had_to_wait(key: Spent) -> str:
    numbers = listed(took.number for took in key.takes)
    if key.takes[0].step > PEAK:
        numbers = _("{number} on the way down", number=numbers)
    return _("The key: {throw} had to wait for {numbers}.", throw=named(key.faces), numbers=numbers)


def length(model: PuzzleTable, solution: Puzzle) -> str:
    throws = ngettext("{n} throw", "{n} throws", solution.turns)
    if solution.turns == model.par:
        return _("{throws}: the shortest way!", throws=throws)
    return _("{throws}. It can be done in {fewest}.", throws=throws, fewest=model.par)


def level_in_words(level: int) -> str:
    return _("Level {level}", level=level)


def try_in_words(number: int) -> str:
    # Translators: a noun, as in “the second try”.
    return _("Try {number}", number=number)


def this_try(model: PuzzleTable) -> str:
    return _("Practice") if model.tries.practice else try_in_words(model.try_number)


def score(model: PuzzleTable) -> str:
    return f"{tries_taken(len(model.tries.each))} · {hints_taken(model.tries.hints)}"
