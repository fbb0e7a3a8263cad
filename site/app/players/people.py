"""The people whom this device knows, and the computers.

Saves and wins hold a person's id, with the name that they had then. So a game keeps its people on
any device, and someone who is forgotten here still has a name in it.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from app.storage.checked_json import Json, count, field, identifier, impossible, typed
from app.ui.pawn import LOOKS
from threedice.names import as_read, clean_name
from threedice.seats import Seating
from threedice.versions import VERSION

CHAIRS = 20
_MOST_AWAY = 20
_COMPUTER = "cpu"  # with its number, a computer's id on every device


class Person(NamedTuple):
    id: str
    name: str = ""  # empty: called after the seat

    @classmethod
    def read(cls, value: object, where: str) -> Person:
        pair = [typed(text, str, where) for text in typed(value, list, where)]
        if len(pair) != 2:
            raise impossible(where, value)
        return cls(pair[0] and identifier(pair[0], where), clean_name(pair[1]))

    @classmethod
    def computer(cls, number: int, name: str = "") -> Person:
        return cls(f"{_COMPUTER}{number}", name)

    @property
    def is_computer(self) -> bool:
        return self.id.startswith(_COMPUTER)


class Typed(NamedTuple):
    """A name's field as it stands, with any spaces that the name itself will not keep."""

    text: str
    same_person: bool = False  # as had the name before


Persons = tuple[Person, ...]
ELSEWHERE = Person("")  # a friend, who is known only to their own phone
_COMPUTERS = tuple(Person.computer(number) for number in range(1, CHAIRS + 1))


def read_persons(value: object, where: str) -> Persons:
    return tuple(Person.read(each, where) for each in typed(value, list, where))


def read_typed(document: Json) -> dict[int, Typed]:
    fields = [typed(each, dict, "typed") for each in field(document, "typed", list)]
    return {
        count(each.get("seat"), "seat"): Typed(field(each, "text", str), bool(each.get("same")))
        for each in fields
    }


def _once(persons: Iterable[Person]) -> Persons:
    first: dict[str, Person] = {}
    for person in persons:
        first.setdefault(person.id, person)
    return tuple(first.values())


def called(name: str, persons: Iterable[Person]) -> Person | None:
    return next((p for p in persons if p.name and as_read(p.name) == as_read(name)), None)


