"""Which pawn each seat has. A pawn goes with its person, to any chair and either game."""

from collections.abc import Mapping
from functools import lru_cache

from app.players.people import People, Person, Persons
from app.ui.html import NOTHING, Html, tag
from app.ui.pawn import LOOKS
from threedice.seats import Rival, Seating

Looks = tuple[int, ...]  # by seat, from 0 for whoever has left
USUAL_LOOKS: Looks = (0, *LOOKS)


def looks_at(seated: Persons, chosen: Mapping[str, int]) -> Looks:
    """No two alike. Empty chairs get one too, as a friend's pawn may race beside the seats."""
    if not chosen:
        return USUAL_LOOKS
    everyone = (*seated, *[Person()] * len(LOOKS))
    wishes = [(seat, chosen.get(p.key)) for seat, p in zip(LOOKS, everyone, strict=False)]
    usual = [(seat, seat) for seat in LOOKS[: len(seated)]]
    looks = {0: 0}
    for seat, look in (*wishes, *usual, *((seat, look) for seat in LOOKS for look in LOOKS)):
        if look and seat not in looks and look not in looks.values():
            looks[seat] = look
    return tuple(looks[seat] for seat in USUAL_LOOKS)


def with_rival(looks: Looks, seating: Seating) -> Looks:
    """A rival's pawn is its own, and is never stored or swapped."""
    if not (rival := seating.rival):
        return looks
    return (*looks[: seating.rivals_seat], look_of_rival(rival), *looks[seating.rivals_seat + 1 :])


def look_of_rival(rival: Rival) -> int:
    return LOOKS[-1] + rival.level


@lru_cache(maxsize=8)
def seat_colours(looks: Looks) -> Html:
    """Gives all that is marked with a seat the colour of that seat's pawn."""
    rules = "".join(
        f'[data-seat="{seat}"]{{--seat:var(--look-{look})}}'
        for seat, look in enumerate(looks)
        if look != seat
    )
    return tag("style", Html(rules)) if rules else NOTHING


def look_of(people: People, name: str) -> int:
    """The pawn that they have in Who's playing, for wherever they are seen without a table."""
    line = people.line[: len(LOOKS)]
    names = line if name and name in line else (name,)
    seated = tuple(Person(each, number) for number, each in enumerate(names, 1))
    return looks_at(seated, people.looks)[names.index(name) + 1]
