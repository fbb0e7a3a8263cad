"""For a teacher: a seed's throws on one page, and the numbers that they make on the next."""

from itertools import count

from app.core.effects import Screen
from app.paper.page import OtherThrows, Paper, PaperPage
from app.paper.view import printed_page, toolbar
from app.share.seeds import seed_form
from app.ui.dice import die
from app.ui.html import Child, Html, fill, join, tag
from app.ui.widgets import button
from threedice.dice import Faces, dice_from, key_of
from threedice.games.centennial.reading import COMBINATIONS, PEAK, first_of, makers
from threedice.links import write_link
from threedice.settings import read_settings
from threedice.text import N_, _

EXAMPLE = 1, 2, 4
_THROWS = 10
_NUMBERS = range(1, PEAK + 1)
_UNKNOWN: Faces = (0, 0, 0)  # until Python has read the seed


def _screen(model: PaperPage) -> Screen:
    throws = _different_throws(key_of(model.seed)) if model.seed else [_UNKNOWN] * _THROWS
    seed = tag("p.from-seed", fill(_("Seed {seed}"), seed=tag("bdi", model.seed)))
    questions = printed_page(
        _("Which numbers can this throw make?"),
        tag("p.blanks", tag("span", _("Name")), tag("span", _("Date"))),
        tag(
            "p",
            _(
                "Use one die, add any two, or add all three. "
                "Circle every number from 1 to 12 that you can make."
            ),
        ),
        tag("div.worked", tag("b", _("Example")), _throw(EXAMPLE, solved=True)),
        _list(throws, solved=False),
        seed,
    )
    answers = printed_page(_("Answers"), _list(throws, solved=bool(model.seed)), seed)
    form = seed_form(model.refusal, _("Use this seed"), model.seed)
    # It empties the field too, which would otherwise name a seed that is not the sheet's.
    other = button(
        _("Other throws"),
        OtherThrows(),
        off=not model.seed,
        id="other-throws",
        type="reset",
        form="seed-form",
    )
    return {
        "table": join(questions, answers),
        "controls": toolbar(model, other, under=form),
        "address": [write_link(model.game, read_settings(model.game.settings, {}), model.seed), ""],
    }


def _different_throws(key: int) -> list[Faces]:
    """The same dice in another order would be the same question, and the example's are none."""
    throws: dict[Faces, Faces] = {tuple(sorted(EXAMPLE)): EXAMPLE}
    stream = (dice_from(key, first, 3) for first in count(0, 3))
    while len(throws) <= _THROWS:
        faces = next(stream)
        throws.setdefault(tuple(sorted(faces)), faces)
    return list(throws.values())[1:]


def _list(throws: list[Faces], solved: bool) -> Html:
    return tag("ol.throws", (tag("li", _throw(faces, solved)) for faces in throws))


def _throw(faces: Faces, solved: bool) -> Child:
    made = {n: first_of(makers(faces)[n]) for n in _NUMBERS if solved and makers(faces)[n]}
    numbers = (tag("mark" if n in made else "span", n) for n in _NUMBERS)
    # A single die speaks for itself, except to a screen reader.
    ways = (
        tag("span.unseen" if n in faces else "span", _as_sum(faces, n, way))
        for n, way in made.items()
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
    N_("Ten throws of three dice to add up, with the answers on a second page."),
    _screen,
)
