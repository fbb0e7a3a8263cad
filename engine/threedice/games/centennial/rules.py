"""A turn of Centennial, read automatically or picked by hand."""

from __future__ import annotations

from typing import NamedTuple

from threedice.dice import Faces, checked_faces
from threedice.errors import ThreeDiceError, quoted
from threedice.game import Events
from threedice.games.centennial.reading import (
    ALL_FREE,
    COMBINATIONS,
    COURSE,
    LEAVES,
    PEAK,
    Chain,
    Steals,
    first_of,
    makers,
    read_throw,
)
from threedice.settings import Settings, Value

DONE = "done"  # the thrower has finished, or an opponent passes
PICKS = tuple("".join("abc"[die] for die in dice) for dice in COMBINATIONS)


class Took(NamedTuple):
    seat: int
    step: int  # counted from 1
    dice: tuple[int, ...]  # places in the throw, from 0
    steal: bool

    @property
    def number(self) -> int:
        return COURSE[self.step - 1]


class Stopped(NamedTuple):
    """In Read it yourself, a seat said Done or passed."""

    seat: int


class Overlooked(NamedTuple):
    """What a seat could have taken, when it took less."""

    seat: int
    missed: tuple[Took, ...]
    instead: bool  # it needed other dice from the start, so `missed` is the whole chain


class Rules(NamedTuple):
    length: int
    stealing: bool
    extra: bool
    manual: bool


class Reading(NamedTuple):
    """A throw that people are still picking from."""

    faces: Faces
    strict: bool  # a switch made meanwhile waits for the next throw
    steps_before: int
    best: tuple[Took, ...]  # the most that the seat now asked could take
    free: int = ALL_FREE
    used: Chain = ()
    overlooked: tuple[Overlooked, ...] = ()  # held back, so as not to give a steal away


