"""Solves the exact odds for the page, and plays out the tables that the guides quote."""

import json
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import cast

from builder.cache import cached
from builder.paths import ENGINE
from pages.guide import guide_of
from threedice import start
from threedice.games import GAMES
from threedice.match import Match
from threedice.odds import Odds, simulate
from threedice.odds.exact import solve
from threedice.odds.shortcuts import shortcuts_of
from threedice.odds.tables import pack
from threedice.settings import Settings

_SIMULATED = 100_000

_Job = tuple[str, Settings]
_Result = tuple[Odds, str, bytes]  # at the start; and a solved table's name and contents


class SolvedOdds:
    def __init__(self) -> None:
        jobs: list[_Job] = []
        for name, game in GAMES.items():
            for given in (*shortcuts_of(game).solved, *guide_of(game).TABLES):
                if (job := (name, _begun((name, given)).settings)) not in jobs:
                    jobs.append(job)
        package = ENGINE / "threedice"
        rules = [
            p for p in sorted(package.rglob("*.py")) if p.parent.name not in ("cli", "keeping")
        ]
        kept = cached("odds", (Path(__file__), *rules, json.dumps(jobs)), lambda: _work_out(jobs))
        self._jobs, self._results = jobs, cast(list[_Result], pickle.loads(kept))

    @property
    def tables(self) -> dict[str, bytes]:
        return {name: table for _, name, table in self._results if name}

    def at_start(self, match: Match) -> Odds:
        return self._results[self._jobs.index((match.game.name, match.settings))][0]


def _begun(job: _Job) -> Match:
    return start(job[0], "guide", **job[1])


def _work_out(jobs: list[_Job]) -> bytes:
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        return pickle.dumps(list(pool.map(_result, jobs)))


def _result(job: _Job) -> _Result:
    match = _begun(job)
    shortcuts = shortcuts_of(match.game)
    if not (name := shortcuts.table_name(match.state)):
        return simulate(match, _SIMULATED), "", b""
    solved = solve(shortcuts, match.state, match.players)
    opening = solved[shortcuts.turned(match.state)]
    return Odds(opening.win, opening.turns, True), name, pack(solved)
