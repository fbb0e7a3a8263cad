"""The kept games of one kind: which of them a link continues, and which make room."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from threedice.game import Game
from threedice.keeping.documents import VERSION, Document, field, identifier, versioned
from threedice.keeping.saves import Save
from threedice.links import Link
from threedice.settings import Settings, changed, read_settings

KEPT = 10


class Latest(NamedTuple):
    """The game last opened or rolled in. Its settings outlive a damaged save."""

    id: str
    settings: Settings

    @classmethod
    def read(cls, game: Game, value: object) -> Latest:
        document = versioned(value)
        settings = read_settings(game.settings, field(document, "settings", dict))
        return cls(identifier(document.get("id"), "id"), settings)

    def document(self, game: Game) -> Document:
        settings = changed(game.settings, self.settings)
        return {"version": VERSION, "id": self.id, "settings": settings}


def newest_first(saves: Iterable[Save], latest: str = "") -> list[Save]:
    return sorted(saves, key=lambda save: (save.id == latest, save.at, save.id), reverse=True)


def continued_by(link: Link, saves: Iterable[Save], latest: str, own: str = "") -> Save | None:
    """The game that opening `link` continues. `own` is the game of a tab that is being reloaded."""
    for save in sorted(newest_first(saves, latest), key=lambda save: save.id != own):
        if link.settings is None:
            return save
        if save.settings == link.settings and (
            not link.seed
            or (save.seed == link.seed and (save.unfinished or save.id in (latest, own)))
        ):
            return save
    return None


def surplus(saves: Iterable[Save], current: str) -> list[Save]:
    """The games to drop: any never rolled in, then finished ones, then the oldest."""
    ranked = sorted(newest_first(saves), key=lambda save: (save.id != current, not save.unfinished))
    played = [save for save in ranked if save.entries]
    return [save for save in ranked if not save.entries and save.id != current] + played[KEPT:]
