"""What some games against computers add up to."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from app.storage.checked_json import Json, count, counts, field
from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.links import read_link, write_link
from threedice.settings import Settings, read_settings
from threedice.text import N_, _

Score = tuple[int, ...]  # won, lost
WonAndLost = tuple[Score, Score]  # under the standard rules, and under house rules


@lru_cache(maxsize=64)
def settings_of(game: Game, setup: str) -> Settings:
    settings = read_link(game, setup).settings or read_settings(game.settings, {})
    if write_link(game, settings) != setup:
        raise ThreeDiceError(
            N_("{setup} is no table of {game}", setup=quoted(setup), game=game.title)
        )
    return settings


def won_and_lost(score: Score) -> str:
    return _("Won {won} · Lost {lost}", won=score[0], lost=score[1])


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
