"""Routes side by side: each throw in the order played, with what it was spent on."""

from app.ui.dice import die
from app.ui.html import Child, Html, tag
from threedice.dice import Faces
from threedice.games.centennial.puzzle.rules import Puzzle, Spent
from threedice.games.centennial.puzzle.words import named, spent_on


def three_dice(faces: Faces) -> Html:
    return tag("span.three", map(die, faces), role="img", aria_label=named(faces))


def route(title: str, puzzle: Puzzle, wrong: Spent | None = None, under: Child = None) -> Html:
    rows = (
        tag("li", three_dice(each.faces), tag("s" if each == wrong else "b", spent_on(each)))
        for each in puzzle.spent
    )
    return tag("div.route", tag("h3", title), tag("ol", rows), under)
