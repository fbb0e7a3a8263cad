"""The names on this device: the people in their order, the computers, and those used before.

`device` lists the people. `cpu` lists one person and then the computers. That person is the first
of the people, and an edit writes both places; stored names that differ there stay until then.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from app.formats.checked_json import Document, field, typed, versioned
from threedice.names import as_read, clean_name
from threedice.seats import Seating, seating_of
from threedice.versions import VERSION

_MODES = ("cpu", "device")
_MOST_SEATS = 20
_MOST_USED = 20
# Everyone whom a device can name, in one row.
_EVERYONE = seating_of({"players": 2 * _MOST_SEATS, "people": _MOST_SEATS})


def place_of(seating: Seating, seat: int) -> int:
    """In `ChosenNames.everyone`, from 1. It stays the same when the table grows."""
    return _MOST_SEATS + seating.computers.index(seat) + 1 if seating.is_computer(seat) else seat


def seat_at(seating: Seating, place: int) -> int:
    """0 for someone who is not at this table."""
    seats = range(1, len(seating.played_by) + 1)
    return next((seat for seat in seats if place_of(seating, seat) == place), 0)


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

    @classmethod
    def read(cls, value: object) -> ChosenNames:
        document = {"used": [], **versioned(value)}

        def names(key: str, most: int) -> tuple[str, ...]:
            return tuple(clean_name(typed(n, str, key)) for n in field(document, key, list)[:most])

        return cls({m: names(m, _MOST_SEATS) for m in _MODES}, _once(names("used", _MOST_USED)))

    def document(self) -> Document:
        return {"version": VERSION, **self.by_mode, **({"used": self.used} if self.used else {})}

    @property
    def people(self) -> tuple[str, ...]:
        alone, (first, *rest) = self._alone, self.by_mode["device"] or ("",)
        return (first or ("" if alone in rest else alone), *rest)

    @property
    def _alone(self) -> str:
        return _padded(self.by_mode["cpu"], 1)[0]

    def chosen(self, seating: Seating) -> tuple[str, ...]:
        """One for each seat."""
        people = self.people if seating.shared or not self._alone else (self._alone,)
        computers = _padded(self.by_mode["cpu"][1:], len(seating.computers))
        return _padded(people, len(seating.people)) + computers

    def everyone(self) -> list[str]:
        chosen = self.chosen(_EVERYONE)
        return [name or _EVERYONE.default_name(place) for place, name in enumerate(chosen, 1)]

    def away(self, seating: Seating) -> list[str]:
        """People who have been named here, and are not at this table."""
        here = set(map(as_read, self.chosen(seating)))
        known = _once((*self.people, self._alone, *self.used))
        return [name for name in known if as_read(name) not in here]

    def with_people(self, people: Sequence[str]) -> ChosenNames:
        cpu = (people[0], *self.by_mode["cpu"][1:])
        return self._replace(by_mode={"cpu": cpu, "device": tuple(people[:_MOST_SEATS])})

    def in_order(self, seats: int) -> list[str]:
        """All the people, and empty names up to that many."""
        return list(_padded(self.people, max(seats, len(self.people))))

    def renamed(self, seating: Seating, seat: int, name: str) -> ChosenNames:
        if seat == 1:
            return self.with_people([name, *self.people[1:]])
        if seating.is_computer(seat):
            return self.holding({**self.by_seat(), ("cpu", seat - len(seating.people)): name})
        return self.holding({**self.by_seat(), ("device", seat - 1): name})

    def remembering(self, earlier: ChosenNames) -> ChosenNames:
        known = (*self.people, *earlier.people, earlier._alone, *self.used)
        return self._replace(used=()).also_used(known)

    def also_used(self, names: Iterable[str]) -> ChosenNames:
        return self._replace(used=_once((*self.used, *names))[:_MOST_USED])

    def only(self, seating: Seating) -> ChosenNames:
        """Without those who are away."""
        return self.with_people(self.chosen(seating)[: len(seating.people)])._replace(used=())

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
        return ChosenNames(lists, self.used).also_used(other.used)
