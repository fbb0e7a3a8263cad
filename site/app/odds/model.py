"""What is asked of the forecast, and what it knows so far."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.core.effects import Effect
from app.core.messages import Report
from app.table.model import OddsOnShow
from threedice.game import Game, State


class Position(NamedTuple):
    state: State
    players: int
    margin: float = 0.01  # at which an estimate has settled


# fmt: off
class AskOdds(Effect):
    """Replaces what was asked before. `OddsKnown` follows whenever there is something to show."""
    game: Game
    now: Position | None
    in_dialog: Mapping[Any, Position]
class Simulate(Effect): ...
class UseSolution(Effect):
    name: str
    base64: str

class OddsKnown(Report):
    odds: OddsOnShow
# fmt: on
