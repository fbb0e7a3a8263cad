"""The kept games of one kind: which of them a link continues, and which make room."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from app.saves.save import Save
from app.storage.checked_json import Json, checksum, field, identifier, versioned
from threedice.game import Game
from threedice.links import Link, same_dice
from threedice.seats import seating_of
from threedice.settings import Settings, changed, read_settings
from threedice.versions import VERSION

AGAIN = "again"  # after a # in an address: start a new game, though the link continues one
FINISHED_KEPT = 20
UNFINISHED_KEPT = 100
_UNBEGUN_KEPT = 4  # unlisted: each may be on the table of another tab


class Latest(NamedTuple):
    """The game last chosen or played, and the settings last chosen, which outlive any save."""

    id: str  # empty where only links have been opened
    settings: Settings

    @classmethod
    def read(cls, game: Game, value: object) -> Latest:
        document = versioned(value)
        settings = read_settings(game.settings, field(document, "settings", dict))
        id = document.get("id")
        return cls("" if id == "" else identifier(id, "id"), settings)

    def as_json(self, game: Game) -> Json:
        settings = changed(game.settings, self.settings)
        return {"version": VERSION, "id": self.id, "settings": settings}


def newest_first(saves: Iterable[Save], latest: str = "") -> list[Save]:
    return sorted(saves, key=lambda save: (save.id == latest, save.at, save.id), reverse=True)


def continued_by(link: Link, saves: Iterable[Save], latest: str, reloaded: str = "") -> Save | None:
    """The game that opening `link` continues. `reloaded` is the one that this tab had."""
    ranked = newest_first(saves, latest)
    ranked.sort(key=lambda save: (save.id != reloaded, not (link.seed and _is_a_first_try(save))))
    fits = [
        save
        for save in ranked
        if link.settings in (None, save.settings) and link.seed in ("", save.seed)
    ]
    for save in fits:
        if save.id in (latest, reloaded) or save.unfinished or _is_a_first_try(save):
            return save
        if save.winner and not link.seed:
            return save
    # Another tab may have it on the table.
    return next(
        (s for s in fits if s.is_game(link.seed, link.settings or {}) and not s.begun), None
    )


def _is_a_first_try(save: Save) -> bool:
    """At a challenge."""
    return bool(save.attempt.challenges) and not save.attempt.practice and save.begun


def table_mark(save: Save) -> str:
    """The same from every seat of a game on several phones."""
    return checksum(same_dice(save))


def seat_reached(link: Link, saves: Iterable[Save]) -> Save | None:
    """Where a link to a seat has led by now: to another chair, perhaps, or a later game."""
    if not (link.settings and seating_of(link.settings).friends):
        return None
    for save in newest_first(save for save in saves if save.seating.friends):
        mark = table_mark(save._replace(seed=link.seed, settings=link.settings))
        if mark in save.came_from or (mark == table_mark(save) and save.begun):
            return save
    return None


def surplus(saves: Iterable[Save], current: str) -> list[Save]:
    """The games to drop, of which the one on the table is never one."""
    ranked = newest_first(saves, current)
    finished = [save for save in ranked if save.winner]
    unfinished = sorted(
        (save for save in ranked if save.unfinished),
        key=lambda save: (save.id != current, -save.turns),
    )
    unbegun = [save for save in ranked if not save.begun]
    return finished[FINISHED_KEPT:] + unfinished[UNFINISHED_KEPT:] + unbegun[_UNBEGUN_KEPT:]
