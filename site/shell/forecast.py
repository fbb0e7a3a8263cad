"""The odds in the page. Loaded when first shown.

Drawing asks for the odds that it needs. Whatever is missing is fetched or simulated in short
slices, and whatever the last drawing did not ask for is left alone.
"""

import base64
from random import Random
from time import perf_counter

from shell.messages import Command, Message
from shell.views.view import Chances
from threedice.game import Game, State
from threedice.odds.estimate import Estimate
from threedice.odds.exact import by_seat
from threedice.odds.shortcuts import shortcuts_of
from threedice.odds.tables import look_up

GOOD_ENOUGH = 0.01
_SLICE = 0.003  # seconds
_REDRAW = 1.0  # a drawing costs as much as a roll, and a tap may have to wait for it
_FEWEST_GAMES = 40  # fewer would only flicker
_REMEMBERED = 100


class Forecast:
    def __init__(self, game: Game) -> None:
        self._shortcuts = shortcuts_of(game)
        self._tables: dict[str, bytes | None] = {}  # None while on its way, empty if it never came
        self._fetch: list[str] = []
        self._estimates: dict[State, Estimate] = {}
        self._wanted: dict[State, float] = {}
        self._random = Random()  # never the game's dice
        self._drawn_at = 0.0
        self._unseen: set[State] = set()

    def new_drawing(self) -> None:
        spare = [state for state in self._estimates if state not in self._wanted]
        for state in spare[:-_REMEMBERED]:
            del self._estimates[state]
        self._wanted, self._unseen = {}, set()
        self._drawn_at = perf_counter()

    def chances(self, state: State, players: int, margin: float = GOOD_ENOUGH) -> Chances | None:
        """What is known so far; None if that is too little to show."""
        if state.winner:
            return Chances(tuple(float(i + 1 == state.winner) for i in range(players)))
        if name := self._shortcuts.table_name(state):
            if name not in self._tables:
                self._tables[name] = None
                self._fetch.append(name)
            table = self._tables[name]
            if table is None:
                return None
            if table:
                return Chances(by_seat(look_up(table, self._shortcuts.turned(state)), state.seat))
        if state not in self._estimates:
            playouts = self._shortcuts.playouts(state, self._random.random)
            self._estimates[state] = Estimate(playouts, players)
        self._wanted[state] = min(margin, self._wanted.get(state, 1))
        estimate = self._estimates[state]
        if estimate.games < _FEWEST_GAMES:
            self._unseen.add(state)
            return None
        return Chances(estimate.win, estimate.margin, settled=estimate.margin <= margin)

    def receive(self, message: Message) -> bool:
        """Take in a table, or work for one slice. Returns whether to draw again."""
        if message.name == "fetched":
            self._tables[message.value] = base64.b64decode(message.texts[0])
            return True
        if open_jobs := self._open_jobs():
            estimate = min(open_jobs, key=lambda job: job.games)
            stop = perf_counter() + _SLICE
            while perf_counter() < stop:
                for _ in range(4):
                    estimate.work()
        first_sight = self._unseen and all(
            self._estimates[state].games >= _FEWEST_GAMES for state in self._unseen
        )
        overdue = perf_counter() - self._drawn_at > _REDRAW
        return bool(first_sight) or overdue or not self._open_jobs()

    def commands(self, hidden: bool) -> list[Command]:
        fetch, self._fetch = self._fetch, []
        work: list[Command] = [("work",)] if not hidden and self._open_jobs() else []
        return [*(("fetch", name) for name in fetch), *work]

    def _open_jobs(self) -> list[Estimate]:
        jobs = ((self._estimates[state], margin) for state, margin in self._wanted.items())
        return [estimate for estimate, margin in jobs if estimate.margin > margin]
