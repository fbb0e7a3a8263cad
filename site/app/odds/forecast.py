"""Works out the odds that the page has asked for: fetched, or simulated in short slices."""

import base64
from random import Random
from time import perf_counter

from app.core.effects import AwaitIdle, Effect, Fetch
from app.odds.model import AskOdds, OddsKnown, UseSolution
from app.table.model import Chances, OddsOnShow
from threedice.game import State
from threedice.odds.estimate import Estimate
from threedice.odds.exact import by_seat
from threedice.odds.playouts import playouts
from threedice.odds.solutions import look_up

_Answers = list[OddsKnown | Fetch | AwaitIdle]
_SLICE = 0.003  # seconds
_REDRAW = 1.0  # a drawing costs as much as a roll, and a tap may have to wait for it
_FEWEST_GAMES = 40  # fewer would only flicker
_REMEMBERED = 100


class Forecast:
    _asked: AskOdds

    def __init__(self) -> None:
        self._solutions: dict[str, bytes | None] = {}  # None on its way, empty if it never came
        self._estimates: dict[State, Estimate] = {}
        self._margins: dict[State, float] = {}  # of the estimates that are wanted
        self._unseen: set[State] = set()
        self._told_at = 0.0
        self.random = Random()  # never the game's dice

    def carry_out(self, task: Effect) -> _Answers:
        if isinstance(task, UseSolution):
            self._solutions[task.name] = base64.b64decode(task.base64)
            return self._ask(self._asked)
        if isinstance(task, AskOdds):
            return self._ask(task)
        return self._simulate() if self._margins else []

    def _ask(self, asked: AskOdds) -> _Answers:
        spare = [state for state in self._estimates if state not in self._margins]
        for state in spare[:-_REMEMBERED]:
            del self._estimates[state]
        self._asked, self._margins, self._unseen = asked, {}, set()
        self._told_at, had = perf_counter(), set(self._solutions)
        in_dialog = {key: self._chances(*each) for key, each in asked.in_dialog.items()}
        known = OddsKnown(OddsOnShow(asked.now and self._chances(*asked.now), in_dialog))
        fetches = [Fetch(name) for name in self._solutions if name not in had]
        return [known, *fetches, *([AwaitIdle()] if self._open_jobs() else [])]

    def _simulate(self) -> _Answers:
        """One slice of work."""
        if open_jobs := self._open_jobs():
            estimate = min(open_jobs, key=lambda job: job.games)
            stop = perf_counter() + _SLICE
            while perf_counter() < stop:
                for _ in range(4):
                    estimate.work()
        first_sight = self._unseen and all(
            self._estimates[state].games >= _FEWEST_GAMES for state in self._unseen
        )
        overdue = perf_counter() - self._told_at > _REDRAW
        if first_sight or overdue or not self._open_jobs():
            return self._ask(self._asked)
        return [AwaitIdle()]

    def _chances(self, state: State, players: int, margin: float) -> Chances | None:
        """What is known so far; None if that is too little to show."""
        if state.winner:
            return Chances(tuple(float(i + 1 == state.winner) for i in range(players)))
        shortcuts = self._asked.game.shortcuts
        if name := shortcuts.solution(state):
            solution = self._solutions.setdefault(name, None)
            if solution is None:
                return None
            if solution:
                roller_first = look_up(solution, shortcuts.turned(state))
                return Chances(by_seat(roller_first, state.seat))
        if state not in self._estimates:
            games = playouts(self._asked.game, state, self.random.random)
            self._estimates[state] = Estimate(games, players)
        self._margins[state] = min(margin, self._margins.get(state, 1))
        estimate = self._estimates[state]
        if estimate.games < _FEWEST_GAMES:
            self._unseen.add(state)
            return None
        return Chances(estimate.win, estimate.margin, settled=estimate.margin <= margin)

    def _open_jobs(self) -> list[Estimate]:
        jobs = ((self._estimates[state], margin) for state, margin in self._margins.items())
        return [estimate for estimate, margin in jobs if estimate.margin > margin]
