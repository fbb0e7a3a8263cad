"""The result of each day's daily, and the streak of days.

A result is kept under its day, and none is dropped, so no clock can cost one.
"""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from app.core.device import Day
from app.daily.puzzles import PUZZLES, Puzzles, Tries
from app.saves.making_room import Results
from app.storage.checked_json import Json, count, field, identifier, impossible, typed, versioned
from app.storage.safe_storage import SafeStorage
from threedice.dailies import daily_for, read_day
from threedice.games import DAILY
from threedice.text import N_
from threedice.versions import VERSION

_LONGEST = 60  # of `Finish.missed`
_DATE_LINE = 12 * 60  # minutes; so far east in one journey, a traveller's calendar skips a day


class Finish(NamedTuple):
    """Of a game alone, which the daily was before it was a puzzle. No more are added."""

    game: str  # its `result_id`
    throws: int
    par: int
    seconds: int
    hints: int
    missed: str  # for each throw, 1 if something in it was overlooked and else 0
    at: int = 0
    zone: int = 0
    streak: int = 1  # up to this day; version 3 kept only the latest days behind it

    @classmethod
    def read(cls, document: Json) -> Finish:
        missed = field(document, "missed", str)
        if missed.strip("01") or len(missed) > _LONGEST:
            raise impossible("missed", missed)
        throws, par, seconds, hints, at, streak = (
            count(document.get(name), name)
            for name in ("throws", "par", "seconds", "hints", "at", "streak")
        )
        game, zone = identifier(document.get("game"), "game"), field(document, "zone", int)
        return cls(game, throws, par, seconds, hints, missed, at, zone, streak)


class Solved(NamedTuple):
    level: int
    tries: int
    hints: int
    at: int = 0
    zone: int = 0
    streak: int = 1
    early: bool = False  # it was solved before its day, and counts from then

    @classmethod
    def of(cls, tries: Tries) -> Solved:
        score, early = (tries.level, len(tries.each), tries.hints), tries.day.date != tries.seed
        return cls(*score, tries.solved, tries.day.zone, early=early)

    @classmethod
    def read(cls, document: Json) -> Solved:
        level, tries, hints, at, streak = (
            count(document.get(name), name) for name in ("level", "tries", "hints", "at", "streak")
        )
        zone = field(document, "zone", int)
        return cls(level, tries, hints, at, zone, streak, bool(document.get("early")))


Result = Finish | Solved


def _read_result(document: Json) -> Result:
    return Solved.read(document) if "level" in document else Finish.read(document)


class Dailies(NamedTuple):
    results: Mapping[date, Result] = {}  # the earliest day first
    best_streak: int = 0  # of the days that version 3 no longer kept

    @classmethod
    def read(cls, value: object) -> Dailies:
        document = versioned(value)
        results = {
            read_day(day): _read_result(typed(result, dict, "results"))
            for day, result in field(document, "results", dict).items()
        }
        return Dailies().merged_with(
            cls(results, count(document.get("best_streak"), "best_streak"))
        )

    def as_json(self) -> Json:
        results = {str(day): result._asdict() for day, result in self.results.items()}
        return {"version": VERSION, "results": results, "best_streak": self.best_streak}

    def merged_with(self, other: Dailies) -> Dailies:
        """Of two finishes of one day, the earlier."""
        results: dict[date, Result] = {}
        before: tuple[date, Result] | None = None
        for day in sorted({*self.results, *other.results}):
            both = [each.results[day] for each in (self, other) if day in each.results]
            result = min(both, key=lambda each: (each.at, repr(each)))
            so_far = (
                before[1].streak if before and _is_the_day_after(*before, day, result.zone) else 0
            )
            streak = max(so_far + 1, *(each.streak for each in both))
            before = day, result._replace(streak=streak)
            results[day] = before[1]
        return Dailies(results, max(self.best_streak, other.best_streak))

    def with_solved(self, puzzles: Puzzles) -> Dailies:
        solved = (tries for tries in puzzles.tried.values() if tries.solved and tries.day.date)
        results = {read_day(tries.seed): Solved.of(tries) for tries in solved}
        return self.merged_with(Dailies(results)) if results.keys() - self.results.keys() else self

    def best(self, today: Day) -> int:
        return max((self.best_streak, *(each.streak for each in self._counted(today).values())))

    def _counted(self, today: Day) -> dict[date, Result]:
        now = read_day(today.date)
        early = {
            day for day, each in self.results.items() if isinstance(each, Solved) and each.early
        }
        return {day: each for day, each in self.results.items() if day <= now or day not in early}

    def streak(self, today: Day) -> int:
        """It stands until a whole day has been missed. Going west, it may reach past today."""
        now = read_day(today.date)
        alive = (
            result.streak
            for day, result in self._counted(today).items()
            if 0 <= (day - now).days <= 2 or _is_the_day_after(day, result, now, today.zone)
        )
        return max(alive, default=0)


def _is_the_day_after(day: date, result: Result, later: date, zone: int) -> bool:
    gap = (later - day).days
    return gap == 1 or (gap == 2 and zone - result.zone >= _DATE_LINE)


def first_try_as_a_daily(storage: SafeStorage, seed: str) -> str:
    """Its `result_id`, if any. Version 2 kept no other note of a first try."""
    for day, result in DAILIES.get(storage).results.items():
        if isinstance(result, Finish) and seed.startswith(f"{day}-"):
            return result.game if seed == daily_for(DAILY, day).seed else ""
    return ""


def count_puzzles(storage: SafeStorage) -> None:
    """They come from the tries, so a result whose write was lost is counted on the next visit."""
    puzzles = PUZZLES.get(storage)
    if (dailies := DAILIES.get(storage)).with_solved(puzzles) is not dailies:
        DAILIES.change(storage, lambda dailies: dailies.with_solved(puzzles))


DAILIES: Results[Dailies] = Results(
    key="dailies",
    empty=Dailies,
    read=Dailies.read,
    write=Dailies.as_json,
    merge=lambda mine, theirs, importing: mine.merged_with(theirs),
    since=2,
    count=lambda storage, saves, just_ended: count_puzzles(storage),
    results=lambda storage: len(DAILIES.get(storage).results),
    title=N_("the dailies"),
    if_unreadable=N_("The list of dailies could not be opened: {reason}."),
    if_newer=N_(
        "The list of dailies belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
