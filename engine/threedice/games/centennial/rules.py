"""A turn of Centennial, read automatically or picked by hand."""

from __future__ import annotations

from typing import NamedTuple

from threedice.dice import Faces, checked_faces
from threedice.errors import ThreeDiceError, quoted
from threedice.games.centennial.reading import (
    ALL_FREE,
    COMBINATIONS,
    LEAVES,
    PICKS,
    Chain,
    Course,
    Steals,
    course_to,
    first_of,
    makers,
    read_throw,
)
from threedice.games.centennial.second_chance import CHOICES, KEEP, MOST_STEPS, Landed, choice_at
from threedice.seats import seating_of
from threedice.settings import Settings, Value
from threedice.text import N_, Phrase

DICE = 3
DONE = "done"  # the thrower has finished, or an opponent passes


class Took(NamedTuple):
    seat: int
    step: int  # counted from 1
    dice: tuple[int, ...]  # places in the throw, from 0
    steal: bool
    course: Course

    @property
    def number(self) -> int:
        return self.course[self.step - 1]

    @property
    def is_the_top(self) -> bool:
        return self.number == max(self.course)


class Stopped(NamedTuple):
    """With I’ll count, a seat said that it sees no more."""

    seat: int


class Overlooked(NamedTuple):
    """What a seat could have taken, when it took less."""

    seat: int
    missed: tuple[Took, ...]
    instead: bool  # it needed other dice from the start, so `missed` is the whole chain


Event = Took | Stopped | Overlooked


class Rules(NamedTuple):
    course: Course
    stealing: bool
    extra: bool
    manual: bool
    gentle: tuple[int, ...] = ()  # the seats of gentle computers
    skills: tuple[int, ...] = ()  # with Second chance, by seat


class Reading(NamedTuple):
    """A throw that people are still picking from."""

    faces: Faces
    strict: bool  # a switch made meanwhile waits for the next throw
    steps_before: int
    best: tuple[Took, ...]  # the most that the seat now asked could take
    free: int = ALL_FREE
    used: Chain = ()
    overlooked: tuple[Overlooked, ...] = ()  # held back, so as not to give a steal away


