"""An old game is deleted only once its result, and the game that replaces it, have been stored."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from app.core.effects import Wording
from app.saves.kept_games import UNFINISHED_KEPT, newest_first, surplus
from app.saves.save import Save
from app.saves.store import game_key, remove_save, saves_of
from app.storage.document import Document
from app.storage.safe_storage import SafeStorage
from threedice.game import Game
from threedice.games import GAMES
from threedice.text import _, ngettext

_T = TypeVar("_T")


class Results(Document[_T], kw_only=True):
    """No save is deleted to make room until its result has been stored here."""

    # Brings it up to date with a game's saves, the oldest first. The id is of one that just ended.
    count: Callable[[SafeStorage, list[Save], str], None]


def count_results(
    storage: SafeStorage, game: Game, documents: Iterable[Results[Any]], just_ended: str = ""
) -> None:
    """They come from the saves, so one whose write was lost is counted on the next visit."""
    saves = newest_first(saves_of(storage, game), just_ended)[::-1]
    for document in documents:
        document.count(storage, saves, just_ended)


class Keeper:
    def __init__(self, storage: SafeStorage, results: Sequence[Results[Any]]) -> None:
        self._storage, self._results = storage, results
        self._put_off: dict[str, str] = {}  # by game: the one on the table

    def count_results(self, game: Game, just_ended: str = "") -> None:
        count_results(self._storage, game, self._results, just_ended)

    def make_room(self, game: Game, current: str, just_ended: str = "") -> list[Save]:
        """Counts what has ended, and deletes what is no longer kept. Returns those."""
        storage = self._storage
        self.count_results(game, just_ended)
        if self._must_wait(game):
            self._put_off[game.name] = current
            for save in surplus(saves_of(storage, game), current):
                # Only this tab has it, and its result waits here too.
                if save.winner and not storage.text(game_key(game, save.id)):
                    remove_save(storage, save)
            return []
        self._put_off.pop(game.name, None)
        extra = surplus(saves_of(storage, game), current)
        dropped = [save for save in extra if remove_save(storage, save)]
        if unfinished := [save for save in dropped if save.unfinished]:
            storage.notices.append(Wording(lambda: _made_room(game, unfinished)))
        return dropped

    def catch_up(self) -> None:
        for name, current in list(self._put_off.items()):
            if not self._must_wait(GAMES[name]):
                self.make_room(GAMES[name], current)

    def _must_wait(self, game: Game) -> bool:
        keys = (each.key for each in self._results if each.key.partition(":")[2] in ("", game.name))
        return any(map(self._storage.waits, (game_key(game), *keys)))


def _made_room(game: Game, dropped: list[Save]) -> str:
    limit = {"most": UNFINISHED_KEPT, "game": game.title}
    if len(dropped) > 1:
        text = _(
            "{most} unfinished games of {game} are kept, so the {count} with the fewest moves have "
            "been removed.",
            count=len(dropped),
            **limit,
        )
    else:
        text = _(
            "{most} unfinished games of {game} are kept, so the one with the fewest moves "
            "({turns}) has been removed.",
            turns=ngettext("{n} turn", "{n} turns", dropped[0].turns),
            **limit,
        )
    return f"{text} " + _("The rest are in the menu, under Kept games.")
