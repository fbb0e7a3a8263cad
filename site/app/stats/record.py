"""The win-loss record of one game.

The latest results are kept one by one, under their seed and settings, so that a game counts once
however it arrives: late, twice, or from another device. Older ones are summed up in a tally for the
device that they were played on. That only grows, so of two copies a merge keeps the fuller.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from app.saves.save import Save, fingerprint
from app.storage.checked_json import Json, count, counts, field, identifier, typed, versioned
from threedice.dice import FACES
from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.links import read_link, write_link
from threedice.match import Match
from threedice.settings import Setting, Settings, house_rules, read_settings
from threedice.text import N_
from threedice.versions import VERSION

RECENT = 200  # results that are kept one by one
_MARK = 9  # a fingerprint and its space
_LATE = "late"  # before version 3, this and a fingerprint named the tally of a single result

Score = tuple[int, ...]  # won, lost


def counted_apart(game: Game, settings: Settings) -> list[Setting]:
    """The house rules that are on. Who starts is not one here, as every rematch changes it."""
    return [rule for rule in house_rules(game.settings, settings) if rule.name != "first"]


@lru_cache(maxsize=64)
def settings_of(game: Game, setup: str) -> Settings:
    settings = read_link(game, setup).settings or read_settings(game.settings, {})
    if write_link(game, settings) != setup:
        raise ThreeDiceError(
            N_("{setup} is no table of {game}", setup=quoted(setup), game=game.title)
        )
    return settings


def _added(rows: Iterable[tuple[int, ...]], length: int) -> tuple[int, ...]:
    return tuple(map(sum, zip((0,) * length, *rows, strict=True)))


class Tally(NamedTuple):
    setups: Mapping[str, Score] = {}  # by the settings played, written as in a link
    streak: int = 0  # wins in a row up to this tally's last game
    best_streak: int = 0
    yours: tuple[int, ...] = (0,) * 6  # how often each face was rolled
    computers: tuple[int, ...] = (0,) * 6
    at: int = 0

    @classmethod
    def read(cls, game: Game, document: Json) -> Tally:
        setups = field(document, "tables", dict)
        for setup in setups:
            settings_of(game, setup)
        streaks = [document.get("streak"), document.get("best_streak")]
        streak, best_streak = counts(document.get("carried", streaks), 2, "streak")
        return cls(
            {setup: counts(score, 2, "tables") for setup, score in setups.items()},
            streak,
            best_streak,
            counts(document.get("yours"), 6, "yours"),
            counts(document.get("computers"), 6, "computers"),
            count(document.get("at"), "at"),
        )

    def as_json(self) -> Json:
        fields = self._asdict()
        return {"tables": fields.pop("setups"), **fields}

    @classmethod
    def sum(cls, tallies: list[Tally]) -> Tally:
        """The oldest first. A streak runs on from one into the next, unless that has a break."""
        scores: dict[str, list[Score]] = {}
        streak = best = 0
        for tally in tallies:
            for setup, score in tally.setups.items():
                scores.setdefault(setup, []).append(score)
            games = tally.games
            unbroken = games == tally.wins <= tally.streak
            streak = max(tally.streak, streak + games if unbroken else 0)
            best = max(best, streak, tally.best_streak)
        return cls(
            {setup: _added(each, 2) for setup, each in scores.items()},
            streak,
            best,
            _added((tally.yours for tally in tallies), 6),
            _added((tally.computers for tally in tallies), 6),
            tallies[-1].at if tallies else 0,
        )

    def less(self, other: Tally) -> Tally:
        def left(a: tuple[int, ...], b: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(max(0, x - y) for x, y in zip(a, b, strict=True))

        return self._replace(
            setups={s: left(n, other.setups.get(s, (0, 0))) for s, n in self.setups.items()},
            yours=left(self.yours, other.yours),
            computers=left(self.computers, other.computers),
        )

    @property
    def games(self) -> int:
        return sum(map(sum, self.setups.values()))

    @property
    def wins(self) -> int:
        return sum(won for won, _ in self.setups.values())

    def score(self, game: Game, house: bool) -> Score:
        """Won and lost under house rules, or under the standard ones."""
        apart = {s for s in self.setups if counted_apart(game, settings_of(game, s))}
        return _added((score for s, score in self.setups.items() if (s in apart) == house), 2)


def _check_old_streaks(game: Game, tallies: Json) -> None:
    """Before version 3, one that had begun on another device stood apart, as `carried`."""
    for each in tallies.values():
        usual = {name: v for name, v in typed(each, dict, "tallies").items() if name != "carried"}
        tally = Tally.read(game, usual)
        if not tally.streak <= tally.best_streak <= tally.wins:
            raise ThreeDiceError(N_("it has a streak of more games than were won"))


class Result(NamedTuple):
    device: str
    tally: Tally  # of the one game


class Record(NamedTuple):
    device: str  # this one; a record that is lost or erased starts a new one
    tallies: Mapping[str, Tally] = {}  # by device
    counted: str = ""  # the fingerprints of the games in those, each followed by a space
    recent: Mapping[str, Result] = {}  # by fingerprint, the oldest first
    best_streak: int = 0  # which another device's losses in between cannot take away
    twice: Mapping[str, Tally] = {}  # by fingerprint: games that two of the tallies hold

    @classmethod
    def read(cls, game: Game, value: object) -> Record:
        document = versioned(value)
        if field(document, "version", int) < 3:
            document = {**document, "recent": {}, "best_streak": 0}
            _check_old_streaks(game, field(document, "tallies", dict))
        tallies = {
            identifier(device, "tallies"): Tally.read(game, typed(tally, dict, "tallies"))
            for device, tally in field(document, "tallies", dict).items()
        }
        counted = field(document, "counted", str)
        if len(counted) % _MARK or counted[_MARK - 1 :: _MARK].strip():
            raise ThreeDiceError(N_("its list of counted games is damaged"))
        recent = {
            identifier(mark, "recent"): Result(
                identifier(typed(result, dict, "recent").get("device"), "device"),
                Tally.read(game, result),
            )
            for mark, result in field(document, "recent", dict).items()
        }
        if field(document, "version", int) < 3:
            for name in [name for name in tallies if name.startswith(_LATE)]:
                recent[mark := name.removeprefix(_LATE)] = Result(name, tallies.pop(name))
                counted = counted.replace(f"{mark} ", "")
        device = identifier(document.get("device"), "device")
        best_streak = count(document.get("best_streak"), "best_streak")
        twice = {
            identifier(mark, "twice"): Tally.read(game, typed(tally, dict, "twice"))
            for mark, tally in typed(document.get("twice", {}), dict, "twice").items()
        }
        return cls(device, tallies, counted, recent, best_streak, twice)

    def as_json(self) -> Json:
        return {
            "version": VERSION,
            **self._asdict(),
            "tallies": {device: tally.as_json() for device, tally in self.tallies.items()},
            "twice": {mark: tally.as_json() for mark, tally in self.twice.items()},
            "recent": {
                mark: {"device": device, **tally.as_json()}
                for mark, (device, tally) in self.recent.items()
            },
        }

    def total(self) -> Tally:
        tallies = (*self.tallies.values(), *(result.tally for result in self.recent.values()))
        total = Tally.sum(sorted(tallies, key=lambda tally: tally.at))
        total = total.less(Tally.sum(list(self.twice.values())))
        wins, best = total.wins, max(total.best_streak, self.best_streak)
        return total._replace(streak=min(total.streak, wins), best_streak=min(best, wins))

    def lacks(self, game: Match | Save) -> bool:
        """Whether this game counts, and has not been counted."""
        belongs = game.winner and game.seed and game.seating.against_computers
        mark = belongs and fingerprint(game)
        return bool(mark) and mark not in self.recent and f"{mark} " not in self.counted

    def of_one(self, match: Match, at: int) -> Record:
        """A finished game, to be merged in now or whenever there is room."""
        you = match.seating.you
        won = int(match.winner == you)
        rolled = [(turn.seat == you, face) for turn in match.all_turns() for face in turn.faces]
        yours, theirs = (
            tuple(rolled.count((who, face)) for face in FACES) for who in (True, False)
        )
        setups = {write_link(match.game, match.settings): (won, 1 - won)}
        tally = Tally(setups, won, won, yours, theirs, at)
        return Record(self.device, recent={fingerprint(match): Result(self.device, tally)})

    def doubled_by(self, other: Record, saves: Iterable[Save]) -> dict[str, Tally]:
        """Of these games, those that both have summed up, though neither knows of the other."""
        if self.tallies.keys() & other.tallies.keys():
            return {}
        both = set(self.counted.split()) & set(other.counted.split())
        return {
            mark: self.of_one(save.open(), save.at).recent[mark].tally
            for save in saves
            if save.winner and (mark := fingerprint(save)) in both
        }

    def merged(self, other: Record) -> Record:
        tallies = dict(self.tallies)
        for device, tally in other.tallies.items():
            if tally.games > tallies.get(device, Tally()).games:
                tallies[device] = tally
        counted = dict.fromkeys((self.counted + other.counted).split())
        recent: dict[str, Result] = {}
        both = (*self.recent.items(), *other.recent.items())
        for mark, result in sorted(both, key=lambda each: (each[1].tally.at, each[1].device)):
            if mark not in counted:
                recent.setdefault(mark, result)
        best = max(self.total().best_streak, other.total().best_streak)
        for mark in list(recent)[:-RECENT]:
            device, tally = recent.pop(mark)
            tallies[device] = Tally.sum([tallies.get(device, Tally()), tally])
            counted[mark] = None
        marks = "".join(f"{mark} " for mark in counted)
        return Record(self.device, tallies, marks, recent, best, {**other.twice, **self.twice})
