"""Gathers what the views need beyond the model (record, kept games, odds) and draws the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shell import pace
from shell.dialogs import Dialogs
from shell.keeper import Keeper
from shell.messages import Command, Message
from shell.model import Model
from shell.session import Session
from shell.views.controls import controls_view
from shell.views.html import Html
from shell.views.panels import panels_view
from shell.views.table import table_view
from shell.views.view import Chances, Facts
from threedice.game import Game
from threedice.keeping.record import counted_apart
from threedice.keeping.saves import Save, person_has_moved
from threedice.match import Match

if TYPE_CHECKING:
    from shell.forecast import Forecast


class Screen:
    def __init__(
        self, game: Game, keeper: Keeper, address: str, session: Session | None = None
    ) -> None:
        self._session = session  # a replay has none
        self.game = game
        self.keeper = keeper
        self._dialogs = Dialogs(keeper, address, lambda *asked: self.forecast.chances(*asked))
        self._forecast: Forecast | None = None
        self._scores = {False: (0, 0), True: (0, 0)}  # by whether house rules are on
        self._way_back: Save | None = None
        self._chances: Chances | None = None
        self._before: tuple[Match | None, Chances | None] = None, None
        self._replay: tuple[Match | None, Html | None] = None, None

    @property
    def forecast(self) -> Forecast:
        if self._forecast is None:
            from shell.forecast import Forecast

            self._forecast = Forecast(self.game)
        return self._forecast

    def receive(self, message: Message, model: Model) -> list[Command]:
        """A slice of work for the odds, or a table of them."""
        if model.hidden and message.name == "work":
            return []
        if self.forecast.receive(message):
            return self.draw(model, False, *self._replay)
        return self.forecast.commands(model.hidden)

    def draw(
        self,
        model: Model,
        reread: bool = False,
        whole: Match | None = None,
        controls: Html | None = None,
    ) -> list[Command]:
        """`reread` looks at storage again; a replay brings its whole match and its own controls."""
        self._replay = whole, controls
        if reread:
            self._reread()
        if self._forecast:
            self._forecast.new_drawing()
        match = model.match
        house = bool(counted_apart(self.game, match.settings))
        if self._way_back and person_has_moved(match):
            self._way_back = None
        if self._before[0] is not match:
            self._before = match, self._chances
        facts = Facts(
            self._scores[house], self._way_back, self._chances_now(model), self._before[1]
        )
        screen = {
            "table": table_view(model, facts),
            "controls": controls or controls_view(model),
            "panels": panels_view(model, facts),
            "dialog": self._dialogs.draw(
                model, whole or match, self._session.id if self._session else ""
            ),
            "theme": model.preferences["theme"],
            "speed": pace.speed(model),
            "watching": model.watching,
            "playing": bool(match.turns and not match.winner),
        }
        return [
            ("show", screen),
            *(self._forecast.commands(model.hidden) if self._forecast else ()),
        ]

    def _reread(self) -> None:
        total = self.keeper.record(self.game).total()
        for house in self._scores:
            won, lost = total.score(self.game, house)
            self._scores[house] = won, lost
        self._way_back = self._session.way_back() if self._session else None

    def _chances_now(self, model: Model) -> Chances | None:
        if not model.preferences["odds"]:
            self._chances = None
            return None
        match = model.match
        # While a choice is open the odds stand still: moving, they would give a steal away.
        state = match.last.before if match.choosing and match.last else match.state
        chances = self.forecast.chances(state, match.players)
        held = self._chances
        if chances is None and held and match.turns and len(held.win) == match.players:
            return held._replace(settled=False)
        self._chances = chances
        return chances
