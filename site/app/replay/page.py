"""A replay: the table at one moment of a played game."""

from itertools import zip_longest
from typing import Any, Self

from app.core.device import Device
from app.core.effects import Outcome
from app.core.messages import Message
from app.core.page import Next
from app.players.document import PEOPLE
from app.players.looks import Looks, looks_at
from app.players.people import Names, called
from app.saves.kept_games import newest_first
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
    names: Names
    looks: Looks
# fmt: on


class Recognise(StorageTask):
    watched: Match
    sender: str
    id: str  # of its save, where several tables may have played the same game

    def carry_out(self, storage: SafeStorage) -> Outcome:
        saves, people = (
            newest_first(saves_of(storage, self.watched.game), self.id),
            PEOPLE.get(storage),
        )
        for save in (save for save in saves if save.begins_with(self.watched)):
            if not self.sender or called(self.sender, (people.signature, *save.people)):
                return [
                    Recognised(
                        save.people, looks_at(people.at(save.seating, save.people), people.looks)
                    )
                ]
        return None


class ReplayPage(Table, kw_only=True):
    whole: Match
    moments: tuple[Match, ...]  # by turn
    name: str  # of whoever sent it
    yours: bool = False
    names: Names = ()  # of those who played it here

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
        names = [kept or usual for usual, kept in zip_longest(names, self.names)]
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


def open_replay(device: Device, view: GameView, word: str, id: str) -> Next[ReplayPage]:
    whole, name = read_replay(view.game, word)
    return ReplayPage.watching(device, view, whole, name), [Recognise(whole, name, id)]
