"""A replay: the table at one moment of a played game."""

from itertools import zip_longest
from typing import Any, Self

from app.core.device import Device
from app.core.effects import Outcome
from app.core.messages import Report
from app.players.document import PEOPLE
from app.players.looks import Looks, looks_at, with_rival
from app.players.people import Names, spelling_in
from app.saves.kept_games import newest_first
from app.saves.store import saves_of
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_view import GameView
from app.table.model import Table
from app.ui.html import Child, fill, tag
from threedice.frozen import replace
from threedice.match import Match
from threedice.seats import numbered, sender
from threedice.text import _


class Recognised(Report):
    """The game that is being watched is one of this device's."""

    names: Names
    looks: Looks


class Recognise(StorageTask):
    watched: Match
    sender: str
    id: str  # of its save, where several tables may have played the same game

    def carry_out(self, storage: SafeStorage) -> Outcome:
        saves = newest_first(saves_of(storage, self.watched.game), self.id)
        people = PEOPLE.get(storage)
        for save in (save for save in saves if save.begins_with(self.watched)):
            if not self.sender or spelling_in(self.sender, (people.signature, *save.people)):
                looks = looks_at(people.at(save.seating, save.people), people.looks)
                return [Recognised(save.people, looks)]
        return None


class ReplayTable(Table, kw_only=True):
    game_view: GameView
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
        more |= {"game_view": view, "whole": whole, "moments": moments, "name": name}
        return cls.of(device, view.table, moments[0], **more)

    def with_current_names(self) -> Self:
        """Whoever is watching may not be whoever played, so nobody is "You" by their seat."""
        seating, name = self.match.seating, self.name and sender(self.name).name
        names = [
            "" if who == "computer" else name if seat == seating.you and name else numbered(seat)
            for seat, who in enumerate(seating.played_by, 1)
        ]
        names = [kept or usual for usual, kept in zip_longest(names, self.names)]
        players = tuple(player._replace(is_you=False) for player in seating.players(names))
        return replace(self, players=players, looks=with_rival(self.looks, seating))

    @property
    def title(self) -> Child:
        if self.yours and not self.name:
            return _("A game that you played")
        if sender(self.name) == sender(""):
            return _("A friend’s game")
        return fill(_("{name}’s game"), name=tag("bdi", sender(self.name).name))
