"""What one child's climbs add up to. It has the same size after any number of them."""

from __future__ import annotations

import re
from typing import NamedTuple

from app.learn.climb import HILLS, Climb
from app.storage.checked_json import Json, count, counts, field, impossible, typed

_NUMBERS = range(13)  # with `NOT_THERE`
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
    def of(cls, climb: Climb, seat: int) -> Progress:
        latest = [""] * len(_NUMBERS)
        for answer in climb.answers_of(seat, since=climb.counted):
            latest[answer.number] += "+" if answer.star else "-"
        stars = tuple("".join(latest).count("+") * (hill == climb.hill) for hill in HILLS)
        return cls(stars, frozenset([climb.hill] * climb.finished), tuple(latest))

    def then(self, later: Progress) -> Progress:
        return Progress(
            tuple(a + b for a, b in zip(self.stars, later.stars, strict=True)),
            self.finished | later.finished,
            tuple((a + b)[-LATEST:] for a, b in zip(self.latest, later.latest, strict=True)),
        )

    @property
    def next_hill(self) -> int:
        return min(max(self.finished, default=0) + 1, HILLS[-1])

    def score(self, number: int) -> tuple[int, int]:
        """Of the latest answers: those right at the first try, and all."""
        return self.latest[number].count("+"), len(self.latest[number])