class Table(NamedTuple):
    rules: Rules
    strict: bool
    steps: tuple[int, ...]
    seat: int
    possible: tuple[int, ...]  # in Read it yourself, the steps that each seat could have taken
    winner: int = 0
    chooser: int = 0
    reading: Reading | None = None

    @property
    def dice(self) -> int:
        return 3

    def position(self) -> dict[str, int | list[int]]:
        return {"steps": list(self.steps)}

    def needs(self, seat: int) -> int:
        return COURSE[self.steps[seat - 1]]

    def switch(self, name: str, value: Value) -> Table:
        return self._replace(strict=bool(value))

    def throw(self, faces: Faces) -> tuple[Table, Events]:
        faces = checked_faces(faces, 3)
        chain, steals = self._read(faces, self.strict, ALL_FREE)
        before, takes = self.steps[self.seat - 1], self._counted(chain)
        if self.rules.manual:
            return self._asking(self.seat, Reading(faces, self.strict, before, takes)), ()
        takes += tuple(self._take(thief, combination) for thief, combination in steals)
        table = self._after(takes)
        return table if table.winner else table._replace(seat=self._next(bool(chain))), takes

    def choose(self, choice: str) -> tuple[Table, Events]:
        reading = self._reading()
        if choice == DONE:
            table, events = self._move_on(reading)
            return table, (Stopped(self.chooser), *events)
        combination = self._checked_pick(choice, reading)
        took = self._take(self.chooser, combination)
        reading = reading._replace(
            free=reading.free & LEAVES[reading.strict][combination],
            used=(*reading.used, combination),
        )
        table = self._after((took,))
        if table.winner:
            return table._replace(chooser=0, reading=None), (took, *reading.overlooked)
        if not took.steal:
            return table._replace(reading=reading), (took,)
        table, events = table._move_on(reading)
        return table, (took, *events)

    def automatic(self) -> str:
        reading = self._reading()
        if self.chooser == self.seat:
            chain, _ = self._read(reading.faces, reading.strict, reading.free)
        else:
            chain = self._steal_for(self.chooser, reading)
        return PICKS[chain[0]] if chain else DONE

    def by_rolling(self) -> str:
        """For the next thrower, Roll is a pass."""
        if self.chooser == self.seat:
            return ""
        return DONE if self.chooser == self._next(self._gained(self._reading())) else ""

    def _reading(self) -> Reading:
        if self.reading is None:
            raise ThreeDiceError("there is no throw to pick from")
        return self.reading

    def _read(self, faces: Faces, strict: bool, free: int) -> tuple[Chain, Steals]:
        rules = self.rules
        return read_throw(faces, self.steps, self.seat, rules.length, strict, rules.stealing, free)

    def _counted(self, chain: Chain) -> tuple[Took, ...]:
        steps = enumerate(chain, self.steps[self.seat - 1] + 1)
        return tuple(Took(self.seat, step, COMBINATIONS[c], False) for step, c in steps)

    def _take(self, seat: int, combination: int) -> Took:
        return Took(seat, self.steps[seat - 1] + 1, COMBINATIONS[combination], seat != self.seat)

    def _steal_for(self, seat: int, reading: Reading) -> Chain:
        usable = makers(reading.faces)[self.needs(seat)] & reading.free
        return (first_of(usable),) if usable else ()

    def _after(self, takes: tuple[Took, ...]) -> Table:
        steps = list(self.steps)
        for took in takes:
            steps[took.seat - 1] = took.step
        home = takes and takes[-1].step == self.rules.length
        return self._replace(steps=tuple(steps), winner=takes[-1].seat if home else 0)

    def _gained(self, reading: Reading) -> bool:
        return self.steps[self.seat - 1] > reading.steps_before

    def _next(self, gained: bool) -> int:
        return next_thrower(self.seat, len(self.steps), self.rules, gained)

    def _asking(self, seat: int, reading: Reading) -> Table:
        possible = list(self.possible)
        possible[seat - 1] += len(reading.best)
        return self._replace(chooser=seat, reading=reading, possible=tuple(possible))

    def _move_on(self, reading: Reading) -> tuple[Table, Events]:
        """The seat that was asked has finished: ask the next one, or end the turn."""
        if reading.best and self.steps[self.chooser - 1] < reading.best[-1].step:
            reading = reading._replace(overlooked=(*reading.overlooked, self._missed(reading)))
        asked = self.chooser % len(self.steps) + 1
        if self.rules.stealing and asked != self.seat:
            best = tuple(self._take(asked, c) for c in self._steal_for(asked, reading))
            return self._asking(asked, reading._replace(best=best)), ()
        seat = self._next(self._gained(reading))
        return self._replace(seat=seat, chooser=0, reading=None), reading.overlooked

    def _missed(self, reading: Reading) -> Overlooked:
        if self.chooser != self.seat:
            return Overlooked(self.chooser, reading.best, False)
        onward = self._counted(self._read(reading.faces, reading.strict, reading.free)[0])
        instead = len(reading.used) + len(onward) < len(reading.best)
        return Overlooked(self.seat, reading.best if instead else onward, instead)

    def _checked_pick(self, choice: str, reading: Reading) -> int:
        if choice not in PICKS:
            raise ThreeDiceError(f"pick {', '.join(PICKS)} or {DONE}, not {quoted(choice)}")
        combination = PICKS.index(choice)
        faces = [reading.faces[die] for die in COMBINATIONS[combination]]
        shown, needed = " + ".join(map(str, faces)), self.needs(self.chooser)
        if sum(faces) != needed:
            makes = f"{shown} makes" if len(faces) > 1 else "that die shows"
            raise ThreeDiceError(f"{makes} {sum(faces)}, but {needed} is needed")
        if reading.free >> combination & 1:
            return combination
        if not reading.strict:
            raise ThreeDiceError(f"that {shown} has already been used in this throw")
        spent = {die for used in reading.used for die in COMBINATIONS[used]}
        face = reading.faces[min(spent.intersection(COMBINATIONS[combination]))]
        raise ThreeDiceError(f"that {face} is already spent: each die counts once")


def next_thrower(seat: int, players: int, rules: Rules, gained: bool) -> int:
    return seat if gained and rules.extra else seat % players + 1


def start(settings: Settings) -> Table:
    length = PEAK if settings["oneway"] else len(COURSE)
    rules = Rules(
        length, bool(settings["steal"]), bool(settings["extra"]), bool(settings["manual"])
    )
    nothing = (0,) * int(settings["players"])
    return Table(rules, bool(settings["strict"]), nothing, int(settings["first"]), nothing)
