"""What one child's climbs add up to. It has the same size after any number of them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from app.learn.climb import HILLS, NOT_THERE, NUMBERS, Dice, Earned
from app.storage.checked_json import Json, count, counts, field, impossible, typed

_NUMBERS = NOT_THERE, *NUMBERS
LATEST = 10  # answers for each number: older ones say little about a child who is learning


class Progress(NamedTuple):
    stars: tuple[int, ...] = (0,) * len(HILLS)  # by hill
    finished: frozenset[int] = frozenset()  # hills, won or lost
    latest: tuple[str, ...] = ("",) * len(_NUMBERS)  # by number: + for a star, and else -

    @classmethod
    def read(cls, document: Json) -> Progress:
        finished = frozenset(count(hill, "finished") for hill in field(document, "finished", list))
        latest = tuple(typed(marks, str, "latest") for marks in field(document, "latest", list))
        if not finished.issubset(HILLS):
            raise impossible("finished", sorted(finished))
        if len(latest) != len(_NUMBERS) or not re.fullmatch("[+-]*", "".join(latest)):
            raise impossible("latest", latest)
        return cls(counts(document.get("stars"), len(HILLS), "stars"), finished, latest)

    def as_json(self) -> Json:
        return {**self._asdict(), "finished": sorted(self.finished)}

    @classmethod
    def of(cls, climbs: Mapping[Dice, Earned]) -> Progress:
        stars, latest = [0] * len(HILLS), list[str]()
        for (hill, _seed), earned in climbs.items():
            stars[hill - 1] += earned.stars
        answers = "".join(each.answers for each in sorted(climbs.values(), key=lambda e: e.at))
        for number in _NUMBERS:
            latest.append("".join(re.findall(f"{number:x}([+-])", answers)[-LATEST:]))
        finished = frozenset(hill for (hill, _seed), earned in climbs.items() if earned.finished)
        return cls(tuple(stars), finished, tuple(latest))

    def plus_later(self, later: Progress) -> Progress:
        return Progress(
            tuple(a + b for a, b in zip(self.stars, later.stars, strict=True)),
            self.finished | later.finished,
            tuple((a + b)[-LATEST:] for a, b in zip(self.latest, later.latest, strict=True)),
        )

    def score(self, number: int) -> tuple[int, int]:
        """Of the latest answers: those right at the first try, and all."""
        return self.latest[number].count("+"), len(self.latest[number])
