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
def look_for(number: int) -> str:
    if number == 1:
        return _("Look for a 1.")
    if number in FACES:
        return _("Look for a {number}, or dice that add up to {number}.", number=number)
    pair = ways_with(number, 2)[-1]
    return _("Look for dice that add up to {number}, like {sum}.", number=number, sum=pair)


def chance_of(number: int) -> str:
    """That one throw makes it."""
    return percent(throws_making(number) / 216)
