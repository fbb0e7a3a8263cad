"""What stars earn in Learn to add. A pawn wears all that it has, so they are drawn not to clash."""

from functools import cache
from typing import NamedTuple

from app.ui.html import Html, tag
from threedice.text import N_, Phrase


class Prize(NamedTuple):
    stars: int
    name: Phrase
    won: Phrase
    shapes: tuple[tuple[str, str], ...]  # each a path on the pawn, and its colour
    box: str  # of its picture alone
    behind: bool = True  # the pawn


PRIZES = (
    Prize(
        10,
        N_("A balloon"),
        N_("A balloon for you!"),
        (
            ("M-1 18q-1 14 10 27q-11-13-10-27", "none"),
            ("M-1-1c11 0 9 15 1 18l1.5 3h-5l1.5-3c-8-3-10-18 1-18z", "#ff5a4e"),
            ("M-5 7q0-4 3.5-4.5z", "#fff"),
        ),
        "-15 -3 28 28",
    ),
    Prize(
        30,
        N_("A scarf"),
        N_("A scarf for you!"),
        (
            ("M27 34q6-1 11 2l6 9-6 4q-3-9-11-10z", "#3fd6c5"),
            ("m37 35.5 3 3.8-5.5 3.5-3-2.5zm5.5 7.2 1.5 2.3-6 4-1.2-2.8z", "#fff"),
            ("M10 30.5q10 6 20 0l1 6q-11 6-22 0z", "#3fd6c5"),
            ("m14 32.5 4 1-.5 6-4-1zm8 1 4-1 .5 6-4 1z", "#fff"),
        ),
        "7 20 39 39",
        behind=False,
    ),
    Prize(
        55,
        N_("A magic wand"),
        N_("A magic wand for you!"),
        (
            ("M30 45l10-26 2 .8-10 26z", "#8b5a31"),
            (
                "m43 7 1.5 5.5 5.5 1.5-4.7 3.2.3 5.8-4.6-3.5-5.4 2 1.9-5.4-3.6-4.5 5.8-.1z",
                "#ffe14d",
            ),
        ),
        "24 5 32 32",
    ),
    Prize(
        90,
        N_("A cape"),
        N_("A cape for you!"),
        (("M13 32Q2 40-3 55q7-3 11 1h24q4-4 11-1Q38 40 27 32q-7 5-14 0z", "#cf3a2d"),),
        "-5 19 50 50",
    ),
    Prize(
        140,
        N_("Wings"),
        N_("Wings for you!"),
        (
            (
                "M18 40Q6 36-9 21q-3 8 4 12-3 5 5 7 0 6 18 4z"
                "M22 40q12-4 27-19 3 8-4 12 3 5-5 7 0 6-18 4z",
                "#fff",
            ),
        ),
        "-12 2 64 64",
    ),
)


def prizes_for(stars: int) -> int:
    """How many of them, from the first."""
    return sum(stars >= prize.stars for prize in PRIZES)


def _painted(prize: Prize) -> Html:
    return tag("g.prize", (tag("path", d=path, fill=colour) for path, colour in prize.shapes))


def worn(prizes: int, behind: bool) -> list[Html]:
    """The larger ones come later, and so go further back."""
    return [_painted(each) for each in reversed(PRIZES[:prizes]) if each.behind == behind]


@cache
def prize_picture(prize: Prize) -> Html:
    return tag("svg.prize-picture", _painted(prize), viewBox=prize.box, aria_hidden=True)
