"""One race on one hill, with each answer that its children have given."""

from __future__ import annotations

import re
from typing import NamedTuple

from app.players.people import Persons, read_persons
from app.storage.checked_json import Json, count, field, impossible, typed
from threedice.dice import clean_seed

HILLS = range(1, 7)
NOT_THERE = 0  # in place of the number, where the dice did not make it


class Answer(NamedTuple):
    seat: int
    number: int
    star: bool  # it was right at the first try

    def spelled(self) -> str:
        return f"{self.seat}{self.number:x}{'+' if self.star else '-'}"


class Climb(NamedTuple):
    seed: str
    hill: int
    children: Persons  # by seat; one alone races a computer
    entries: str = ""  # the match's history
    answers: str = ""  # each as it is `spelled`
    misses: int = 0  # at the question that is open
    finished: bool = False
    counted: int = 0  # how many of its first answers an earlier copy of it counts
    at: int = 0  # when it last changed

    @classmethod
    def read(cls, value: object) -> Climb:
        document = typed(value, dict, "climbs")
        hill, misses, counted, at = (
            count(document.get(name), name) for name in ("hill", "misses", "counted", "at")
        )
        children = read_persons(document.get("children"), "children")
        answers, seed = field(document, "answers", str), clean_seed(field(document, "seed", str))
        checks = {
            "seed": seed,
            "hill": hill in HILLS,
            "children": len(children) in (1, 2),
            "answers": re.fullmatch(f"([1{len(children)}][0-9abc][+-])*", answers),
        }
        for name, is_possible in checks.items():
            if not is_possible:
                raise impossible(name, document[name])
        entries, finished = field(document, "entries", str), bool(document.get("finished"))
        return cls(seed, hill, children, entries, answers, misses, finished, counted, at)

    def as_json(self) -> Json:
        return self._asdict()

    @property
    def answered(self) -> int:
        return len(self.answers) // 3

    @property
    def how_far(self) -> tuple[int, int]:
        """It only grows, and alike on any device, as every step that the dice hold is taken."""
        return self.entries.count(" "), self.misses

    def is_copy_of(self, other: Climb) -> bool:
        return self[:3] == other[:3]

    def answers_of(self, seat: int, since: int = 0) -> list[Answer]:
        found = re.findall("(.)(.)(.)", self.answers[3 * since :])
        each = (Answer(int(who), int(number, 16), mark == "+") for who, number, mark in found)
        return [answer for answer in each if answer.seat == seat]

    def stars_of(self, seat: int) -> int:
        return sum(answer.star for answer in self.answers_of(seat))
