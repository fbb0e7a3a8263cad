"""The names on this device: the people, the order they sit in, the computers, and old names.

A person keeps one place in the `device` list wherever they sit, so wins and saves point at places.
`cpu` lists whoever plays alone, and then the computers.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from app.formats.checked_json import Document, count, field, typed, versioned
from threedice.names import as_read, clean_name
from threedice.seats import Seating, seating_of
from threedice.text import _
from threedice.versions import VERSION

_MODES = ("cpu", "device")
_MOST_SEATS = 20
_MOST_USED = 20
_PLACES = tuple(range(1, _MOST_SEATS + 1))
# Everyone whom a device can name, in one row.
_EVERYONE = seating_of({"players": 2 * _MOST_SEATS, "people": _MOST_SEATS})


def read_order(document: Document) -> tuple[int, ...]:
    places = (count(place, "order") for place in typed(document.get("order", []), list, "order"))
    return tuple(dict.fromkeys(place for place in places if place in _PLACES))


def _padded(names: Sequence[str], length: int) -> tuple[str, ...]:
    return (*names, *[""] * length)[:length]


def _once(names: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for name in filter(None, names):
        first.setdefault(as_read(name), name)
    return tuple(first.values())


class ChosenNames(NamedTuple):
    by_mode: Mapping[str, tuple[str, ...]] = dict.fromkeys(_MODES, ())  # empty: the default name
    used: tuple[str, ...] = ()  # by people, the latest first
    order: tuple[int, ...] = _PLACES  # every place, from seat 1 on

    @classmethod
    def read(cls, value: object) -> ChosenNames:
        document = {"used": [], **versioned(value)}

        def names(key: str, most: int) -> tuple[str, ...]:
            return tuple(clean_name(typed(n, str, key)) for n in field(document, key, list)[:most])

        read = cls({m: names(m, _MOST_SEATS) for m in _MODES}, _once(names("used", _MOST_USED)))
        return read.led_by(read_order(document))

    def document(self) -> Document:
        optional = {"used": self.used, "order": self.order != _PLACES and self.order}
        return {"version": VERSION, **self.by_mode, **{k: v for k, v in optional.items() if v}}

    @property
    def people(self) -> tuple[str, ...]:
        """By place. Until any is named, the first is whoever plays alone."""
        people = self.by_mode["device"]
        return _padded(people if any(people) else (self.alone,), _MOST_SEATS)

    @property
    def alone(self) -> str:
        return _padded(self.by_mode["cpu"], 1)[0]

    def chosen(self, seating: Seating) -> tuple[str, ...]:
        """One for each seat."""
        if seating.friends:  # whose names are on their own phones
            here = iter(self.chosen(seating.without_friends))
            return tuple("" if who == "friend" else next(here) for who in seating.played_by)
        people = self.people
        seated = [people[place - 1] for place in self.order[: len(seating.people)]]
        computers = _padded(self.by_mode["cpu"][1:], len(seating.computers))
        return (*(seated if seating.shared else [self.alone]), *computers)

    def places(self, seating: Seating) -> tuple[int, ...]:
        """Of each seat, in `everyone`."""
        computers = range(_MOST_SEATS + 1, _MOST_SEATS + len(seating.computers) + 1)
        return (*self.order[: len(seating.people)], *computers)

    def everyone(self) -> list[str]:
        """As wins are stored, so a default name is English whoever reads: see `as_shown`."""
        chosen = self._replace(order=_PLACES).chosen(_EVERYONE)
        return [name or str(_EVERYONE.unnamed(place)) for place, name in enumerate(chosen, 1)]

    def as_shown(self, name: str) -> str:
        """A name from `everyone`, in the reader's language unless it was typed here."""
        if name in (*self.by_seat().values(), *self.used):
            return name
        defaults = map(_EVERYONE.unnamed, range(1, 2 * _MOST_SEATS + 1))
        return next((_(default) for default in defaults if default == name), name)

    def away(self, seating: Seating) -> list[str]:
        """People who have been named here, and are not at this table."""
        here = set(map(as_read, self.chosen(seating)))
        known = _once((*self.people, self.alone, *self.used))
        return [name for name in known if as_read(name) not in here]

    def waiting(self, seating: Seating, name: str) -> int:
        """The place of someone of that name who is not at this table, or 0."""
        people, away = self.people, self.order[len(seating.people) :]
        return next((place for place in away if as_read(people[place - 1]) == as_read(name)), 0)

    def led_by(self, places: Iterable[int]) -> ChosenNames:
        return self._replace(order=tuple(dict.fromkeys((*places, *self.order))))

    def reordered(self, places: Iterable[int]) -> ChosenNames:
        """As `led_by`, and someone new in seat 1 is the one who plays alone."""
        after = self.led_by(places)
        first = after.order[0]
        if first == self.order[0]:
            return after
        return after.with_person(first, self.people[first - 1], alone=True)

    def with_person(self, place: int, name: str, alone: bool = False) -> ChosenNames:
        people = {("device", i): each for i, each in enumerate(self.people) if each}
        named = {("device", place - 1): name, **({("cpu", 0): name} if alone else {})}
        return self.holding(self.by_seat() | people | named)

    def renamed(self, seating: Seating, seat: int, name: str, earlier: ChosenNames) -> ChosenNames:
        """`earlier` is from before the typing, as a half-typed name may be anybody's."""
        if seating.is_computer(seat):
            return self.holding({**self.by_seat(), ("cpu", seat - len(seating.people)): name})
        place = self.order[seat - 1]
        plays_alone = seat == 1 and earlier.people[place - 1] == earlier.alone
        if seating.shared or plays_alone:
            return self.with_person(place, name, plays_alone)
        return self.holding({**self.by_seat(), ("cpu", 0): name})

    def recognising(self, seating: Seating, earlier: ChosenNames) -> ChosenNames:
        """To type the name of someone who is away seats them, and renames nobody."""
        names = self
        typed_in = zip(seating.people, self.chosen(seating), earlier.chosen(seating), strict=False)
        for seat, name, was in typed_in:
            if name not in ("", was) and (theirs := names.waiting(seating, name)):
                place = names.order[seat - 1]
                names = names.with_person(place, earlier.people[place - 1])
                changed = {place: theirs, theirs: place}
                names = names.with_person(theirs, name).reordered(
                    changed.get(each, each) for each in names.order
                )
        return names

    def taking_over(self, was: Seating, now: Seating, typed_in: Container[str]) -> ChosenNames:
        """A name typed at a computer's seat stays there when a person with no name takes it."""
        names, computers = self, list(self.by_mode["cpu"][1:])
        for seat in reversed(was.computers):
            name = self.chosen(was)[seat - 1]
            if seat in now.people and name in typed_in and not self.chosen(now)[seat - 1]:
                names = names.with_person(self.order[seat - 1], name)
                del computers[seat - len(was.people) - 1]
        return names._replace(by_mode={**names.by_mode, "cpu": (names.alone, *computers)})

    def remembering(self, earlier: ChosenNames) -> ChosenNames:
        known = (*self.people, *earlier.people, earlier.alone, *self.used)
        return self._replace(used=()).also_used(known)

    def also_used(self, names: Iterable[str]) -> ChosenNames:
        return self._replace(used=_once((*self.used, *names))[:_MOST_USED])

    def only(self, seating: Seating) -> ChosenNames:
        """Without those who are away."""
        here = self.chosen(seating)
        kept = {("device", self.order[seat - 1] - 1): here[seat - 1] for seat in seating.people}
        computers = {key: name for key, name in self.by_seat().items() if key[0] == "cpu"}
        return self.holding({**computers, **kept, ("cpu", 0): here[0]})._replace(used=())

    def by_seat(self) -> dict[tuple[str, int], str]:
        return {(m, i): name for m in _MODES for i, name in enumerate(self.by_mode[m]) if name}

    def holding(self, by_seat: Mapping[tuple[str, int], str]) -> ChosenNames:
        """Those names instead, at no fewer seats."""
        seats = {mode: len(self.by_mode[mode]) for mode in _MODES}
        for mode, seat in by_seat:
            seats[mode] = max(seats[mode], seat + 1)
        lists = {m: tuple(by_seat.get((m, i), "") for i in range(seats[m])) for m in _MODES}
        return self._replace(by_mode=lists)

    def merged(self, other: ChosenNames) -> ChosenNames:
        pairs = {m: zip_longest(self.by_mode[m], other.by_mode[m], fillvalue="") for m in _MODES}
        lists = {m: tuple(mine or theirs for mine, theirs in pairs[m]) for m in _MODES}
        order = self.order if any(self.by_mode["device"]) else other.order
        return ChosenNames(lists, self.used, order).also_used(other.used)
