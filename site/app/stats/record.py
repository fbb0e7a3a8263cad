"""The win-loss record of one game: a set of results, each under its seed and settings.

So a game counts once however it arrives: late, twice, or from another device. There is a short row
for every game ever played, and the rows stay text until Stats or Import needs them one by one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from app.saves.save import Save, counted_apart, fingerprint, long_fingerprint
from app.stats.old_sums import OldSums, read_old_record
from app.stats.tally import Score, Tally, WonAndLost, settings_of
from app.storage.checked_json import Json, count, field, typed, versioned
from app.storage.document import Finished
from threedice.dice import FACES
from threedice.errors import ThreeDiceError
from threedice.frozen import Frozen
from threedice.game import Game
from threedice.links import write_link
from threedice.match import Match
from threedice.seats import Rival, seating_of
from threedice.text import N_
from threedice.versions import VERSION

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_ROWS = r"(?:[0-9a-f]{8,12}+[+-][0-9a-z]{1,11}+\.(?:[0-9a-z]{12}){1,3}+ )*+"
_SHORT = 8  # the length of the fingerprints that version 3 had
_COUNTS = 2 * len(FACES)


def _base_36(number: int) -> str:
    return (_base_36(number // 36) if number >= 36 else "") + _DIGITS[number % 36]


class Result(NamedTuple):
    at: int
    fingerprint: str
    setup: str  # the settings, written as in a link
    won: bool
    faces: str  # how often you rolled each, and then the computers: counts of equal width

    @classmethod
    def of(cls, fingerprint: str, tally: Tally) -> Result:
        counts = [_base_36(min(n, 36**3 - 1)) for n in (*tally.yours, *tally.computers)]
        faces = "".join(each.zfill(max(map(len, counts))) for each in counts)
        return cls(tally.at, fingerprint, next(iter(tally.setups), ""), bool(tally.wins), faces)

    @property
    def row(self) -> str:
        return f"{self.fingerprint}{'-+'[self.won]}{_base_36(self.at)}.{self.faces} "


def result_of(match: Match, at: int) -> Result:
    you = match.seating.you
    won = int(match.winner == you)
    rolled = [(turn.seat == you, face) for turn in match.all_turns() for face in turn.rolled]
    yours, theirs = (tuple(rolled.count((who, face)) for face in FACES) for who in (True, False))
    setups = {write_link(match.game, match.settings): (won, 1 - won)}
    return Result.of(long_fingerprint(match), Tally(setups, won, won, yours, theirs, at))


def _results(setup: str, rows: str) -> list[Result]:
    found = re.findall(r"(\w+)([+-])(\w+)\.(\w+)", rows)
    return [Result(int(at, 36), mark, setup, won == "+", faces) for mark, won, at, faces in found]


def _summed(results: list[Result]) -> Tally:
    """The oldest first."""
    outcomes, counts = "".join("-+"[each.won] for each in results), [0] * _COUNTS
    scores: dict[str, list[int]] = {}
    by_width: dict[int, list[str]] = {}
    for each in results:
        scores.setdefault(each.setup, [0, 0])[not each.won] += 1
        by_width.setdefault(len(each.faces) // _COUNTS, []).append(each.faces)
    for width, faces in by_width.items():  # a column at a time, as there may be many thousands
        text = "".join(faces)
        for place in range(width * _COUNTS):
            column = text[place :: width * _COUNTS]
            total = sum(int(digit, 36) * column.count(digit) for digit in set(column))
            counts[place // width] += total * 36 ** (width - 1 - place % width)
    runs = list(map(len, outcomes.split("-")))
    setups = {setup: tuple(score) for setup, score in scores.items()}
    at = results[-1].at if results else 0
    return Tally(setups, runs[-1], max(runs), tuple(counts[:6]), tuple(counts[6:]), at)


class Record(Frozen):
    rows: Mapping[str, str] = {}  # by setup, the oldest first
    best_streak: int = 0  # which another device's losses in between cannot take away
    old: OldSums = OldSums()

    @classmethod
    def read(cls, game: Game, value: object) -> Record:
        document = versioned(value)
        if field(document, "version", int) < 4:
            old, recent, best_streak = read_old_record(game, document)
            return cls({}, best_streak, old)._of(Result.of(*each) for each in recent.items())
        rows = field(document, "results", dict)
        for setup, text in rows.items():
            settings_of(game, setup)
            if not re.fullmatch(_ROWS, typed(text, str, "results")):
                raise ThreeDiceError(N_("its list of counted games is damaged"))
        best_streak = count(document.get("best_streak"), "best_streak")
        return cls(rows, best_streak, OldSums.read(game, field(document, "old", dict)))

    def as_json(self) -> Json:
        old = self.old.as_json()
        return {
            "version": VERSION,
            "results": self.rows,
            "best_streak": self.best_streak,
            "old": old,
        }

    def __eq__(self, other: object) -> bool:
        """Whatever has been worked out so far."""
        return isinstance(other, Record) and self.spelled() == other.spelled()

    @cached_property
    def setups(self) -> Mapping[str, Score]:
        """This is all that a table needs, so it takes no row apart."""
        scores = {setup: (text.count("+"), text.count("-")) for setup, text in self.rows.items()}
        return self.old.corrected([*self.old.tallies.values(), Tally(scores)]).setups

    @property
    def games(self) -> int:
        return Tally(self.setups).games

    @property
    def latest(self) -> int:
        """When the last game ended."""
        last = (_results("", text[text.rfind(" ", 0, -1) + 1 :]) for text in self.rows.values())
        return max(
            (0, *(r.at for rs in last for r in rs), *(t.at for t in self.old.tallies.values()))
        )

    def won_and_lost(self, game: Game) -> WonAndLost:
        apart = {setup for setup in self.setups if counted_apart(game, settings_of(game, setup))}
        usual, house = (
            Tally({setup: n for setup, n in self.setups.items() if (setup in apart) == is_apart})
            for is_apart in (False, True)
        )
        return (usual.wins, usual.games - usual.wins), (house.wins, house.games - house.wins)

    def against_rivals(self, game: Game) -> dict[Rival, Score]:
        """Those who have been played, at any table."""
        scores: dict[Rival, Score] = {}
        for setup, (won, lost) in self.setups.items():
            if rival := seating_of(settings_of(game, setup), game.rivals).rival:
                before = scores.get(rival, (0, 0))
                scores[rival] = before[0] + won, before[1] + lost
        return scores

    @cached_property
    def total(self) -> Tally:
        results, tallies = self._in_order(), list[Tally]()
        for old in sorted(self.old.tallies.values(), key=lambda tally: tally.at):
            tallies += _summed([each for each in results if each.at < old.at]), old
            results = [each for each in results if each.at >= old.at]
        total = self.old.corrected([*tallies, _summed(results)])
        wins, best = total.wins, max(total.best_streak, self.best_streak)
        return total._replace(streak=min(total.streak, wins), best_streak=min(best, wins))

    def lacks(self, game: Match | Save) -> bool:
        """Whether this game counts, and has not been counted."""
        if not (game.winner and game.seed and game.seating.against_computers):
            return False
        return not self._has(write_link(game.game, game.settings), long_fingerprint(game))

    def plus(self, result: Result) -> Record:
        if self._has(result.setup, result.fingerprint):
            return self
        if result.at < self.latest:
            return self._of([*self._in_order(), result])
        rows = {**self.rows, result.setup: self.rows.get(result.setup, "") + result.row}
        return Record(rows, self.best_streak, self.old)

    def merged_with(self, other: Record, finished: Finished = list) -> Record:
        """The `finished` games may show what two old sums have in common."""
        if other == self or not (self.games and other.games):
            return self if self.games else other
        both = self.old.both_count(other.old)
        twice = {
            mark: _summed([result_of(match, at)])
            for match, at in (finished() if both else ())
            if (mark := fingerprint(match)) in both
        }
        best = max(self.total.best_streak, other.total.best_streak)
        record = Record({}, best, self.old.merged_with(other.old, twice))
        return record._of([*self._in_order(), *other._in_order()])

    def _has(self, setup: str, mark: str) -> bool:
        rows, short = self.rows.get(setup, ""), mark[:_SHORT]
        # From the end, where the games that are still kept are.
        if rows.rfind(mark) >= 0:
            return True
        return f"{short} " in self.old.counted or f"{short}+" in rows or f"{short}-" in rows

    def _in_order(self) -> list[Result]:
        return sorted(each for setup, text in self.rows.items() for each in _results(setup, text))

    def _of(self, results: Iterable[Result]) -> Record:
        """Of two for one game, the earlier, or the one that version 3 has counted."""
        first: dict[str, Result] = {}
        for result in sorted(results):
            first.setdefault(result.fingerprint, result)
        summed, rows = set(self.old.counted.split()), dict[str, list[str]]()
        for mark, result in first.items():
            short = mark[:_SHORT]
            if short not in summed and (short == mark or short not in first):
                rows.setdefault(result.setup, []).append(result.row)
        return Record({s: "".join(each) for s, each in rows.items()}, self.best_streak, self.old)
