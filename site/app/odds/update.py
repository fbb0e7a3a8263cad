"""Which odds are on show, and so have to be worked out."""

from collections.abc import Mapping
from typing import Any

from app.core.effects import Effect
from app.core.messages import Fetched, Idle, Message
from app.core.page import Dialog, Next
from app.odds.model import AskOdds, OddsKnown, Position, Simulate, UseSolution
from app.table.model import AnyTable, Table
from threedice.frozen import replace


class ShowsOdds(Dialog[Any]):
    def positions(self, model: Any) -> Mapping[Any, Position]:
        """Their chances come to be in `model.odds.in_dialog`."""
        raise NotImplementedError


def update(model: AnyTable, message: Message) -> Next[AnyTable]:
    match message:
        case Idle() if not (model.device.hidden or model.animating):
            return model, [Simulate()]
        case Fetched(solution, data):
            return model, [UseSolution(solution, data)]
        case OddsKnown(odds):
            held, match = model.odds.now, model.match
            fits = held and match.turns and len(held.win) == match.players
            if odds.now is None and held and fits and model.preferences["odds"]:
                # Until a new estimate is worth showing, the last one stays.
                odds = odds._replace(now=held._replace(settled=False))
            return model if odds == model.odds else replace(model, odds=odds), []
    return model, []


def ask_if_due(model: AnyTable, before: Table) -> Next[AnyTable]:
    # They move once a turn has been shown, or they would give the roll away.
    moved = not model.animating and (before.match is not model.match or before.animating)
    again = moved or before.device.hidden != model.device.hidden
    wanted = _wanted(model)
    return model, [_ask(model)] if wanted != _wanted(before) or (any(wanted) and again) else []


def first_ask(model: Table) -> list[Effect]:
    return [_ask(model)] if any(_wanted(model)) else []


def _ask(model: Table) -> AskOdds:
    match, (on_the_table, in_dialog) = model.shown, _wanted(model)
    # While a choice is open the odds stand still: moving, they would give a steal away.
    state = match.last.before if match.choosing and match.last else match.state
    return AskOdds(match.game, Position(state, match.players) if on_the_table else None, in_dialog)


def _wanted(model: Table) -> tuple[bool, Mapping[Any, Position]]:
    in_dialog = model.dialog.positions(model) if isinstance(model.dialog, ShowsOdds) else {}
    return bool(model.preferences["odds"]) and not model.match.seating.alone, in_dialog
