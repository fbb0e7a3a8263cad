"""A saved game: its history, and enough of a summary to list it without playing it through."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import NamedTuple

from app.players.people import Names, Person, Typed, read_names, read_typed, spelling_in
from app.saves.attempt import Attempt
from app.storage.checked_json import (
    Json,
    checksum,
    count,
    counts,
    field,
    identifier,
    typed,
    versioned,
)
from threedice.challenges import SoloResult, read_challenge
from threedice.dice import clean_seed, key_of
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.games import find_game
from threedice.links import write_link
from threedice.match import History, Match
from threedice.seats import Seating, seating_of
from threedice.settings import Setting, Settings, changed, house_rules, read_settings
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
    # Where in the entries each stretch of Auto-roll began and ended, counted from 0.
    auto_rolled: tuple[int, ...] = ()
    people: Names = ()  # one for each seat, once a person has moved; until then it is anybody's
    attempt: Attempt = Attempt()
    claims: str = ""  # that wait to be settled: see `Picking`
    # With seats on several phones: the `table_mark` of each game that has led to this one.
    came_from: tuple[str, ...] = ()
    typed: Mapping[int, Typed] = {}  # by seat: names that were being typed when the page was hidden
    other_table: bool = False  # it came from a file, or people have changed chairs since it began
    from_link: bool = False  # its settings are a link's, and so not the player's choice

    @classmethod
    def of(cls, match: Match, id: str, revision: int, at: int, starter: int = 0) -> Save:
        history = match.game, match.seed, match.settings, match.entries
        return cls(id, *history, match.turns, match.state.winner, revision, at, starter)

    @classmethod
    def read(cls, value: object) -> Save:
        document = {"people": [], "claims": "", "came_from": [], "typed": [], **versioned(value)}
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
            read_names(document, "people"),
            Attempt.read(document.get("attempt", {})),
            field(document, "claims", str),
            tuple(identifier(mark, "came_from") for mark in field(document, "came_from", list)),
            read_typed(document),
            bool(document.get("other_table")),
            bool(document.get("from_link")),
        )
        version = field(document, "version", int)
        fits = save.starter <= save.players and len(save.people) in (0, save.players)
        if document.get("check") != save.as_json(version)["check"] or not fits:
            raise ThreeDiceError(N_("it has been changed since it was saved"))
        if version < 3:
            return save._replace(people=(save.people or ("",) * save.players) * save.begun)
        return save

    def with_named(self, names: Names) -> Save:
        """Its seats without a name take these. Nobody gets a second seat."""
        if not self.people or len(names) != self.players:
            return self
        new = ("" if spelling_in(name, self.people) else name for name in names)
        return self._replace(people=tuple(a or b for a, b in zip(self.people, new, strict=True)))

    def seat_of(self, person: Person) -> int:
        return (self.seating.computers if person.is_computer else self.seating.people)[
            person.number - 1
        ]

    def as_json(self, version: int = VERSION) -> Json:
        settings = changed(self.game.settings, self.settings)
        fields = {
            "version": version,
            **self._asdict(),
            "game": self.game.name,
            "settings": settings,
        }
        # Not checked: they are no part of the history.
        optional = {
            "starter": self.starter,
            "auto_rolled": list(self.auto_rolled),
            "people": list(self.people),
            "claims": self.claims,
            "other_table": self.other_table,
            "from_link": self.from_link,
            "came_from": list(self.came_from),
            "typed": [
                {"seat": seat, "text": text, "same": same, "joins": joins}
                for seat, (text, same, joins) in self.typed.items()
            ],
            "attempt": {name: value for name, value in self.attempt.as_json().items() if value},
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
        return self._with_history_of(match)._replace(
            revision=self.revision + 1, at=at, auto_rolled=marks
        )

    def _with_history_of(self, match: Match) -> Save:
        history = self._replace(seed=match.seed, settings=match.settings, entries=match.entries)
        return history._replace(turns=match.turns, winner=match.state.winner)

    def with_attempt(self, attempt: Attempt) -> Save:
        return self._replace(attempt=self.attempt.merged_with(attempt))

    def open(self, known: Match | None = None) -> Match:
        """Play the history through the rules; only the rest of it, if `known` is its beginning."""
        if known and self.begins_with(known):
            match = known.follow(self.entries[len(known.entries) :])
        else:
            match = Match.begin(self.game, self.settings, self.seed).follow(self.entries)
        if self._with_history_of(match) != self:
            raise ThreeDiceError(N_("its moves do not lead to the table that it describes"))
        raced = (
            other_racer_in(self.game, challenge).match for challenge in self.attempt.challenges
        )
        if not all(self.is_game(each.seed, each.settings) for each in raced):
            raise ThreeDiceError(N_("it has been changed since it was saved"))
        return match

    def supersedes(self, other: Save) -> bool:
        """Of two copies of one save. With a seed there is no Undo, so the first finish stands."""
        if not (self.seed and (self.winner or other.winner)):
            return self.revision > other.revision
        mine, theirs = ((not each.winner, each.at, each.entries) for each in (self, other))
        return mine < theirs

    def begins_with(self, match: Match) -> bool:
        return self.is_game(match.seed, match.settings) and self.entries.startswith(match.entries)

    def is_game(self, seed: str, settings: Settings) -> bool:
        return self.seed == seed and self.settings == settings

    @property
    def table(self) -> Settings:
        """What a new game would start with: a rematch moves only its own start on."""
        return {**self.settings, "first": self.starter} if self.starter else self.settings

    @property
    def players(self) -> int:
        return int(self.settings["players"])

    @property
    def seating(self) -> Seating:
        return seating_of(self.settings, self.game.rivals)

    @property
    def played(self) -> str:
        """Alike for one seed, settings and history. Real dice that fall alike are another game."""
        return checksum(f"{_address(self)} {self.entries}") if self.seed else self.id

    @property
    def scored(self) -> bool:
        return has_a_score(self, self.auto_rolled) and bool(self.winner)

    @property
    def begun(self) -> bool:
        """Not while only other seats have rolled: the game's link brings all that back."""
        return bool(self.winner) or person_has_moved(self)

    @property
    def unfinished(self) -> bool:
        return not self.winner and self.begun


