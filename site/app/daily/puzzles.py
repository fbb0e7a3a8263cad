"""The tries at each puzzle, a daily or not. None of this needs a puzzle to be dealt."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from app.core.device import Day
from app.storage.checked_json import Json, count, field, impossible, typed, versioned
from app.storage.document import Document
from threedice.dailies import day_of_puzzle
from threedice.games import LEVEL
from threedice.text import N_
from threedice.versions import VERSION

KEPT = 100  # dailies, and as many other puzzles: those that were last played
HINT = "h"


class Tries(NamedTuple):
    seed: str
    level: int
    history: str = ""  # each throw by its place and each hint, with a space before a new try
    solved: int = 0  # when
    day: Day = Day()  # that this daily counts for: it was on the table on that very day

    @classmethod
    def read(cls, value: object) -> Tries:
        document = typed(value, dict, "puzzles")
        seed, level = field(document, "seed", str), int(LEVEL.read(field(document, "level", int)))
        if not re.fullmatch(f"[1-9{HINT} ]*", history := field(document, "history", str)):
            raise impossible("history", history)
        day = Day(field(document, "day", str), field(document, "zone", int))
        if day.date and day.date != str(day_of_puzzle(seed, level) or ""):
            raise impossible("day", day.date)
        return cls(seed, level, history, count(document.get("solved"), "solved"), day)

    def as_json(self) -> Json:
        return {**self._asdict(), "day": self.day.date, "zone": self.day.zone}

    @property
    def each(self) -> list[str]:
        """The last is the one under way."""
        return self.history.split(" ")

    @property
    def hints(self) -> int:
        return self.history.count(HINT)

    def joined(self, other: Tries) -> Tries:
        """Of two copies, the first to be solved, or else the one that has gone on longer."""
        kept = min(self, other, key=lambda t: (not t.solved, t.solved, -len(t.history)))
        return kept._replace(day=self.day if self.day.date else other.day)


class Puzzles(NamedTuple):
    tried: Mapping[tuple[str, int], Tries] = {}  # by seed and level; the one last played comes last

    @classmethod
    def read(cls, value: object) -> Puzzles:
        return cls().having(*map(Tries.read, field(versioned(value), "puzzles", list)))

    def as_json(self) -> Json:
        return {"version": VERSION, "puzzles": [each.as_json() for each in self.tried.values()]}

    def at(self, seed: str, level: int) -> Tries:
        return self.tried.get((seed, level), Tries(seed, level))

    def having(self, *more: Tries) -> Puzzles:
        tried = dict(self.tried)
        for tries in more:
            key = tries.seed, tries.level
            tried[key] = tried.pop(key, tries).joined(tries)
        dailies = [key for key, tries in tried.items() if tries.day.date]
        others = [key for key, tries in tried.items() if not tries.day.date]
        for key in (*dailies[:-KEPT], *others[:-KEPT]):
            del tried[key]
        return Puzzles(tried)


PUZZLES: Document[Puzzles] = Document(
    key="puzzles",
    empty=Puzzles,
    read=Puzzles.read,
    write=Puzzles.as_json,
    merge=lambda mine, theirs, importing: theirs.having(*mine.tried.values()),
    games=lambda puzzles: {tries[:3] for tries in puzzles.tried.values() if tries.history},
    title=N_("the puzzles"),
    if_unreadable=N_("The list of puzzles could not be opened: {reason}."),
    if_newer=N_(
        "The list of puzzles belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
