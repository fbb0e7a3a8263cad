"""One race on one hill, with each answer that its children have given."""

from __future__ import annotations

import re
from typing import NamedTuple

from app.players.people import Names, read_names
from app.storage.checked_json import Json, count, field, impossible, typed
from threedice.dice import clean_seed
from threedice.names import as_read

HILLS = range(1, 7)
NUMBERS = range(1, 13)
NOT_THERE = 0  # in place of the number, where the dice did not make it
_EARNED = re.compile(r"([0-9a-f]{1,14})([!:])((?:[0-9abc][+-]|\.\.)*+)")

Dice = tuple[int, str]  # a hill and a seed


class Answer(NamedTuple):
    seat: int
    number: int
    star: bool  # it was right at the first try

    def spelled(self) -> str:
        return f"{self.seat}{self.number:x}{'+' if self.star else '-'}"


class Earned(NamedTuple):
    """What one child has from one hill and seed."""

    answers: str = ""  # each a number and + or -, or two dots if it is in an old sum
    finished: bool = False
    at: int = 0

    @classmethod
    def read(cls, value: object) -> Earned:
        if not (found := _EARNED.fullmatch(typed(value, str, "stars"))):
            raise impossible("stars", value)
        return cls(found[3], found[2] == "!", int(found[1], 16))

    def spelled(self) -> str:
        return f"{self.at:x}{'!' if self.finished else ':'}{self.answers}"

    @property
    def stars(self) -> int:
        return self.answers.count("+")

    def merged_with(self, other: Earned) -> Earned:
        """Of two copies, the one with more stars."""
        both = self._filled_in_from(other), other._filled_in_from(self)
        best = max(both, key=lambda each: (each.stars, len(each.answers), each))
        return best._replace(finished=self.finished or other.finished)

    def _filled_in_from(self, other: Earned) -> Earned:
        """The other may have the first answers that this lacks."""
        first = other.answers[: self.answers.count(".")]
        return self._replace(answers=first + self.answers[len(first) :]) if first else self


class Climb(NamedTuple):
    seed: str
    hill: int
    children: Names  # by seat; one alone races a computer
    turns: int = 0  # throws that have been made
    answers: str = ""  # each as it is `spelled`
    misses: int = 0  # at the question that is open
    finished: bool = False
    before: tuple[Earned, ...] = ()  # by seat, if a child had climbed with these dice already
    at: int = 0  # when it last changed
    practice: tuple[int, ...] = ()  # if it is a short climb on these numbers, and not the hill
    plain_dice: bool = False  # it was begun before the dice were picked

    @classmethod
    def read(cls, value: object) -> Climb:
        document = typed(value, dict, "climbs")
        hill, misses, at = (count(document.get(name), name) for name in ("hill", "misses", "at"))
        children = read_names(document, "children")
        before = tuple(map(Earned.read, typed(document.get("before", []), list, "before")))
        answers, seed = field(document, "answers", str), clean_seed(field(document, "seed", str))
        practice = tuple(
            count(n, "practice") for n in typed(document.get("practice", []), list, "practice")
        )
        checks = {
            "seed": seed,
            "hill": hill in HILLS,
            "children": len(children) in (1, 2),
            "before": len(before) in (0, len(children)),
            "practice": all(n in NUMBERS for n in practice),
            "answers": re.fullmatch(f"([1{len(children)}][0-9abc][+-])*", answers),
        }
        for name, is_possible in checks.items():
            if not is_possible:
                raise impossible(name, document[name])
        # Version 3 kept a game's history, of which only the count of rolls is needed.
        moves = typed(document.get("entries", ""), str, "entries")
        turns = count(document.get("turns", moves.count("r")), "turns")
        finished, plain = bool(document.get("finished")), bool(moves or document.get("plain_dice"))
        return cls(
            seed, hill, children, turns, answers, misses, finished, before, at, practice, plain
        )

    def as_json(self) -> Json:
        return {**self._asdict(), "before": [each.spelled() for each in self.before]}

    @property
    def dice(self) -> Dice:
        return self.hill, self.seed

    @property
    def answered(self) -> int:
        return len(self.answers) // 3

    @property
    def how_far(self) -> tuple[int, int, int]:
        """It only grows, and alike on any device."""
        return self.answered, self.turns, self.misses

    def is_of(self, children: Names) -> bool:
        return [*map(as_read, self.children)] == [*map(as_read, children)]

    def goes_on_from(self, other: Climb) -> bool:
        """Or is where that one is."""
        same = (
            self.dice == other.dice and self.before == other.before and self.is_of(other.children)
        )
        history = self.plain_dice == other.plain_dice and self.answers.startswith(other.answers)
        return same and history and self.how_far >= other.how_far

    def answers_of(self, seat: int) -> list[Answer]:
        found = re.findall("(.)(.)(.)", self.answers)
        each = (Answer(int(who), int(number, 16), mark == "+") for who, number, mark in found)
        return [answer for answer in each if answer.seat == seat]

    def stars_of(self, seat: int) -> int:
        return sum(answer.star for answer in self.answers_of(seat))

    def earned(self, seat: int) -> Earned:
        """Dice that have been seen cannot score afresh, so a child's first answers stand."""
        before = self.before[seat - 1] if self.before else Earned()
        answers = "".join(re.findall(f"{seat}(.[+-])", self.answers))
        answers = before.answers + answers[len(before.answers) :]
        finishes_the_hill = self.finished and not self.practice
        return before if before.finished else Earned(answers, finishes_the_hill, self.at)
