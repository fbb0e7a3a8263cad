"""What is asked of the forecast, and what it knows so far."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.core.effects import Effect
from app.core.messages import Message
from threedice.game import Game, State


class Position(NamedTuple):
    state: State
    players: int
    margin: float = 0.01  # at which an estimate has settled


class Chances(NamedTuple):
    win: tuple[float, ...]
    margin: float = 0.0  # 0 when exact
    settled: bool = True


class Odds(NamedTuple):
    """None stands for what is still being worked out, or is not on show."""

    now: Chances | None = None
    in_dialog: Mapping[Any, Chances | None] = {}  # by the keys of its `positions`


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

class OddsKnown(Message):
    odds: Odds
class Idle(Message): ...
class Fetched(Message):
    solution: str
    base64: str  # empty if it never came
# fmt: on
