"""A saved game: its history, and enough of a summary to list it without playing it through."""

from __future__ import annotations

import json
from typing import NamedTuple

from threedice.dice import clean_seed
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.games import find_game
from threedice.keeping.documents import (
    VERSION,
    Document,
    checksum,
    count,
    field,
    identifier,
    versioned,
)
from threedice.match import Match
from threedice.settings import Settings, changed, read_settings


class Save(NamedTuple):
    id: str
    game: Game
    seed: str
    settings: Settings
    entries: str
    turns: int
    winner: int
    revision: int  # rises with every change, Undo too, so that tabs can tell who is behind
    at: int  # when it last changed, in milliseconds since 1970

    @classmethod
    def of(cls, match: Match, id: str, revision: int, at: int) -> Save:
        history = match.game, match.seed, match.settings, match.entries
        return cls(id, *history, match.turns, match.state.winner, revision, at)

    @classmethod
    def read(cls, value: object) -> Save:
        document = versioned(value)
        game = find_game(field(document, "game", str))
        save = cls(
            identifier(document.get("id"), "id"),
            game,
            clean_seed(field(document, "seed", str)),
            read_settings(game.settings, field(document, "settings", dict)),
            field(document, "entries", str),
            *(count(document.get(name), name) for name in ("turns", "winner", "revision", "at")),
        )
        if document.get("check") != save.document()["check"]:
            raise ThreeDiceError("it has been changed since it was saved")
        return save

    def document(self) -> Document:
        fields = {
            "version": VERSION,
            **self._asdict(),
            "game": self.game.name,
            "settings": changed(self.game.settings, self.settings),
        }
        canonical = json.dumps(fields, sort_keys=True, separators=(",", ":"))
        return {**fields, "check": checksum(canonical)}

    def open(self, known: Match | None = None) -> Match:
        """Play the history through the rules; only the rest of it, if `known` is its beginning."""
        if (
            known
            and self.is_game(known.seed, known.settings)
            and self.entries.startswith(known.entries)
        ):
            match = known.follow(self.entries[len(known.entries) :])
        else:
            match = Match.begin(self.game, self.settings, self.seed).follow(self.entries)
        if Save.of(match, self.id, self.revision, self.at) != self:
            raise ThreeDiceError("its moves do not lead to the table that it describes")
        return match

    def is_game(self, seed: str, settings: Settings) -> bool:
        return self.seed == seed and self.settings == settings

    @property
    def unfinished(self) -> bool:
        return bool(self.entries) and not self.winner
