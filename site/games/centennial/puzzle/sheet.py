"""For a teacher: a page of puzzles at one level, and their best routes."""

from collections.abc import Callable

from app.core.effects import Screen
from app.paper.page import ANSWERS, Paper, PaperPage
from app.paper.view import exercises
from app.ui.html import Child, Html, fill, tag
from games.centennial.puzzle import words
from games.centennial.puzzle.routes import three_dice
from games.centennial.puzzle.told import unbroken
from threedice.dice import key_of, spelled
from threedice.games.centennial.puzzle.rules import LESSON, LEVEL, LEVELS, Puzzle, Spent, deal
from threedice.games.centennial.puzzle.words import named, spent_on
from threedice.games.centennial.words import as_sum
from threedice.text import N_, _, listed

_LETTERS = "ABCDEF"  # one for each puzzle


def _screen(model: PaperPage) -> Screen:
    level = int(model.settings[LEVEL.name])
    puzzles = [Puzzle("", level, ((0, 0, 0),) * LEVELS[level].throws)] * len(_LETTERS)
    solved = puzzles
    title = words.dealing()
    if model.seed:  # the build does not know the seed
        title = _("Which throw comes next?") + f" · {words.level_in_words(level)}"
        others = (spelled(key_of(f"{letter} of {model.seed}")) for letter in _LETTERS[1:])
        puzzles = [deal(seed, level) for seed in (model.seed, *others)]
        solved = [each.finish() for each in puzzles]
    how = _(
        "Use one die, add any two, or add all three. A throw takes all the numbers in a row that "
        "it can make, using each sum once. Write your order in the boxes: 1, 2, 3 … Throws may be "
        "left over."
    )
    questions = tag("p", words.aim(puzzles[0]), " ", how), _example(), _list(puzzles)
    answers = (
        tag(
            "p", _("These routes are the shortest, and may leave throws over. Others may work too.")
        ),
        _list(solved),
    )
    return exercises(model, title, questions, answers)


def _example() -> Html:
    solved = LESSON.finish()
    [*_first, key] = solved.spent
    why = _(
        "Count up to {number}. Only {throw} makes {number}, so it has to wait, though it could "
        "take {numbers} at once.",
        number=solved.length,
        throw=named(key.faces),
        numbers=listed(took.number for took in LESSON.takes(key.place, 0)),
    )
    throws = _boxes(solved, _takes)
    return tag(
        "div.worked-puzzle", tag("p", tag("b", _("Example")), tag("br"), unbroken(why)), throws
    )


def _takes(spent: Spent) -> str:
    return _("takes {numbers}", numbers=listed(as_sum(took, spent.faces) for took in spent.takes))


def _list(puzzles: list[Puzzle]) -> Html:
    lettered = zip(_LETTERS, puzzles, strict=True)
    return tag("ol.puzzles", (tag("li", tag("b", n), _puzzle(each)) for n, each in lettered))


def _boxes(puzzle: Puzzle, taken: Callable[[Spent], str] = spent_on) -> Html:
    order = {each.place: (turn, taken(each)) for turn, each in enumerate(puzzle.spent, 1)}
    throws = (
        tag("div", three_dice(faces), tag("b.box", turn), tag("small", numbers))
        for place, faces in enumerate(puzzle.throws, 1)
        for turn, numbers in [order.get(place, (None, None))]
    )
    return tag("div.boxes", throws)


def _puzzle(puzzle: Puzzle) -> Child:
    stones = tag("p.ticks", (tag("span", n) for n in puzzle.course), aria_hidden=True)
    seed = tag("small.from-seed", fill(_("Code {code}"), code=tag("bdi", puzzle.seed)))
    return seed, _boxes(puzzle), not puzzle.spent and stones


PUZZLE_SHEET = Paper(
    "puzzles",
    N_("Puzzles to print"),
    N_("Six puzzles at the level that you choose, with or without the answers."),
    (LEVEL, ANSWERS),
    fresh={LEVEL.name: 1, ANSWERS.name: 0},
    screen=_screen,
)
