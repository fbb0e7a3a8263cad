"""Counts what has ended, and drops what is no longer kept once all that replaces it is stored."""

from shell.keeper import Keeper, game_key, record_key
from shell.results import count_results
from threedice.game import Game
from threedice.games import GAMES
from threedice.keeping.saves import Save
from threedice.keeping.shelf import UNFINISHED_KEPT, surplus
from threedice.words import counted


class Upkeep:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._put_off: dict[str, str] = {}  # by game: the one on the table

    def tidy(self, game: Game, current: str, just_ended: str = "") -> list[Save]:
        """Returns the games that were dropped."""
        keeper = self._keeper
        count_results(keeper, game, just_ended)
        if self._must_wait(game):
            self._put_off[game.name] = current
            return []
        self._put_off.pop(game.name, None)
        dropped = [save for save in surplus(keeper.saves(game), current) if keeper.remove(save)]
        if unfinished := [save for save in dropped if save.unfinished]:
            keeper.notices.append(_made_room(game, unfinished))
        return dropped

    def catch_up(self) -> None:
        for name, current in list(self._put_off.items()):
            if not self._must_wait(GAMES[name]):
                self.tidy(GAMES[name], current)

    def _must_wait(self, game: Game) -> bool:
        return any(map(self._keeper.storage.waits, (game_key(game), record_key(game), "evening")))


def _made_room(game: Game, dropped: list[Save]) -> str:
    if len(dropped) > 1:
        gone = f"the {len(dropped)} with the fewest moves have"
    else:
        gone = f"the one with the fewest moves ({counted(dropped[0].turns, 'turn')}) has"
    return (
        f"{UNFINISHED_KEPT} unfinished games of {game.title} are kept, so {gone} been removed. "
        "The rest are in Stats, under Kept games."
    )
