"""The other game, for the same people."""

from app.core.effects import GoTo, Outcome
from app.core.messages import Message
from app.core.page import Next
from app.game.messages import AllBack, Arrived, OldChairs, PlayOtherGame
from app.saves.company import last_table, own_games, people_there, seats_of, table_for
from app.saves.kept_games import AGAIN
from app.saves.save import Save
from app.seating.changes import seated_as_before
from app.seating.dialog import WhoIsPlaying
from app.seating.sitting_out import WhoSitsOut
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_table import GameTable
from app.table.new_game import with_people
from app.ui.html import Child, tag
from app.ui.widgets import button
from threedice.dice import seed_after
from threedice.frozen import replace
from threedice.game import Game
from threedice.games import GAMES
from threedice.links import write_link
from threedice.settings import Settings, people_at, read_settings
from threedice.text import _

# After a # in an address:
PEOPLE = "people-"  # how many have come, if the seats do not suit them
BACK = "back"  # some have sat a game out


def other_game_button(model: GameTable) -> Child:
    """Several phones could not agree on who sits out."""
    match, game = model.match, _other(model.match.game)
    if match.seating.friends and people_at(match.settings) > seats_of(game)[-1]:
        return None
    label = tag("small", _("Now play")), " ", _(game.title)
    return button(label, PlayOtherGame(), id="other-game", data_testid="other-game")


def _other(game: Game) -> Game:
    games = list(GAMES.values())
    return games[(games.index(game) + 1) % len(games)]


def for_the_same_people(storage: SafeStorage, game: Game, before: Save) -> tuple[Settings, str]:
    """Their table, and a word for its address if the seats need seeing to."""
    people = people_there(storage, game, before)
    last = last_table(storage, game, shared=people > 1)
    table = table_for(game, people, {**last, "dice": before.settings["dice"]})
    suits = people in seats_of(game) or people == people_at(last)
    wish = BACK if people > len(before.seating.people) else "" if suits else f"{PEOPLE}{people}"
    return read_settings(game.settings, table), wish


class _GoOnTo(StorageTask):
    game: Game
    before: Save

    def carry_out(self, storage: SafeStorage) -> Outcome:
        game, before = self.game, self.before
        if before.seating.friends:  # every phone comes to the same game
            usual = read_settings(game.settings, {})
            table = table_for(game, people_at(before.settings), usual)
            link = write_link(game, {**table, "me": before.seating.you}, seed_after(before.seed))
            return [GoTo(f"{game.name}/?{link}")]
        table, wish = for_the_same_people(storage, game, before)
        wishes = ",".join(filter(None, (AGAIN, wish)))
        return [GoTo(f"{game.name}/?{write_link(game, table) or 'mode=cpu'}#{wishes}")]


class _FindOldChairs(StorageTask):
    game: Game

    def carry_out(self, storage: SafeStorage) -> Outcome:
        earlier = (save for save in own_games(storage, self.game) if save.seating.shared)
        return [OldChairs(next((save.people for save in earlier if save.begun), ()))]


def update(model: GameTable, message: Message) -> Next[GameTable]:
    match message:
        case PlayOtherGame():
            after, seated = with_people(model)
            return after, [*seated, _GoOnTo(_other(model.match.game), model.save)]
        case Arrived(people) if people > model.match.players:
            return WhoSitsOut(people).opened(model)
        case Arrived(people) if people < model.match.players:
            who = next(each for each in model.dialogs if isinstance(each, WhoIsPlaying))
            return replace(who, chosen=people + 1, too_few=True).opened(model)
        case AllBack():
            return model, [_FindOldChairs(model.match.game)]
        case OldChairs(names):
            return seated_as_before(model, names)
    return model, []