class Race(NamedTuple):
    rules: Rules
    strict: bool
    steps: tuple[int, ...]
    seat: int
    possible: tuple[int, ...]  # with I’ll count, the steps that each seat could have taken
    winner: int = 0
    chooser: int = 0
    reading: Reading | None = None
    landed: Landed | None = None  # with Second chance, from the first throw until the second
    kept: Faces = ()  # of that throw, once it is decided

    @property
    def dice(self) -> int:
        return DICE

    def position(self) -> dict[str, int | list[int]]:
        return {"steps": list(self.steps)}

    def needs(self, seat: int) -> int:
        return self.rules.course[self.steps[seat - 1]]

    def switch(self, name: str, value: Value) -> Race:
        return self._replace(strict=bool(value))

    def throw(self, faces: Faces) -> tuple[Race, tuple[Event, ...]]:
        faces = checked_faces(faces, DICE)
        if self.landed:
            return self._replace(landed=None, kept=())._count(faces, self.landed.strict)
        if not self.rules.skills:
            return self._count(faces, self.strict)
        course, steps = self.rules.course, self.steps[self.seat - 1]
        landed = Landed(faces, steps, course, self.strict)
        wins = steps + landed.prospect(KEEP).fewest == len(course)
        if wins and not self.rules.manual:  # with I’ll count, not asking would give the sum away
            return self._replace(landed=landed, kept=faces), ()
        return self._replace(landed=landed, chooser=self.seat), ()

    def if_kept(self) -> tuple[Took, ...]:
        """What the dice that have landed would give, unless people do their own counting."""
        events = self.throw(self.landed.faces)[1] if self.landed else ()
        return tuple(event for event in events if isinstance(event, Took))

    def _count(self, faces: Faces, strict: bool) -> tuple[Race, tuple[Event, ...]]:
        """The dice as they lie in the end."""
        chain, steals = self._read(faces, strict, ALL_FREE)
        before, takes = self.steps[self.seat - 1], self._counted(chain)
        if self.rules.manual:
            if self.seat in self.rules.gentle:
                takes = self._counted(self._first_for(self.seat, faces, ALL_FREE))
            return self._asking(self.seat, Reading(faces, strict, before, takes)), ()
        takes += tuple(self._take(thief, combination) for thief, combination in steals)
        race = self._after(takes)
        return race if race.winner else race._replace(seat=self._next(bool(chain))), takes

    def choices(self) -> tuple[str, ...]:
        """Dice to throw again; or the free combinations that make the number, and Done."""
        if self.landed:
            return CHOICES
        reading = self._reading()
        usable = self._usable(self.chooser, reading.faces, reading.free)
        return (*(pick for place, pick in enumerate(PICKS) if usable >> place & 1), DONE)

    def choose(self, choice: str) -> tuple[Race, tuple[Event, ...]]:
        if self.landed:
            return self._replace(chooser=0, kept=self.landed.kept(choice)), ()
        reading = self._reading()
        if choice == DONE:
            race, events = self._move_on(reading)
            return race, (Stopped(self.chooser), *events)
        combination = PICKS.index(choice)
        took = self._take(self.chooser, combination)
        reading = reading._replace(
            free=reading.free & LEAVES[reading.strict][combination],
            used=(*reading.used, combination),
        )
        race = self._after((took,))
        if race.winner:
            return race._replace(chooser=0, reading=None), (took, *reading.overlooked)
        if not took.steal:
            return race._replace(reading=reading), (took,)
        race, events = race._move_on(reading)
        return race, (took, *events)

    def automatic(self) -> str:
        if self.landed:
            return choice_at(self.rules.skills[self.seat - 1], self.landed)
        reading = self._reading()
        if self.chooser != self.seat:
            chain = self._steal_for(self.chooser, reading)
        elif self.seat in self.rules.gentle:
            chain = () if reading.used else self._first_for(self.seat, reading.faces, reading.free)
        else:
            chain, _ = self._read(reading.faces, reading.strict, reading.free)
        return PICKS[chain[0]] if chain else DONE

    def by_rolling(self) -> str:
        """For the next thrower, Roll is a pass."""
        if self.chooser == self.seat:
            return ""
        return DONE if self.chooser == self.up_next() else ""

    def up_next(self) -> int:
        """Who throws after the throw that is being read, as things stand."""
        return self._next(self.steps[self.seat - 1] > self._reading().steps_before)

    def why_not(self, choice: str) -> Phrase:
        if choice not in PICKS:
            picks, done, given = ", ".join(PICKS), KEEP if self.landed else DONE, quoted(choice)
            return N_("pick {picks} or {done}, not {given}", picks=picks, done=done, given=given)
        reading, needed = self._reading(), self.needs(self.chooser)
        dice = COMBINATIONS[PICKS.index(choice)]
        faces = [reading.faces[die] for die in dice]
        shown, made = " + ".join(map(str, faces)), sum(faces)
        if made != needed and len(faces) == 1:
            return N_("that die shows {made}, but {needed} is needed", made=made, needed=needed)
        if made != needed:
            return N_(
                "{sum} makes {made}, but {needed} is needed", sum=shown, made=made, needed=needed
            )
        if not reading.strict and len(faces) == 1:
            return N_(
                "that {sum} has already been used alone, and now counts only in sums", sum=shown
            )
        if not reading.strict:
            return N_("that {sum} has already been used in this throw", sum=shown)
        spent = {die for used in reading.used for die in COMBINATIONS[used]}
        face = reading.faces[min(spent.intersection(dice))]
        return N_("that {face} is already spent: each die counts once", face=face)

    def _reading(self) -> Reading:
        if self.reading is None:
            raise ThreeDiceError("there is no throw to pick from")
        return self.reading

    def _read(self, faces: Faces, strict: bool, free: int) -> tuple[Chain, Steals]:
        rules = self.rules
        return read_throw(faces, self.steps, self.seat, rules.course, strict, rules.stealing, free)

    def _counted(self, chain: Chain) -> tuple[Took, ...]:
        steps, course = enumerate(chain, self.steps[self.seat - 1] + 1), self.rules.course
        return tuple(Took(self.seat, step, COMBINATIONS[c], False, course) for step, c in steps)

    def _take(self, seat: int, combination: int) -> Took:
        step, dice = self.steps[seat - 1] + 1, COMBINATIONS[combination]
        return Took(seat, step, dice, seat != self.seat, self.rules.course)

    def _usable(self, seat: int, faces: Faces, free: int) -> int:
        return makers(faces)[self.needs(seat)] & free

    def _first_for(self, seat: int, faces: Faces, free: int) -> Chain:
        usable = self._usable(seat, faces, free)
        return (first_of(usable),) if usable else ()

    def _steal_for(self, seat: int, reading: Reading) -> Chain:
        if seat in self.rules.gentle:
            return ()
        return self._first_for(seat, reading.faces, reading.free)

    def _after(self, takes: tuple[Took, ...]) -> Race:
        steps = list(self.steps)
        for took in takes:
            steps[took.seat - 1] = took.step
        home = takes and takes[-1].step == len(self.rules.course)
        return self._replace(steps=tuple(steps), winner=takes[-1].seat if home else 0)

    def _next(self, gained: bool) -> int:
        return next_thrower(self.seat, len(self.steps), self.rules, gained)

    def _asking(self, seat: int, reading: Reading) -> Race:
        possible = list(self.possible)
        possible[seat - 1] += len(reading.best)
        return self._replace(chooser=seat, reading=reading, possible=tuple(possible))

    def _move_on(self, reading: Reading) -> tuple[Race, tuple[Event, ...]]:
        """The seat that was asked has finished: ask the next one, or end the turn."""
        if reading.best and self.steps[self.chooser - 1] < reading.best[-1].step:
            reading = reading._replace(overlooked=(*reading.overlooked, self._missed(reading)))
        asked = self.chooser % len(self.steps) + 1
        if self.rules.stealing and asked != self.seat:
            best = tuple(self._take(asked, c) for c in self._steal_for(asked, reading))
            return self._asking(asked, reading._replace(best=best)), ()
        return self._replace(seat=self.up_next(), chooser=0, reading=None), reading.overlooked

    def _missed(self, reading: Reading) -> Overlooked:
        if self.chooser != self.seat:
            return Overlooked(self.chooser, reading.best, False)
        onward = self._counted(self._read(reading.faces, reading.strict, reading.free)[0])
        instead = len(reading.used) + len(onward) < len(reading.best)
        return Overlooked(self.seat, reading.best if instead else onward, instead)


def next_thrower(seat: int, players: int, rules: Rules, gained: bool) -> int:
    return seat if gained and rules.extra else seat % players + 1


def start(settings: Settings) -> Race:
    course = course_to(int(settings["top"]), and_back=not settings["oneway"])
    stealing, extra, manual = (bool(settings[name]) for name in ("steal", "extra", "manual"))
    seating = seating_of(settings)
    gentle = seating.computers if settings["gentle"] else ()
    skills = (int(settings["skill"]) if w == "computer" else MOST_STEPS for w in seating.played_by)
    rules = Rules(course, stealing, extra, manual, gentle, tuple(skills) * int(settings["reroll"]))
    nothing = (0,) * int(settings["players"])
    return Race(rules, bool(settings["strict"]), nothing, int(settings["first"]), nothing)
