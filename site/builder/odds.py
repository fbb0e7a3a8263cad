"""Solves the exact odds for the page, and works out those that the guides quote."""

import json
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from app.table.game_view import GameView
from builder.cache import cached
from builder.paths import ENGINE
from builder.tools import BuildError
from games import VIEWS
from pages.guide import guide_of
from threedice import start
from threedice.match import Match
from threedice.odds import Odds, simulate
from threedice.odds.exact import Solution
from threedice.odds.solutions import pack
from threedice.settings import Settings, changed, read_settings

_SIMULATED = 100_000

_Result = tuple[Settings, Odds, str, bytes]  # the odds at the start; a solution's name and bytes


class SolvedOdds:
    def __init__(self) -> None:
        self._results = {name: _results(view) for name, view in VIEWS.items()}

    @property
    def solutions(self) -> dict[str, bytes]:
        return {name: data for each in self._results.values() for *_, name, data in each if name}

    def at_start(self, match: Match) -> Odds:
        for settings, odds, *_ in self._results[match.game.name]:
            if settings == match.settings:
                return odds
        given = changed(match.game.settings, match.settings)
        raise BuildError(f"add {given} to `quoted` in site/games/{match.game.name}/guide.py")


def _results(view: GameView) -> list[_Result]:
    """Kept for each game, so that work on one does not solve the others again."""
    game, package = view.game, ENGINE / "threedice"
    jobs: list[Settings] = []
    for given in (*game.shortcuts.solved, *guide_of(game).quoted):
        if (settings := read_settings(game.settings, given)) not in jobs:
            jobs.append(settings)
    folders = package, package / "odds", package / "games" / game.name
    rules = sorted(path for folder in folders for path in folder.glob("*.py"))

    def work_out() -> bytes:
        with ProcessPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
            return pickle.dumps(list(pool.map(partial(_result, game.name), jobs)))

    kept = cached(f"odds-{game.name}", (Path(__file__), *rules, json.dumps(jobs)), work_out)
    return list(pickle.loads(kept))


def _result(game: str, settings: Settings) -> _Result:
    match = start(game, "guide", **settings)
    if not (name := match.game.shortcuts.solution(match.state)):
        return settings, simulate(match, _SIMULATED), "", b""
    solution = Solution(match.game, match.players)
    opening = solution.at(match.state)  # which every other position can follow
    return settings, Odds(opening.win, opening.turns, True), name, pack(solution.so_far())