class People(NamedTuple):
    device: str = ""  # begins the ids that are made here
    line: Persons = ()  # a new table seats the first so many
    computers: Persons = _COMPUTERS  # likewise
    alone: Person | None = None  # who plays alone, if that is not the first in line
    away: Persons = ()  # others who have played here, the latest first
    same: Mapping[str, str] = {}  # other ids of people with names, as from another device
    # Who a seat without a name turned out to be. Another device may have found otherwise.
    named: Mapping[str, str] = {}
    former: Mapping[str, Person] = {}  # see old_names.py
    made: int = 0  # ids
    looks: Mapping[str, int] = {}  # by id, of those who have picked a pawn or changed chairs
    signature: str | None = None  # the name that was last given for a link

    @classmethod
    def read(cls, document: Json) -> People:
        line, computers, alone, away = (
            read_persons(document.get(name), name)
            for name in ("line", "computers", "alone", "away")
        )

        def ids(name: str) -> dict[str, str]:
            pairs = field(document, name, dict).items()
            return {identifier(a, name): identifier(b, name) for a, b in pairs}

        same, named = ids("same"), ids("named")
        former, signature = field(document, "former", dict), document.get("signature")
        looks = typed(document.get("looks", {}), dict, "looks")
        if any(count(look, "looks") not in LOOKS for look in looks.values()):
            raise impossible("looks", looks)
        people = cls(
            identifier(document.get("device"), "device")[:16],
            line,
            _once((*(each for each in computers if each.is_computer), *_COMPUTERS)),
            next(iter(alone), None),
            away,
            same,
            named,
            {row: Person.read(person, "former") for row, person in former.items()},
            count(document.get("made"), "made"),
            looks,
            None if signature is None else clean_name(typed(signature, str, "signature")),
        )
        return people.tidied()

    def as_json(self) -> Json:
        return {"version": VERSION, **self._asdict(), "alone": [self.alone] if self.alone else []}

    @property
    def everyone(self) -> Persons:
        return _once((*self.line, *filter(None, [self.alone]), *self.away))

    @property
    def lone_player(self) -> Person:
        return self.alone or next(iter(self.line), ELSEWHERE)

    def today(self, persons: Iterable[Person]) -> Persons:
        """Those of a save or a win, as they are known now."""
        known = {person.id: person for person in (*self.everyone, *self.computers)}

        def now(person: Person) -> Person:
            id = self.named.get(person.id, person.id)
            return known.get(id := self.same.get(id, id), person._replace(id=id))

        return tuple(map(now, persons))

    def at(self, seating: Seating, began: Persons = ()) -> Persons:
        """One for each seat: those who began the game, or else those who are next."""
        if began:
            return self.today(began)
        queues = {
            "person": iter(self.line if seating.shared else [self.lone_player]),
            "computer": iter(self.computers),
            "friend": iter(()),
        }
        return tuple(next(queues[who], ELSEWHERE) for who in seating.played_by)

    def others(self, seated: Persons) -> list[Person]:
        """Who has a name and could join this table."""
        found: list[Person] = []
        for person in self.everyone:
            if person.name and not called(person.name, (*seated, *found)):
                found.append(person)
        return found

    def seating_first(self, seated: Iterable[Person]) -> People:
        """The next game is for these, in this order."""
        here = self.today(each for each in seated if each.id and not each.is_computer)
        if len(here) != 1:
            return self._lined_up((*here, *self.line), self.alone)
        first, (one,) = self.line[0], here
        if one == first or not (first.name or one in self.line):
            return self._lined_up((one, *self.line[1:]), None)
        return self._lined_up(self.line, one) if one.name else self

    def replacing(self, changes: Mapping[Person, Person]) -> People:
        """Or renaming. Nobody else moves, and nor does anyone whom another tab has renamed."""
        coming = {person.id for person in changes.values()}
        going = (p for p in self.everyone if p in changes and p.id not in coming)

        def instead(person: Person) -> Person:
            if person in changes:
                return changes[person]
            return next(going, person) if person.id in coming else person

        inherited = {new.id: self.looks[p.id] for p, new in changes.items() if p.id in self.looks}
        return self._replace(
            looks={**inherited, **self.looks},
            line=tuple(map(instead, self.line)),
            computers=tuple(changes.get(each, each) for each in self.computers),
            alone=self.alone and changes.get(self.alone, self.alone),
            away=(*(each for each in changes.values() if not each.is_computer), *self.everyone),
        ).tidied()

    def recognising(self, person: Person, known: Person) -> People:
        """Their chair, games and wins go to `known`."""
        if self.today([person]) != (person,):  # another tab was first
            return self
        after, kind = self.replacing({person: known}), self.same if person.name else self.named
        ids = {id: known.id if to == person.id else to for id, to in kind.items()}
        ids[person.id] = known.id
        line, away = (tuple(p for p in ps if p != person) for ps in (after.line, after.away))
        after = after._replace(same=ids) if person.name else after._replace(named=ids)
        return after._replace(line=line, away=away).tidied()

    def without(self, leaving: Person) -> People:
        return self._lined_up(tuple(p for p in self.line if p.id != leaving.id), self.alone)

    def taking_over(self, seat: int, computer: Person, id: str) -> People:
        """A computer's name stays on its seat when a person with none is to sit there."""
        chair = self.line[seat - 1]
        if chair.name or not computer.name or called(computer.name, self.line[:seat]):
            return self
        person = called(computer.name, self.everyone) or Person(id, computer.name)
        computers = sorted(self.computers, key=lambda each: each.id == computer.id)
        return self.replacing({chair: person})._replace(computers=tuple(computers))

    def wearing(self, looks: Mapping[str, int]) -> People:
        return self._replace(looks={**self.looks, **looks}).tidied()

    def only(self, seated: Persons) -> People:
        ids = {person.id for person in seated}
        line = tuple(person for person in self.line if person.id in ids or not person.name)
        return self._replace(line=line, alone=None, away=()).tidied().seating_first(seated)

    def _lined_up(self, line: Persons, alone: Person | None) -> People:
        """Whoever is no longer in the line is away."""
        return self._replace(line=line, alone=alone, away=self.everyone).tidied()

    def tidied(self) -> People:
        """Everybody once, and somebody for each chair."""
        line = _once(person for person in self.line if person.id and not person.is_computer)
        made = self.made + max(0, CHAIRS - len(line))
        line += tuple(Person(f"{self.device}{n + 1}") for n in range(self.made, made))
        alone = self.alone if self.alone and self.alone.id != line[0].id else None
        seated = {person.id for person in (*line[:CHAIRS], alone or ELSEWHERE)}
        away = (p for p in _once((*line[CHAIRS:], *self.away)) if p.name and p.id not in seated)
        tidy = self._replace(
            line=line[:CHAIRS], alone=alone, away=tuple(away)[:_MOST_AWAY], made=made
        )
        known = {person.id for person in (*tidy.everyone, *tidy.computers)} if self.looks else ()
        return tidy._replace(looks={id: look for id, look in self.looks.items() if id in known})
