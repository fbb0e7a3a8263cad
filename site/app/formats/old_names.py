"""Reads versions 1 and 2, in which a person was a place in a list of names.

A save or a win of those versions is read with a stand-in for each place. `People.former` keeps who
was at each place when the list was migrated, so that they can be filled in at any later time.
"""

import re

from app.formats.checked_json import Document, checksum, count, field, typed, versioned
from app.formats.people import CHAIRS, ELSEWHERE, People, Person, Persons, called
from threedice.names import clean_name
from threedice.seats import Seating

_PLACE = "place"
_ALONE = 0  # stands for the place of whoever played alone
_PLACES = range(1, CHAIRS + 1)


def read_people(value: object) -> People:
    """Of any version. Those of an old one still need `on_device`."""
    document = versioned(value)
    return People.read(document) if field(document, "version", int) > 2 else _from_lists(document)


def _from_lists(document: Document) -> People:
    def names(key: str) -> list[str]:
        listed = field({"used": [], **document}, key, list)[:CHAIRS]
        return [clean_name(typed(name, str, key)) for name in listed] + [""] * (CHAIRS + 1)

    (lone, *computers), named = names("cpu"), names("device")
    at = {place: Person(str(place), named[place - 1]) for place in _PLACES}
    if not any(named):
        at[1] = Person("1", lone)
    line = tuple(at[place] for place in _order(document))
    at[_ALONE] = line[0] if line[0].name == lone else called(lone, line) or Person("0", lone)
    used = [name for name in names("used") if name and not called(name, at.values())]
    return People(
        line=line,
        computers=tuple(Person.computer(n, computers[n - 1]) for n in _PLACES),
        alone=at[_ALONE],
        away=tuple(Person(f"u{n}", name) for n, name in enumerate(used)),
        former={f"{_PLACE}{place}": p for place, p in at.items() if p.name or place == _ALONE},
        made=CHAIRS,
    )


def _order(document: Document) -> list[int]:
    places = (count(place, "order") for place in typed(document.get("order", []), list, "order"))
    return [place for place in dict.fromkeys((*places, *_PLACES)) if place in _PLACES]


def on_device(people: People, device: str) -> People:
    """Gives those from an old list, or from none, ids that no other device has."""
    if people.device:
        return people

    def own(person: Person) -> Person:
        return person._replace(id=device + person.id)

    return people._replace(
        device=device,
        line=tuple(map(own, people.line)),
        alone=people.alone and own(people.alone),
        away=tuple(map(own, people.away)),
        former={place: own(person) for place, person in people.former.items()},
    ).tidied()


def seated_in(save: Document, seating: Seating) -> Persons:
    places = iter(_order(save) if seating.shared else [_ALONE])
    return tuple(
        Person(f"{_PLACE}{next(places)}")
        if who == "person"
        else Person.computer(seating.computers.index(seat) + 1)
        if who == "computer"
        else ELSEWHERE
        for seat, who in enumerate(seating.played_by, 1)
    )


def winner_of(win: Document) -> tuple[Person, int]:
    """With the number in their default name. A win might have had only a name, in English."""
    name, place = clean_name(field(win, "name", str)), count(win.get("seat", 0), "seat")
    if not place and (default := re.fullmatch("(Player|CPU) ([0-9]{1,2})", name)):
        place = int(default[2]) + CHAIRS * (default[1] == "CPU")
    if place in _PLACES:
        return Person(f"{_PLACE}{place}"), place
    if place - CHAIRS in _PLACES:
        return Person.computer(place - CHAIRS), place - CHAIRS
    return Person(_PLACE, name), 1


def has_stand_ins(persons: Persons) -> bool:
    return any(person.id.startswith(_PLACE) for person in persons)


def filled_in(persons: Persons, people: People) -> Persons:
    def whoever(person: Person) -> Person:
        if (place := person.id.removeprefix(_PLACE)) == person.id:
            return person
        if not place:
            known = called(person.name, (*people.former.values(), *people.everyone))
            return known or person._replace(id=checksum(person.name))
        unnamed = Person(people.device + ("1" if place == str(_ALONE) else place))
        return people.former.get(person.id, unnamed)

    return tuple(map(whoever, persons))
