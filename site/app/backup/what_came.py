"""What Import says when it is done."""

from typing import NamedTuple

from app.core.effects import Notice, Toast, Wording
from threedice.text import N_, _, listed, ngettext


class WhatCame(NamedTuple):
    games: int
    moved_on: int  # games that were here, and have come further
    results: int
    more: bool  # names or settings
    left_out: int  # games in the file that there is no room for
    made_room: int  # finished games that were here
    saved: tuple[int, int] | None  # games and results, if storage has not taken everything

    def told(self) -> Toast | Notice:
        words = Wording(lambda: _in_words(self))
        return Toast(words) if self.saved is None else Notice(words, "unsaved import")


def _in_words(came: WhatCame) -> str:
    games = ngettext("{n} game", "{n} games", came.games)
    results = ngettext("{n} score", "{n} scores", came.results)
    if came.saved is None:
        added = [games] * bool(came.games) + [results] * bool(came.results)
        moves = ngettext("new moves in {n} game", "new moves in {n} games", came.moved_on)
        added += [moves] * bool(came.moved_on) + [_("names or settings")] * came.more
        told = _("Added from the file: {things}.", things=listed(added)) if added else ""
        nothing = _("Nothing new: all that is in the file is here already.")
        return " ".join(filter(None, (told, *_limits(came)))) or nothing
    text = N_(
        "The import is not complete: {saved_games} of {games} and {saved_results} of {results} "
        "are saved. What is not saved is gone when this page closes, so keep the file."
    )
    saved = {"saved_games": came.saved[0], "saved_results": came.saved[1]}
    return " ".join([_(text, games=games, results=results, **saved), *_limits(came)])


def _limits(came: WhatCame) -> list[str]:
    told = []
    if n := came.left_out:
        told.append(
            ngettext("{n} game in the file did not fit.", "{n} games in the file did not fit.", n)
        )
    if n := came.made_room:
        told.append(
            ngettext("{n} older finished game made room.", "{n} older finished games made room.", n)
        )
    return told and [*told, _("Only the latest games are kept, but every result counts.")]