def _address(game: History) -> str:
    return f"{game.game.name}?{write_link(game.game, game.settings, game.seed)}"


def fingerprint(game: History) -> str:
    """Alike for one seed and settings."""
    return checksum(_address(game))


def long_fingerprint(game: History) -> str:
    """Of 30,000 games, two would share the short one on one device in ten."""
    return f"{fingerprint(game)}{key_of(_address(game)) >> 24 & 0xFFFF:04x}"


def has_a_score(game: History, auto_rolled: tuple[int, ...]) -> bool:
    return game.settings["players"] == 1 and bool(game.seed) and not auto_rolled


def result_id(save_id: str) -> str:
    """How a link speaks of a game."""
    return checksum(save_id)


def other_racer_in(game: Game, challenge: str) -> SoloResult:
    return read_challenge(game, challenge)[0]


def person_has_moved(game: History) -> bool:
    starts = seating_of(game.settings).is_here(int(game.settings["first"]))
    if starts or not (game.entries and game.seed):
        return bool(game.entries)
    match = Match.begin(game.game, game.settings, game.seed)
    for entry in game.entries.split():
        acts = match.choosing or match.state.dice
        if acts and not entry.startswith("s") and match.seating.is_here(match.seat):
            return True
        try:
            match = match.follow(entry)
        except ThreeDiceError:  # kept, to be set aside when it is opened
            return True
    return False


def counted_apart(game: Game, settings: Settings) -> list[Setting]:
    """The house rules that are on. Who starts is not one here, as every rematch changes it."""
    return [rule for rule in house_rules(game.settings, settings) if rule.name != "first"]
