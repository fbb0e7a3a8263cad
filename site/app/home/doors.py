"""Where each of the home page's doors leads, by what is in storage."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from app.core.effects import Outcome
from app.core.messages import Report
from app.daily.document import DAILIES, Dailies
from app.daily.puzzles import PUZZLES, Puzzles
from app.game.page import WHO
from app.game.ways import WAYS
from app.learn.document import LEARNING, STARS
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.saves.kept_games import AGAIN, continued_by, newest_first
from app.saves.save import Save
from app.saves.store import latest_slot, peek_at_saves
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_view import GameView
from threedice.game import Game
from threedice.links import Link, write_link
from threedice.seats import Seating, seating_of
from threedice.settings import Settings, read_settings


class Door(NamedTuple):
    """Each way in is the end of an address."""

    turns: int = 0  # of the unfinished game that Play continues
    play: str = ""
    with_friends: str = f"?mode=device#{WHO}"
    table: Settings = {}  # that Play leads to

    @property
    def ways(self) -> str:
        return f"{self.play}{',' if '#' in self.play else '#'}{WAYS}"


class Doors(Report):
    games: Mapping[str, Door] = {}
    dailies: Dailies = Dailies()
    puzzles: Puzzles = Puzzles()
    learning: Learning = Learning()
    stars: Stars = Stars()
    unsaved: bool = False  # something is only in this tab's memory


class ReadDoors(StorageTask):
    games: tuple[GameView, ...]

    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [doors_of(storage, self.games)]


def doors_of(storage: SafeStorage, games: tuple[GameView, ...]) -> Doors:
    doors = {view.game.name: _door(storage, view.game) for view in games}
    dailies = DAILIES.peek(storage).with_solved(puzzles := PUZZLES.peek(storage))
    learning, stars = LEARNING.peek(storage), STARS.peek(storage)
    return Doors(doors, dailies, puzzles, learning, stars, storage.waits(""))


def _door(storage: SafeStorage, game: Game) -> Door:
    """Play goes on with the latest game if it is unfinished, and is otherwise for one person."""
    latest = storage.peek(latest_slot(game))
    id = latest.id if latest else ""
    saves = newest_first(peek_at_saves(storage, game), id)
    saves = [save for save in saves if save.begun or save.id == id or not save.from_link]

    def last_table(mode: str, suits: Callable[[Seating], bool]) -> Settings:
        """A link's table is gone back to only while its game is unfinished."""
        tables = [
            s.table if s.winner else s.settings for s in saves if s.unfinished or not s.from_link
        ]
        tables += [latest.settings] if latest else []
        usual = read_settings(game.settings, {"mode": mode})
        return next((each for each in tables if suits(seating_of(each))), usual)

    def way_to(table: Settings) -> tuple[str, Save | None]:
        query = f"?{write_link(game, table) or 'mode=cpu'}"
        return query, continued_by(Link("", table), saves, id)

    friends, theirs = way_to(last_table("device", lambda seating: seating.shared))
    play, yours = way_to(table := last_table("cpu", lambda s: s.against_computers or s.alone))
    recent = next(iter(saves), None)
    if recent and recent.unfinished:
        play, yours = f"?{write_link(game, recent.settings, recent.seed)}", recent
    if not (saves or id) or (
        yours and yours.unfinished and yours == continued_by(Link(), saves, id)
    ):
        play = ""  # the bare address leads there too, and shows its table before Python starts
    return Door(
        yours.turns if yours and yours.unfinished else 0,
        f"{play}#{AGAIN}" if yours and yours.winner else play,
        f"{friends}#{AGAIN},{WHO}" if theirs and theirs.winner else f"{friends}#{WHO}",
        yours.settings if yours and yours.unfinished else table,
    )
