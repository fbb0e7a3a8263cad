"""The people whom this device knows, and who sits where. A person is their name."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from app.storage.checked_json import Json, count, field, impossible, typed
from app.ui.pawn import LOOKS
from threedice.names import LONGEST_NAME, as_read, clean_name, name_length
from threedice.seats import Seating
from threedice.versions import VERSION

Names = tuple[str, ...]  # an empty one is nobody


class Person(NamedTuple):
    """Whoever has a seat. A friend, who is known only to their own phone, has no number."""

    name: str = ""
    number: int = 0  # among the people or the computers, as in Player 2
    is_computer: bool = False

    @property
    def key(self) -> str:
        """What a pawn or a win belongs to. No name is read with a space in it."""
        return "cpu " * self.is_computer + (as_read(self.name) or f"seat {self.number}")


class Typed(NamedTuple):
    """A name's field as it stands, with any spaces that the name itself will not keep."""

    text: str
    same_person: bool = False  # as had the name before
    joins: str = ""  # the known name that stood in the field when the player said so


Persons = tuple[Person, ...]


def read_name(value: object, where: str) -> str:
    """Version 3 stored an id before it."""
    is_pair = isinstance(value, list) and len(value) == 2
    return clean_name(typed(typed(value, list, where)[1] if is_pair else value, str, where))


def read_names(document: Json, name: str) -> Names:
    return tuple(read_name(each, name) for each in field(document, name, list))


def read_typed(document: Json) -> dict[int, Typed]:
    fields = [
        {"joins": "", **typed(each, dict, "typed")} for each in field(document, "typed", list)
    ]
    return {
        count(each.get("seat"), "seat"): Typed(
            field(each, "text", str), bool(each.get("same")), field(each, "joins", str)
        )
        for each in fields
    }


def spelling_in(name: str, names: Iterable[str]) -> str:
    """As it is spelled among these, or empty."""
    return next((each for each in names if each and as_read(each) == as_read(name)), "")


def told_apart(name: str, taken: Collection[str]) -> str:
    """A second Sam is Sam 2."""
    free, number = name, 1
    while spelling_in(free, taken):
        number += 1
        while name_length(f"{name} {number}") > LONGEST_NAME:
            name = name[:-1]
        free = clean_name(f"{name} {number}")
    return free


def respelled(names: Names, old: str, new: str) -> Names:
    return tuple(new if as_read(each) == as_read(old) else each for each in names)


def with_name(names: Names, number: int, name: str) -> Names:
    """In the place of that number, from 1."""
    return (*(names + ("",) * number)[: number - 1], name, *names[number:])


def in_front(first: Names, line: Names) -> Names:
    """Whoever loses their place to these moves back."""
    rest = (n for i, n in enumerate(line) if (not spelling_in(n, first) if n else i >= len(first)))
    return (*first, *rest)


class People(NamedTuple):
    everyone: Names = ()
    line: Names = ()  # a new table seats the first so many
    computers: Names = ()  # likewise
    alone: str | None = None  # who plays alone, if that is not the first in line
    looks: Mapping[str, int] = {}  # by `Person.key`, of those who have picked or changed chairs
    signature: str = ""  # the name that was last given for a link

    @classmethod
    def read(cls, document: Json) -> People:
        looks, alone = field(document, "looks", dict), document.get("alone")
        if any(count(look, "looks") not in LOOKS for look in looks.values()):
            raise impossible("looks", looks)
        return cls(
            read_names(document, "everyone"),
            read_names(document, "line"),
            read_names(document, "computers"),
            None if alone is None else read_name(alone, "alone"),
            looks,
            read_name(document.get("signature"), "signature"),
        ).with_known()

    def as_json(self) -> Json:
        return {"version": VERSION, **self._asdict()}

    @property
    def lone_player(self) -> str:
        return next(iter(self.line), "") if self.alone is None else self.alone

    def at(self, seating: Seating, in_the_save: Names = ()) -> Persons:
        """One for each seat: those who began the game, or else those who are next."""
        line = self.line if seating.shared else (self.lone_player,)
        persons = {}
        for seats, names in (seating.people, line), (seating.computers, self.computers):
            for number, seat in enumerate(seats, 1):
                name = "".join(in_the_save[seat - 1 : seat] or names[number - 1 : number])
                persons[seat] = Person(name, number, seating.is_computer(seat))
        return tuple(persons.get(seat, Person()) for seat in range(1, len(seating.played_by) + 1))

    def others(self, seated: Persons) -> list[str]:
        """Who could join this table."""
        return [name for name in self.everyone if not spelling_in(name, (p.name for p in seated))]

    def with_first_in_line(self, seated: Persons) -> People:
        """The next game is for these, in this order. One alone takes nobody's place in line."""
        names = people_among(seated)
        if len(names) > 1:
            return self._replace(line=in_front(names, self.line)).with_known()
        if not (names[0] and (any(self.line[:1]) or spelling_in(names[0], self.line))):
            return self.with_seats_changed(("",), names) if names[0] else self
        return self._replace(alone=names[0]).with_known()

    def with_seats_changed(self, before: Names, after: Names) -> People:
        """At one table. Someone who comes from further back changes places with one who goes."""
        if len(before) == 1 and before[0] != next(iter(self.line), ""):
            return self._replace(alone=after[0]).with_known()
        going = (name for name in before if not spelling_in(name, after))
        rest = (next(going, "") if spelling_in(n, after) else n for n in self.line[len(before) :])
        alone = self.alone if len(before) > 1 else None
        return self._replace(line=(*after, *rest), alone=alone).with_known()

    def renamed(self, old: str, new: str) -> People:
        """With no new name they are removed."""
        looks = dict(self.looks)
        if (look := looks.pop(as_read(old), None)) and new:
            looks.setdefault(as_read(new), look)
        everyone, line = respelled(self.everyone, old, new), respelled(self.line, old, new)
        alone = (new or None) if self.alone and spelling_in(old, [self.alone]) else self.alone
        signature = new if new and spelling_in(old, [self.signature]) else self.signature
        return People(everyone, line, self.computers, alone, looks, signature).with_known()

    def with_looks(self, looks: Mapping[str, int]) -> People:
        return self._replace(looks={**self.looks, **looks})

    def with_known(self, *more: str) -> People:
        """Everybody once, in the spelling that came first."""
        names = (*self.everyone, *self.line, self.alone or "", *more)
        known = {as_read(name): name for name in reversed(names) if name}
        line = tuple("" if spelling_in(n, self.line[:i]) else n for i, n in enumerate(self.line))
        return self._replace(
            everyone=tuple(known[key] for key in sorted(known)),
            line=_to_the_last_name(line),
            computers=_to_the_last_name(self.computers),
            alone=None if self.alone == next(iter(line), "") else self.alone,
        )


def _to_the_last_name(names: Names) -> Names:
    return names[: max((number for number, name in enumerate(names, 1) if name), default=0)]


def people_among(persons: Iterable[Person]) -> Names:
    """Those at this device."""
    return tuple(each.name for each in persons if each.number and not each.is_computer)
