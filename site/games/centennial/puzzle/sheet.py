"""For a teacher: a page of puzzles at one level, and their best routes on the next."""

from app.core.effects import Screen
from app.paper.page import Paper, PaperPage
from app.paper.view import exercises
from app.ui.html import Child, Html, fill, tag
from games.centennial.puzzle import words
from games.centennial.puzzle.routes import three_dice
from threedice.dice import key_of, spelled
from threedice.games.centennial.puzzle.rules import LEVEL, LEVELS, Puzzle, deal
from threedice.games.centennial.puzzle.words import spent_on
from threedice.text import N_, _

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
        "it can make, using each sum once. Write your order in the boxes: 1, 2, 3 …"
    )
    questions = tag("p", words.aim(puzzles[0]), " ", how), _list(puzzles)
    answers = (
        tag(
            "p", _("These routes are the shortest, and may leave throws over. Others may work too.")
        ),
        _list(solved),
    )
    return exercises(model, title, questions, answers)


def _list(puzzles: list[Puzzle]) -> Html:
    lettered = zip(_LETTERS, puzzles, strict=True)
    return tag("ol.puzzles", (tag("li", tag("b", n), _puzzle(each)) for n, each in lettered))


def _puzzle(puzzle: Puzzle) -> Child:
    order = {each.place: (turn, spent_on(each)) for turn, each in enumerate(puzzle.spent, 1)}
    throws = (
        tag("div", three_dice(faces), tag("b.box", turn), tag("small", numbers))
        for place, faces in enumerate(puzzle.throws, 1)
        for turn, numbers in [order.get(place, (None, None))]
    )
    stones = tag("p.ticks", (tag("span", n) for n in puzzle.course), aria_hidden=True)
    seed = tag("small.from-seed", fill(_("Seed {seed}"), seed=tag("bdi", puzzle.seed)))
    return seed, tag("div.boxes", throws), not puzzle.spent and stones


PUZZLE_SHEET = Paper(
    "puzzles",
    N_("Puzzles to print"),
    N_("Six puzzles at the level that you choose, with the answers on a second page."),
    (LEVEL,),
    screen=_screen,
)
