"""What lies behind each of the home page's doors, by what is in storage."""

from collections.abc import Mapping
from typing import NamedTuple

from app.core.effects import Outcome
from app.core.messages import Message
from app.daily.document import DAILIES, Dailies
from app.saves.kept_games import continued_by, newest_first
from app.saves.save import Save
from app.saves.store import latest_slot, peek_at_saves
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_view import GameView
from threedice.game import Game
from threedice.links import Link, write_link
from threedice.seats import seating_of
from threedice.settings import Settings


class Door(NamedTuple):
    turns: int = 0  # of the unfinished game that the card continues
    ways: Mapping[str, str] = {}  # by `mode`: the query that leads back to its last table
    tries: tuple[Save, ...] = ()  # at a daily, that count


class Doors(NamedTuple):
    games: Mapping[str, Door] = {}
    dailies: Dailies = Dailies()
    unsaved: bool = False  # something is only in this tab's memory


class DoorsRead(Message):
    doors: Doors


class ReadDoors(StorageTask):
    games: tuple[GameView, ...]

    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [DoorsRead(doors_of(storage, self.games))]


def doors_of(storage: SafeStorage, games: tuple[GameView, ...]) -> Doors:
    doors = {view.game.name: _door(storage, view.game) for view in games}
    return Doors(doors, storage.peek(DAILIES.slot) or Dailies(), storage.waits(""))


def _door(storage: SafeStorage, game: Game) -> Door:
    saves, latest = newest_first(peek_at_saves(storage, game)), storage.peek(latest_slot(game))
    ways = {}
    for save in reversed(saves):
        mode = _mode(save.settings)
        ways[mode] = f"?{write_link(game, save.settings) or f'mode={mode}'}"
    if latest:
        ways[_mode(latest.settings)] = ""
    continued = continued_by(Link(), saves, latest.id if latest else "")
    tries = (save for save in saves if save.attempt.day.date and not save.attempt.practice)
    return Door(continued.turns if continued and continued.unfinished else 0, ways, tuple(tries))


def _mode(settings: Settings) -> str:
    """Neither for a game alone, or on several phones."""
    seating = seating_of(settings)
    return "cpu" if seating.against_computers else "device" if seating.shared else ""
