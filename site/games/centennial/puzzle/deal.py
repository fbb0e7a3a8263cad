"""The throws that lie face up, each with a line under it."""

from app.ui.html import Html, tag
from app.ui.widgets import button, icon
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import Pencil, PlayThrow
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.puzzle.routes import three_dice
from threedice.dice import Faces
from threedice.games.centennial.puzzle.rules import Spent
from threedice.games.centennial.puzzle.words import named, spent_on
from threedice.games.centennial.reading import PEAK
from threedice.games.centennial.words import as_sum
from threedice.text import _

Line = tuple[str, Html]  # how a throw is read out, and what stands under it


def the_deal(model: PuzzleTable, pointed_at: int = 0) -> Html:
    puzzle, marks = model.puzzle, {pointed_at: "hinted", **_marks(model)}
    lines = _saved(model) | _making(model) | _spent(model)

    def dealt(place: int, faces: Faces) -> Html:
        name, under = lines.get(place, (named(faces), None))
        face = tag("span.face", three_dice(faces), under, aria_hidden=True)
        pencils = model.can_pencil(place)
        return button(
            [face, tag("span.unseen", name)],
            Pencil(place) if pencils else PlayThrow(place),
            kind="dealt",
            id=f"dealt-{place}",
            data_testid="dealt",
            data_key=place,
            data_seat=1 if place in puzzle.played else None,
            data_mark=marks.get(place),
            data_turns_costly=pencils,
        )

    buttons = (dealt(*each) for each in enumerate(puzzle.throws, 1))
    count = len(puzzle.throws)
    return tag("div.deal", buttons, role="group", aria_label=_("Throws"), data_throws=count)


def _saved(model: PuzzleTable) -> dict[int, Line]:
    """With all that each would take from its stone."""
    puzzle, lines = model.puzzle, {}
    for place, step in model.pencilled.items():
        run = spent_on(Spent(place, puzzle.throws[place - 1], puzzle.takes(place, step - 1)))
        mark = tag("b.pencil", icon("pencil"), run, "↓" * (step > PEAK))
        lines[place] = words.saved(model, place), mark
    return lines


def _spent(model: PuzzleTable) -> dict[int, Line]:
    lines, saved = {}, model.pencilled
    for each in model.puzzle.spent:
        numbers = spent_on(each)
        name = _("{throw}, spent on {numbers}", throw=named(each.faces), numbers=numbers)
        lines[each.place] = name, tag("b", each.place in saved and icon("pencil"), numbers)
    return lines


def _making(model: PuzzleTable) -> dict[int, Line]:
    """How each throw makes the stone that is being looked at, unless it is saved for that."""
    puzzle, lines = model.puzzle, {}
    for place in model.making(model.looking_at):
        if model.pencilled.get(place) == model.looking_at:
            continue
        faces = puzzle.throws[place - 1]
        made = as_sum(puzzle.takes(place, model.looking_at - 1)[0], faces)
        lines[place] = f"{named(faces)}, {made}", tag("b", made)
    return lines


def _marks(model: PuzzleTable) -> dict[int, str]:
    if model.looking_at:
        return dict.fromkeys(model.making(model.looking_at), "makes")
    puzzle = model.puzzle
    marks = {} if model.tapped in puzzle.played else {model.tapped: "refused"}
    if wrong := model.shown_mistake(model.try_number):
        marks[wrong.place] = "wrong"
    elif model.hinted and not puzzle.winner:
        marks[puzzle.way_on[0]] = "hinted"
    return marks
