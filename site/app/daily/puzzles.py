"""The tries at each puzzle, a daily or not. None of this needs a puzzle to be dealt."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from app.core.device import Day
from app.storage.checked_json import Json, count, field, impossible, typed, versioned
from app.storage.document import Document
from threedice.dailies import day_of_puzzle, read_day
from threedice.games import HINT, LEVEL, is_history, tries_in
from threedice.text import N_
from threedice.versions import VERSION

KEPT = 100  # dailies, and as many other puzzles: those that were last played
_EPOCH, _DAY = date(1970, 1, 1), 24 * 60 * 60 * 1000


class Tries(NamedTuple):
    seed: str
    level: int
    history: str = ""  # up to the first time that it was solved; see the engine's `tries_in`
    solved: int = 0  # when
    day: Day = Day()  # on which a daily came to count: its own, or an earlier one that solved it
    at: int = 0  # when it was last played
    practice: str = ""  # the history since it was solved
    pencil: Mapping[int, int] = {}  # the step that a throw is saved for, by the throw's place

    @classmethod
    def read(cls, document: Json) -> Tries:
        seed, level = field(document, "seed", str), int(LEVEL.read(field(document, "level", int)))
        document = {"practice": "", "pencil": {}, **document}
        history, practice = (_history(document, name) for name in ("history", "practice"))
        day = Day(field(document, "day", str), field(document, "zone", int))
        if day.date and read_day(day.date) > (day_of_puzzle(seed, level) or date.min):
            raise impossible("day", day.date)
        solved, at = (count(document.get(name), name) for name in ("solved", "at"))
        return cls(seed, level, history, solved, day, at, practice, _pencil(document))

    def as_json(self) -> Json:
        pencil = {str(place): step for place, step in self.pencil.items()}
        return {**self._asdict(), "day": self.day.date, "zone": self.day.zone, "pencil": pencil}

    @property
    def each(self) -> tuple[str, ...]:
        """Those that count. The last is the one under way, or the one that solved it."""
        return tries_in(self.history)

    @property
    def is_open(self) -> bool:
        return bool(self.history or self.pencil) and not self.solved

    @property
    def hints(self) -> int:
        return self.history.count(HINT)

    def merged_with(self, other: Tries) -> Tries:
        """Of two copies, the one that counts for its day, the first to be solved, or the longer."""

        def rank(t: Tries) -> tuple[bool, bool, int, int, str]:
            return (
                not (t.day.date and t.history),
                not t.solved,
                t.solved,
                -len(t.history),
                t.history,
            )

        kept = min(self, other, key=rank)
        day = self.day if self.day.date else other.day
        practice = max(self.practice, other.practice, key=lambda each: (len(each), each))
        practice *= bool(kept.solved)
        marked = max(self, other, key=lambda t: (bool(t.pencil), t.at, sorted(t.pencil.items())))
        at = max(self.at, other.at)
        return kept._replace(day=day, at=at, practice=practice, pencil=marked.pencil)


def _history(document: Json, name: str) -> str:
    if not is_history(history := field(document, name, str)):
        raise impossible(name, history)
    return history


def _pencil(document: Json) -> dict[int, int]:
    marks = field(document, "pencil", dict)
    if strays := marks.keys() - set("123456789"):
        raise impossible("pencil", min(strays))
    return {int(place): count(step, "pencil") for place, step in marks.items()}


class Puzzles(NamedTuple):
    tried: Mapping[tuple[str, int], Tries] = {}  # by seed and level; the one last played comes last

    @classmethod
    def read(cls, value: object) -> Puzzles:
        document = versioned(value)
        rows = [typed(each, dict, "puzzles") for each in field(document, "puzzles", list)]
        is_old = field(document, "version", int) < 4
        return cls().with_tries(*(_dated(rows) if is_old else map(Tries.read, rows)))

    def as_json(self) -> Json:
        return {"version": VERSION, "puzzles": [each.as_json() for each in self.tried.values()]}

    @property
    def begun(self) -> dict[object, str]:
        moves = {key: tries.history + tries.practice for key, tries in self.tried.items()}
        return {key: moved for key, moved in moves.items() if moved}

    def at(self, seed: str, level: int) -> Tries:
        return self.tried.get((seed, level), Tries(seed, level))

    def with_latest(self, tries: Tries, now: int) -> Puzzles:
        """It is the latest, whatever any clock has said, and what it has rubbed out is gone."""
        at = max((now, *(each.at + 1 for each in self.tried.values())))
        stored = self.at(tries.seed, tries.level)._replace(pencil={})
        tried = {**self.tried, (tries.seed, tries.level): stored}
        return Puzzles(tried).with_tries(tries._replace(at=at))

    def with_tries(self, *more: Tries) -> Puzzles:
        tried = dict(self.tried)
        for tries in more:
            key = tries.seed, tries.level
            tried[key] = tried.pop(key, tries).merged_with(tries)
        tried = dict(sorted(tried.items(), key=lambda each: (each[1].at, each[0])))
        dailies = [key for key, tries in tried.items() if tries.day.date]
        others = [key for key, tries in tried.items() if not tries.day.date]
        for key in (*dailies[:-KEPT], *others[:-KEPT]):
            del tried[key]
        return Puzzles(tried)


def _dated(rows: Iterable[Json]) -> Iterator[Tries]:
    """Version 3 kept only their order, and did not note that a daily had been solved early."""
    at = 0
    for tries in (Tries.read({**row, "at": 0}) for row in rows):
        day = day_of_puzzle(tries.seed, tries.level)
        noon = (
            (day - _EPOCH).days * _DAY + _DAY // 2 if day else 0
        )  # by then it is that day anywhere
        at = max(at + 1, tries.solved or (noon if tries.day.date else 0))
        if day and not tries.day.date and 0 < tries.solved < noon:
            tries = tries._replace(day=Day(str(day - timedelta(1))))
        yield tries._replace(at=at)


PUZZLES: Document[Puzzles] = Document(
    key="puzzles",
    empty=Puzzles,
    read=Puzzles.read,
    write=Puzzles.as_json,
    merge=lambda mine, theirs, importing: theirs.with_tries(*mine.tried.values()),
    games=lambda storage: PUZZLES.get(storage).begun,
    title=N_("the puzzles"),
    if_unreadable=N_("The list of puzzles could not be opened: {reason}."),
    if_newer=N_(
        "The list of puzzles belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
