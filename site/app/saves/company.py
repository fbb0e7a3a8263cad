"""Who is there this evening, and the table that seats them in either game."""

from collections.abc import Iterable

from app.saves.evening import BREAK
from app.saves.kept_games import newest_first
from app.saves.save import Save
from app.saves.store import latest_slot, peek_at_saves
from app.storage.safe_storage import SafeStorage
from threedice.game import Game
from threedice.seats import seating_of
from threedice.settings import Settings, people_at, read_settings


def own_games(storage: SafeStorage, game: Game) -> list[Save]:
    """The latest first, and none that a link has only put on the table."""
    latest = storage.peek(latest_slot(game))
    id = latest.id if latest else ""
    saves = newest_first(peek_at_saves(storage, game), id)
    return [save for save in saves if save.begun or save.id == id or not save.from_link]


def last_table(storage: SafeStorage, game: Game, shared: bool) -> Settings:
    """A link's table is gone back to only while its game is unfinished."""
    saves, latest = own_games(storage, game), storage.peek(latest_slot(game))
    tables = [s.table if s.winner else s.settings for s in saves if s.unfinished or not s.from_link]
    tables += [latest.settings] if latest else []
    suits = (t for t in tables if seating_of(t).shared == shared and not seating_of(t).friends)
    return next(suits, _usual_table(game, shared))


def _usual_table(game: Game, shared: bool) -> Settings:
    return read_settings(game.settings, {"mode": "device" if shared else "cpu"})


def last_shared_tonight(storage: SafeStorage, games: Iterable[Game]) -> Save | None:
    """A table that nobody has set or played at says nothing of who is there."""
    shared = [
        save
        for game in games
        for save in own_games(storage, game)
        if save.seating.shared
        and storage.now() - save.at <= BREAK
        and (save.begun or save.settings != _usual_table(game, shared=True))
    ]
    return next(iter(newest_first(shared)), None)


def people_there(storage: SafeStorage, game: Game, before: Save) -> int:
    """For `game`. Those who found no seat in the game before are there too."""
    seated, earlier = len(before.seating.people), last_shared_tonight(storage, [game])
    was_full = seated == seats_of(before.game)[-1]
    return max(seated, len(earlier.seating.people)) if was_full and earlier else seated


def seats_of(game: Game) -> list[int]:
    return list(map(int, game.setting("players").values))


def table_for(game: Game, people: int, last: Settings) -> Settings:
    """With the last table's house rules. Computers fill any seats that the game cannot spare."""
    if people_at(last) == people:
        return last
    seats = seats_of(game)
    players = min(max(people, seats[0]), seats[-1])
    changes = {"players": players, "people": min(people, players), "first": 1}
    return read_settings(game.settings, {**last, **changes})
