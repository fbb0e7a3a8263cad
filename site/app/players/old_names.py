"""Reads versions 1 and 2, in which a person was a row in a list of names.

A save or a win of those versions is read with a stand-in for each row. `People.former` keeps who
was in each row when the list was migrated, so that they can be filled in at any later time.
"""

import re

from app.players.people import CHAIRS, ELSEWHERE, People, Person, Persons, called
from app.storage.checked_json import Json, checksum, count, field, typed, versioned
from threedice.names import clean_name
from threedice.seats import Seating

_ROW = "place"  # begins a stand-in's id, which is stored
_ALONE = 0  # stands for the row of whoever played alone
_ROWS = range(1, CHAIRS + 1)


def read_people(value: object) -> People:
    """Of any version. Those of an old one still need `on_device`."""
    document = versioned(value)
    return People.read(document) if field(document, "version", int) > 2 else _from_lists(document)


def _from_lists(document: Json) -> People:
    def names(key: str) -> list[str]:
        listed = field({"used": [], **document}, key, list)[:CHAIRS]
        return [clean_name(typed(name, str, key)) for name in listed] + [""] * (CHAIRS + 1)

    (lone, *computers), named = names("cpu"), names("device")
    at = {row: Person(str(row), named[row - 1]) for row in _ROWS}
    if not any(named):
        at[1] = Person("1", lone)
    line = tuple(at[row] for row in _order(document))
    at[_ALONE] = line[0] if line[0].name == lone else called(lone, line) or Person("0", lone)
    used = [name for name in names("used") if name and not called(name, at.values())]
    return People(
        line=line,
        computers=tuple(Person.computer(n, computers[n - 1]) for n in _ROWS),
        alone=at[_ALONE],
        away=tuple(Person(f"u{n}", name) for n, name in enumerate(used)),
        former={f"{_ROW}{row}": p for row, p in at.items() if p.name or row == _ALONE},
        made=CHAIRS,
    )


def _order(document: Json) -> list[int]:
    rows = (count(row, "order") for row in typed(document.get("order", []), list, "order"))
    return [row for row in dict.fromkeys((*rows, *_ROWS)) if row in _ROWS]


def on_device(people: People, device: str) -> People:
    """Gives those from an old list, or from none, ids that no other device has."""
    if people.device:
        return people

    def from_here(person: Person) -> Person:
        return person._replace(id=device + person.id)

    return people._replace(
        device=device,
        line=tuple(map(from_here, people.line)),
        alone=people.alone and from_here(people.alone),
        away=tuple(map(from_here, people.away)),
        former={row: from_here(person) for row, person in people.former.items()},
    ).tidied()


def seated_in(save: Json, seating: Seating) -> Persons:
    rows = iter(_order(save) if seating.shared else [_ALONE])
    persons = {seat: Person(f"{_ROW}{next(rows)}") for seat in seating.people}
    persons |= {seat: Person.computer(n) for n, seat in enumerate(seating.computers, 1)}
    return tuple(persons.get(seat, ELSEWHERE) for seat in range(1, len(seating.played_by) + 1))


def winner_of(win: Json) -> tuple[Person, int]:
    """With the number in their default name. A win might have had only a name, in English."""
    name, row = clean_name(field(win, "name", str)), count(win.get("seat", 0), "seat")
    if not row and (default := re.fullmatch("(Player|CPU) ([0-9]{1,2})", name)):
        row = int(default[2]) + CHAIRS * (default[1] == "CPU")
    if row in _ROWS:
        return Person(f"{_ROW}{row}"), row
    if row - CHAIRS in _ROWS:
        return Person.computer(row - CHAIRS), row - CHAIRS
    return Person(_ROW, name), 1


def has_stand_ins(persons: Persons) -> bool:
    return any(person.id.startswith(_ROW) for person in persons)


def filled_in(persons: Persons, people: People) -> Persons:
    def whoever(person: Person) -> Person:
        if (row := person.id.removeprefix(_ROW)) == person.id:
            return person
        if not row:
            known = called(person.name, (*people.former.values(), *people.everyone))
            return known or person._replace(id=checksum(person.name))
        unnamed = Person(people.device + ("1" if row == str(_ALONE) else row))
        return people.former.get(person.id, unnamed)

    return tuple(map(whoever, persons))
