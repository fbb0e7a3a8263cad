"""For a teacher: a seed's throws to add up, and the numbers that they make."""

from itertools import count

from app.core.effects import Screen
from app.paper.page import ANSWERS, Paper, PaperPage
from app.paper.view import exercises
from app.ui.dice import die
from app.ui.html import Child, Html, tag
from threedice.dice import Faces, dice_from, key_of
from threedice.games.centennial import TOP
from threedice.games.centennial.reading import COMBINATIONS, first_of, makers
from threedice.text import N_, _

EXAMPLE = 1, 2, 4
_THROWS = 10
_UNKNOWN: Faces = (0, 0, 0)  # until Python has read the seed


def _screen(model: PaperPage) -> Screen:
    throws = _different_throws(key_of(model.seed)) if model.seed else [_UNKNOWN] * _THROWS
    top = int(model.settings[TOP.name])
    about = _(
        "Use one die, add any two, or add all three. "
        "Circle every number from 1 to {top} that you can make.",
        top=top,
    )
    worked = tag("div.worked", tag("b", _("Example")), _throw(EXAMPLE, top, solved=True))
    questions = tag("p", about), worked, _list(throws, top, solved=False)
    answers = _list(throws, top, solved=bool(model.seed))
    return exercises(model, _("Which numbers can this throw make?"), questions, answers)


def _different_throws(key: int) -> list[Faces]:
    """The same dice in another order would be the same question, and the example's are none."""
    throws: dict[Faces, Faces] = {tuple(sorted(EXAMPLE)): EXAMPLE}
    stream = (dice_from(key, first, 3) for first in count(0, 3))
    while len(throws) <= _THROWS:
        faces = next(stream)
        throws.setdefault(tuple(sorted(faces)), faces)
    return list(throws.values())[1:]


def _list(throws: list[Faces], top: int, solved: bool) -> Html:
    return tag("ol.throws", (tag("li", _throw(faces, top, solved)) for faces in throws))


def _throw(faces: Faces, top: int, solved: bool) -> Child:
    asked = range(1, top + 1)
    found = {n: first_of(makers(faces)[n]) for n in asked if solved and makers(faces)[n]}
    numbers = (tag("mark" if n in found else "span", n) for n in asked)
    # A single die speaks for itself, except to a screen reader.
    ways = (
        tag("span.unseen" if n in faces else "span", _as_sum(faces, n, way))
        for n, way in found.items()
    )
    return [
        tag("span.three", map(die, faces)),
        tag("span.numbers", numbers, aria_hidden=solved or None),
        solved and tag("span.sums", ways),
    ]


def _as_sum(faces: Faces, number: int, combination: int) -> str:
    added = [str(faces[place]) for place in COMBINATIONS[combination]]
    return f"{'+'.join(added)}={number}" if len(added) > 1 else str(number)


WORKSHEET = Paper(
    "worksheet",
    N_("Worksheet to print"),
    N_("Ten throws of three dice to add up, with or without the answers."),
    (TOP._replace(label=N_("Numbers up to")), ANSWERS),
    fresh={ANSWERS.name: 0},
    screen=_screen,
)
