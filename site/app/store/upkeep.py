"""Counts what has ended, and drops what is no longer kept once all that replaces it is stored."""

from app.formats.kept_games import UNFINISHED_KEPT, surplus
from app.formats.saves import Save
from app.notices import Wording
from app.store.documents import Documents
from app.store.keys import DAILIES, FRIENDS, game_key, record_key
from app.store.results import count_results
from threedice.game import Game
from threedice.games import GAMES
from threedice.text import _, ngettext


class Upkeep:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._put_off: dict[str, str] = {}  # by game: the one on the table

    def tidy(self, game: Game, current: str, just_ended: str = "") -> list[Save]:
        """Returns the games that were dropped."""
        documents = self._documents
        count_results(documents, game, just_ended)
        if self._must_wait(game):
            self._put_off[game.name] = current
            return []
        self._put_off.pop(game.name, None)
        dropped = [
            save for save in surplus(documents.saves(game), current) if documents.remove(save)
        ]
        if unfinished := [save for save in dropped if save.unfinished]:
            documents.storage.notices.append(Wording(lambda: _made_room(game, unfinished)))
        return dropped

    def catch_up(self) -> None:
        for name, current in list(self._put_off.items()):
            if not self._must_wait(GAMES[name]):
                self.tidy(GAMES[name], current)

    def _must_wait(self, game: Game) -> bool:
        keys = game_key(game), record_key(game), "evening", DAILIES, FRIENDS
        return any(map(self._documents.storage.waits, keys))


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
    return f"{text} " + _("The rest are in Stats, under Kept games.")
