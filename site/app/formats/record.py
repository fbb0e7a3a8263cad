"""The win-loss record of one game.

Each device only adds to its own tally, so merging keeps the fuller copy of each, and importing
the same file twice counts nothing twice. That needs a tally to grow along one line, which a result
that was not stored at once may leave: it can be exported and lost, or be counted again from its
save. Such a late result is a tally of its own, named after its game.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from app.formats.checked_json import (
    Document,
    checksum,
    count,
    counts,
    field,
    identifier,
    typed,
    versioned,
)
from app.formats.saves import Save
from threedice.dice import FACES
from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.links import read_link, write_link
from threedice.match import History, Match
from threedice.settings import Setting, Settings, house_rules, read_settings
from threedice.text import N_
from threedice.versions import VERSION

REMEMBERED = 10_000  # games that are known not to count again
_MARK = 9  # a fingerprint and its space
_LATE = "late"  # with a fingerprint, the name of a late result's tally

Score = tuple[int, ...]  # won, lost


def fingerprint(match: History) -> str:
    return checksum(f"{match.game.name}?{write_link(match.game, match.settings, match.seed)}")


def counted_apart(game: Game, settings: Settings) -> list[Setting]:
    """The house rules that are on. Who starts is not one here, as every rematch changes it."""
    return [rule for rule in house_rules(game.settings, settings) if rule.name != "first"]


def settings_of(game: Game, setup: str) -> Settings:
    return read_link(game, setup).settings or read_settings(game.settings, {})


def _added(a: tuple[int, ...], b: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(sum, zip(a, b, strict=True)))


class Tally(NamedTuple):
    setups: Mapping[str, Score] = {}  # by the settings played, written as in a link
    streak: int = 0  # wins in a row up to this tally's last game, on any device
    best_streak: int = 0
    yours: tuple[int, ...] = (0,) * 6  # how often each face was rolled
    computers: tuple[int, ...] = (0,) * 6
    at: int = 0

    @classmethod
    def read(cls, game: Game, document: Document) -> Tally:
        setups = {}
        for setup, score in field(document, "tables", dict).items():
            if write_link(game, settings_of(game, setup)) != setup:
                raise ThreeDiceError(
                    N_("{setup} is no table of {game}", setup=quoted(setup), game=game.title)
                )
            setups[setup] = counts(score, 2, "tables")
        tally = cls(
            setups,
            count(document.get("streak"), "streak"),
            count(document.get("best_streak"), "best_streak"),
            counts(document.get("yours"), 6, "yours"),
            counts(document.get("computers"), 6, "computers"),
            count(document.get("at"), "at"),
        )
        if not tally.streak <= tally.best_streak <= tally.wins:
            raise ThreeDiceError(N_("it has a streak of more games than were won"))
        if "carried" not in document:
            return tally
        streak, best_streak = counts(document["carried"], 2, "carried")
        return tally._replace(streak=streak, best_streak=max(streak, best_streak))

    def document(self) -> Document:
        """A streak that began on another device can outrun the wins here, so it stands apart."""
        own = self._asdict()
        own = {"tables": own.pop("setups"), **own}
        if self.best_streak <= self.wins:
            return own
        own |= {"streak": min(self.streak, self.wins), "best_streak": self.wins}
        return {**own, "carried": (self.streak, self.best_streak)}

    @property
    def games(self) -> int:
        return sum(map(sum, self.setups.values()))

    @property
    def wins(self) -> int:
        return sum(won for won, _ in self.setups.values())

    def plus(self, other: Tally) -> Tally:
        setups = dict(self.setups)
        for setup, score in other.setups.items():
            setups[setup] = _added(setups.get(setup, (0, 0)), score)
        return Tally(
            setups,
            (self if self.at > other.at else other).streak,
            max(self.best_streak, other.best_streak),
            _added(self.yours, other.yours),
            _added(self.computers, other.computers),
            max(self.at, other.at),
        )

    def score(self, game: Game, house: bool) -> Score:
        """Won and lost under house rules, or under the standard ones."""
        total: Score = (0, 0)
        for setup, score in self.setups.items():
            if bool(counted_apart(game, settings_of(game, setup))) == house:
                total = _added(total, score)
        return total


class Result(NamedTuple):
    """A finished game on its way into the record, where it may have to wait for room."""

    mark: str
    tally: Tally
    place: int  # how many games had been counted when it ended


class Record(NamedTuple):
    device: str  # whose tally grows here; a record that is lost or erased starts a new one
    tallies: Mapping[str, Tally] = {}
    counted: str = ""  # fingerprints, oldest first, each followed by a space

    @classmethod
    def read(cls, game: Game, value: object) -> Record:
        document = versioned(value)
        tallies = {
            identifier(device, "tallies"): Tally.read(game, typed(tally, dict, "tallies"))
            for device, tally in field(document, "tallies", dict).items()
        }
        counted = field(document, "counted", str)
        if len(counted) % _MARK or counted[_MARK - 1 :: _MARK].strip():
            raise ThreeDiceError(N_("its list of counted games is damaged"))
        return cls(identifier(document.get("device"), "device"), tallies, counted)

    def document(self) -> Document:
        tallies = {device: tally.document() for device, tally in self.tallies.items()}
        return {"version": VERSION, **self._asdict(), "tallies": tallies}

    def total(self) -> Tally:
        total = Tally()
        for tally in self.tallies.values():
            total = total.plus(tally)
        wins = total.wins
        return total._replace(
            streak=min(total.streak, wins), best_streak=min(total.best_streak, wins)
        )

    def lacks(self, game: Match | Save) -> bool:
        """Whether this game counts, and has not been counted."""
        belongs = game.winner and game.seed and game.seating.against_computers
        return bool(belongs) and f"{fingerprint(game)} " not in self.counted

    def result_of(self, match: Match, at: int) -> Result:
        you = match.seating.you
        won = int(match.winner == you)
        rolled = [(turn.seat == you, face) for turn in match.all_turns() for face in turn.faces]
        tally = Tally(
            {write_link(match.game, match.settings): (won, 1 - won)},
            yours=tuple(rolled.count((True, face)) for face in FACES),
            computers=tuple(rolled.count((False, face)) for face in FACES),
            at=at,
        )
        return Result(fingerprint(match), tally, self.total().games)

    def counting(self, result: Result, late: bool = False) -> Record:
        if f"{result.mark} " in self.counted:
            return self
        total = self.total()
        streak, overtaken_by = total.streak, max(0, total.games - result.place)
        if streak >= overtaken_by:  # else a later loss has ended the run that it belongs to
            streak = streak + 1 if result.tally.wins else overtaken_by
        # The latest tally holds the streak, whatever any clock has said.
        at = max(result.tally.at, total.at + 1)
        this_game = result.tally._replace(streak=streak, best_streak=streak, at=at)
        name = _LATE + result.mark if late else self.device
        tallies = {**self.tallies, name: self.tallies.get(name, Tally()).plus(this_game)}
        counted = f"{self.counted}{result.mark} "[-REMEMBERED * _MARK :]
        return Record(self.device, tallies, counted)

    def merged(self, other: Record) -> Record:
        tallies = self._not_counted_in(other)
        for name, tally in other._not_counted_in(self).items():
            if tally.games > tallies.get(name, Tally()).games:
                tallies[name] = tally
        mine = set(self.counted.split())
        theirs = "".join(f"{mark} " for mark in other.counted.split() if mark not in mine)
        return Record(self.device, tallies, (theirs + self.counted)[-REMEMBERED * _MARK :])

    def _not_counted_in(self, other: Record) -> dict[str, Tally]:
        """The tallies, but for late results that `other` holds among a device's games."""
        theirs = {_LATE + mark for mark in other.counted.split()} - other.tallies.keys()
        return {name: tally for name, tally in self.tallies.items() if name not in theirs}
