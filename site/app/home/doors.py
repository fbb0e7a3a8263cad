"""Where each of the home page's doors leads, by what is in storage."""

from collections.abc import Mapping
from typing import NamedTuple

from app.core.effects import Outcome
from app.core.messages import Report
from app.daily.document import DAILIES, Dailies
from app.daily.puzzles import PUZZLES, Puzzles
from app.game.other_game import BACK, for_the_same_people
from app.game.page import WHO
from app.game.ways import WAYS
from app.learn.document import LEARNING, STARS
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.saves.company import last_shared_tonight, last_table, own_games
from app.saves.kept_games import AGAIN, continued_by
from app.saves.save import Save
from app.saves.store import latest_slot
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_view import GameView
from threedice.game import Game
from threedice.links import Link, write_link
from threedice.settings import Settings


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
    company = last_shared_tonight(storage, (view.game for view in games))
    doors = {view.game.name: _door(storage, view.game, company) for view in games}
    dailies = DAILIES.peek(storage).with_solved(puzzles := PUZZLES.peek(storage))
    learning, stars = LEARNING.peek(storage), STARS.peek(storage)
    return Doors(doors, dailies, puzzles, learning, stars, storage.waits(""))


def _door(storage: SafeStorage, game: Game, company: Save | None) -> Door:
    """Play goes on with the latest game if it is unfinished, and is otherwise for one person."""
    latest, saves = storage.peek(latest_slot(game)), own_games(storage, game)
    id = latest.id if latest else ""

    def way_to(table: Settings) -> tuple[str, Save | None]:
        query = f"?{write_link(game, table) or 'mode=cpu'}"
        return query, continued_by(Link("", table), saves, id)

    shared, wish = last_table(storage, game, shared=True), ""
    if company:
        shared, wish = for_the_same_people(storage, game, company)
    friends, theirs = way_to(shared)
    is_for_others = company and theirs and theirs.begun and _others_began(theirs, company)
    anew = f"{AGAIN}," if theirs and (theirs.winner or is_for_others) else ""
    if theirs and theirs.begun and not anew:
        wish = ""
    play, yours = way_to(table := last_table(storage, game, shared=False))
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
        f"{friends}#{anew}{f'{BACK},{WHO}' if wish == BACK else wish or WHO}",
        yours.settings if yours and yours.unfinished else table,
    )


def _others_began(save: Save, company: Save) -> bool:
    """With fewer seats or more, the people of one game are among those of the other."""
    one, other = ({*each.people[: len(each.seating.people)]} - {""} for each in (save, company))
    return not (one <= other or other <= one)
