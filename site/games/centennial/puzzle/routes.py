"""A route: each throw in the order played, with what it was spent on."""

from app.ui.dice import die
from app.ui.html import Html, tag
from threedice.dice import Faces
from threedice.games.centennial.puzzle.rules import Puzzle, Spent
from threedice.games.centennial.puzzle.words import named, spent_on


def three_dice(faces: Faces) -> Html:
    return tag("span.three", map(die, faces), role="img", aria_label=named(faces))


def route(
    puzzle: Puzzle, key: Spent | None = None, wrong: Spent | None = None, alike: int = 0
) -> Html:
    """The first `alike` throws were another try's too."""
    throws = (
        tag(
            "li",
            three_dice(each.faces),
            tag("s" if each == wrong else "b", spent_on(each)),
            data_key_throw=each == key,
            data_alike=turn < alike,
        )
        for turn, each in enumerate(puzzle.spent)
    )
    return tag("ol.route", throws)
