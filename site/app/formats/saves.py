"""A saved game: its history, and enough of a summary to list it without playing it through."""

from __future__ import annotations

import json
from typing import NamedTuple

from app.formats.checked_json import (
    Document,
    checksum,
    count,
    counts,
    field,
    identifier,
    typed,
    versioned,
)
from app.formats.names import read_order
from threedice.dice import clean_seed
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.games import find_game
from threedice.match import History, Match
from threedice.seats import Seating, seating_of
from threedice.settings import Settings, changed, read_settings
from threedice.text import N_
from threedice.versions import VERSION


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
    starter: int = 0  # whom the player chose to start, if a rematch has moved the start on
    # Where in the entries each run of Auto-roll began and ended, counted from 0.
    auto_rolled: tuple[int, ...] = ()
    order: tuple[int, ...] = ()  # the people's places among the names, unless from 1 up

    @classmethod
    def of(cls, match: Match, id: str, revision: int, at: int, starter: int = 0) -> Save:
        history = match.game, match.seed, match.settings, match.entries
        return cls(id, *history, match.turns, match.state.winner, revision, at, starter)

    @classmethod
    def read(cls, value: object) -> Save:
        document = versioned(value)
        game = find_game(field(document, "game", str))
        marks = typed(document.get("auto_rolled", []), list, "auto_rolled")
        turns, winner, revision, at = (
            count(document.get(name), name) for name in ("turns", "winner", "revision", "at")
        )
        save = cls(
            identifier(document.get("id"), "id"),
            game,
            clean_seed(field(document, "seed", str)),
            read_settings(game.settings, field(document, "settings", dict)),
            field(document, "entries", str),
            turns,
            winner,
            revision,
            at,
            count(document.get("starter", 0), "starter"),
            counts(marks, len(marks) // 2 * 2, "auto_rolled"),
            read_order(document),
        )
        if document.get("check") != save.document()["check"] or save.starter > save.players:
            raise ThreeDiceError(N_("it has been changed since it was saved"))
        return save

    def document(self) -> Document:
        fields = {
            "version": VERSION,
            **self._asdict(),
            "game": self.game.name,
            "settings": changed(self.game.settings, self.settings),
        }
        # Not checked, so that a page that does not know them opens the save.
        optional = {
            "starter": self.starter,
            "auto_rolled": list(self.auto_rolled),
            "order": list(self.order),
        }
        fields = {name: value for name, value in fields.items() if name not in optional}
        canonical = json.dumps(fields, sort_keys=True, separators=(",", ":"))
        given = {name: value for name, value in optional.items() if value}
        return {**fields, "check": checksum(canonical), **given}

    def moved_on(self, match: Match, at: int, by_auto_roll: bool) -> Save:
        marks = self.auto_rolled
        if by_auto_roll:
            first, end = self.entries.count(" "), match.entries.count(" ")
            marks = (*marks[:-1], end) if marks[-1:] == (first,) else (*marks, first, end)
        save = Save.of(match, self.id, self.revision + 1, at, self.starter)
        return save._replace(auto_rolled=marks, order=self.order)

    def seated(self, order: tuple[int, ...]) -> Save:
        people = self.seating.people
        usual = not self.seating.shared or order[: len(people)] == tuple(people)
        return self._replace(order=() if usual else order[: len(people)])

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
        played = Save.of(match, self.id, self.revision, self.at, self.starter)
        if played._replace(auto_rolled=self.auto_rolled, order=self.order) != self:
            raise ThreeDiceError(N_("its moves do not lead to the table that it describes"))
        return match

    def is_game(self, seed: str, settings: Settings) -> bool:
        return self.seed == seed and self.settings == settings

    @property
    def players(self) -> int:
        return int(self.settings["players"])

    @property
    def seating(self) -> Seating:
        return seating_of(self.settings)

    @property
    def places(self) -> tuple[int, ...]:
        """Of the people whose game this is. Before the first move, it is anybody's."""
        seating = self.seating
        return (self.order or tuple(seating.people)) if self.entries and seating.shared else ()

    @property
    def begun(self) -> bool:
        """Not while only computers have rolled: the game's link brings all that back."""
        return bool(self.winner) or person_has_moved(self)

    @property
    def unfinished(self) -> bool:
        return not self.winner and self.begun


def person_has_moved(game: History) -> bool:
    computer_starts = seating_of(game.settings).is_computer(int(game.settings["first"]))
    if not (game.entries and game.seed and computer_starts):
        return bool(game.entries)
    match = Match.begin(game.game, game.settings, game.seed)
    for entry in game.entries.split():
        acts = match.choosing or match.state.dice
        if acts and not entry.startswith("s") and not match.seating.is_computer(match.seat):
            return True
        try:
            match = match.follow(entry)
        except ThreeDiceError:  # kept, to be set aside when it is opened
            return True
    return False
