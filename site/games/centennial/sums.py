"""Numbers that were taken, as sums beside their dice, and the sums that would make a number."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from app.ui.dice import die
from app.ui.html import Html, join, tag
from app.ui.widgets import percent, token
from threedice.dice import FACES, Faces
from threedice.games.centennial.figures import throws_making
from threedice.games.centennial.rules import Took
from threedice.games.centennial.words import as_sum
from threedice.text import _, cached_in_each_language


def added(faces: Iterable[int]) -> Html:
    return Html("+".join(map(die, faces)))


def pictured(took: Took, faces: Faces, named: bool = False, bare: bool = False) -> Html:
    """Its dice, and the number that they make in the colour of whoever took it.

    A thief who is not `named` beside it gets a token.
    """
    dice = not bare and [added(faces[at] for at in took.dice), "="]
    number = tag("b", took.steal and not named and token(took.seat), took.number)
    return tag("span.sum", dice, number, data_seat=took.seat)


def taken(takes: Sequence[Took], faces: Faces, room: int, least: int) -> Html:
    """For a seat's row, which has `room` characters, or `least` on the narrowest phones."""
    wide, narrow = _taken(takes, faces, room), _taken(takes, faces, least)
    return wide if wide == narrow else join(tag("span.wide", wide), tag("span.narrow", narrow))


def _taken(takes: Sequence[Took], faces: Faces, room: int) -> Html:
    """In about `room` characters: as sums if they fit, else as numbers, else shorter still."""
    sums = [(took, as_sum(took, faces)) for took in takes]
    numbers = [(took, str(took.number)) for took in takes]
    counted = [took for took in takes if not took.steal]
    shortest = numbers
    if len(counted) > 2:
        shortest = [
            (counted[0], f"{counted[0].number}…{counted[-1].number}"),
            *numbers[len(counted) :],
        ]
    tokens = [(took, "" if took.steal else text) for took, text in shortest]
    while len(tokens) > 1 and _width(tokens) > room:
        tokens.pop()  # the log has them all
    fitting = (each for each in (sums, numbers, shortest) if _width(each) <= room)
    chosen, word = next(fitting, tokens), _("steal:")
    chips = [_chip(took.seat, took.steal, text) for took, text in chosen]
    if len(counted) < len(chosen) and _width(chosen) + len(word) <= room:
        chips.insert(len(counted), tag("small", word))
    return join(chips)


def _width(chips: list[tuple[Took, str]]) -> float:
    return sum(len(text) + 1.6 + 1.3 * took.steal for took, text in chips)


@lru_cache(maxsize=256)
def _chip(seat: int, steal: bool, text: str) -> Html:
    return tag("b", steal and token(seat), text, data_seat=seat)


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
