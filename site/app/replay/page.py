"""A replay: the table at one moment of a played game."""

from typing import Any, Self

from app.core.device import Device
from app.core.effects import Outcome
from app.core.messages import Message
from app.core.page import Next
from app.saves.store import saves_of
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_view import GameView
from app.table.model import Table
from app.ui.html import Child, fill, tag
from threedice.frozen import replace
from threedice.match import Match
from threedice.replays import read_replay
from threedice.seats import numbered, sender
from threedice.text import _


# fmt: off
class PlayOrPause(Message): ...
class Step(Message):
    turns: int
class Seek(Message):
    turn: str = ""
class Recognised(Message):
    """The game that is being watched is one of this device's."""
# fmt: on


class Recognise(StorageTask):
    watched: Match

    def carry_out(self, storage: SafeStorage) -> Outcome:
        saves = saves_of(storage, self.watched.game)
        return [Recognised()] if any(save.begins_with(self.watched) for save in saves) else None


class ReplayPage(Table, kw_only=True):
    whole: Match
    moments: tuple[Match, ...]  # by turn
    name: str  # of whoever sent it
    yours: bool = False

    @classmethod
    def watching(cls, device: Device, view: GameView, whole: Match, name: str, **more: Any) -> Self:
        # Without their histories, which would take room by the square of the game's length.
        by_turn = {m.turns: m._replace(entries="") for m in whole.moments() if not m.typed}
        moments = tuple(by_turn.values())
        return cls.of(device, view, moments[0], whole=whole, moments=moments, name=name, **more)

    def named(self) -> Self:
        """Whoever is watching may not be whoever played, so nobody is "You" by their seat."""
        seating, name = self.match.seating, self.name and sender(self.name).name
        names = [
            "" if who == "computer" else name if seat == seating.you and name else numbered(seat)
            for seat, who in enumerate(seating.played_by, 1)
        ]
        return replace(
            self, players=tuple(p._replace(is_you=False) for p in seating.players(names))
        )

    @property
    def title(self) -> Child:
        if self.yours and not self.name:
            return _("A game that you played")
        if sender(self.name) == sender(""):
            return _("A friend’s game")
        return fill(_("{name}’s game"), name=tag("bdi", sender(self.name).name))


def open_replay(device: Device, view: GameView, word: str) -> Next[ReplayPage]:
    whole, name = read_replay(view.game, word)
    return ReplayPage.watching(device, view, whole, name), [Recognise(whole)]
