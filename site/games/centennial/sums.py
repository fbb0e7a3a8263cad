"""Numbers that were taken, as sums, and the sums that would make a number."""

from functools import lru_cache
from itertools import combinations_with_replacement

from app.ui.html import Html, tag
from app.ui.widgets import percent
from threedice.dice import FACES, Faces
from threedice.games.centennial.figures import throws_making
from threedice.games.centennial.rules import Took
from threedice.games.centennial.words import as_sum
from threedice.text import _, cached_in_each_language


@lru_cache(maxsize=64)
def sum_chip(took: Took, faces: Faces) -> Html:
    """Such as 2+3=5, in the colour of whoever took it."""
    return tag("b.sum", as_sum(took, faces), data_seat=took.seat, data_stolen=took.steal)


def number_chip(took: Took) -> Html:
    return tag("b.sum", took.number, data_seat=took.seat, data_stolen=took.steal)


def ways_with(number: int, dice: int) -> list[str]:
    sets = combinations_with_replacement(FACES, dice)
    return ["+".join(map(str, faces)) for faces in sets if sum(faces) == number]


@cached_in_each_language
def ways(number: int) -> str:
    """Such as “2+6, 3+5, 4+4, or all three”."""
    if number == 1:
        return _("a die that shows 1")
    single = [_("one die")] if number in FACES else []
    three = [_("all three")] if ways_with(number, 3) else []
    *most, last = *single, *ways_with(number, 2), *three
    return _("{most}, or {last}", most=", ".join(most), last=last)


def chance_of(number: int) -> str:
    """That one throw makes it."""
    return percent(throws_making(number) / 216)
