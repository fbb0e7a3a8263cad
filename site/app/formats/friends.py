"""The running score with each friend. It is a set of races, so no merge counts one twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from app.formats.checked_json import (
    Document,
    count,
    field,
    identifier,
    impossible,
    typed,
    versioned,
)
from app.formats.saves import Save, rival_in, run_id
from threedice.challenges import Run, outcome
from threedice.names import as_read, clean_name
from threedice.versions import VERSION

RACES_KEPT = 1000
OWN_KEPT = 2000


class RaceResult(NamedTuple):
    name: str  # the friend's
    outcome: int  # for the player here: 1, 0 or -1
    game: str  # the player's own, by its `run_id`
    at: int

    @classmethod
    def read(cls, document: Document) -> RaceResult:
        if (won := field(document, "outcome", int)) not in (1, 0, -1):
            raise impossible("outcome", won)
        name, game = field(document, "name", str), identifier(document.get("game"), "game")
        return cls(clean_name(name), won, game, count(document.get("at"), "at"))


class RunningScore(NamedTuple):
    name: str
    won: int = 0
    lost: int = 0
    drawn: int = 0


class Friends(NamedTuple):
    races: Mapping[str, RaceResult] = {}  # by the friend's game, the oldest first
    own: tuple[str, ...] = ()  # the games alone that were finished here, to know an answer by

    @classmethod
    def read(cls, value: object) -> Friends:
        document = versioned(value)
        races = {
            identifier(id, "races"): RaceResult.read(typed(race, dict, "races"))
            for id, race in field(document, "races", dict).items()
        }
        own = tuple(identifier(id, "own") for id in field(document, "own", list))
        return Friends().merged(cls(races, own))

    def document(self) -> Document:
        races = {id: race._asdict() for id, race in self.races.items()}
        return {"version": VERSION, "races": races, "own": list(self.own)}

    def lacks(self, save: Save) -> bool:
        return run_id(save.id) not in self.own

    def counting(self, save: Save) -> Friends:
        """A game that was finished here, and the race if it answers a challenge."""
        id, rival = run_id(save.id), rival_in(save.game, save.attempt)
        friends = Friends(own=(id,)).merged(self)
        if rival is None:
            return friends
        return friends.racing(id, (save.turns, save.attempt.seconds), rival, save.at)

    def racing(self, id: str, score: tuple[int, int], rival: Run, at: int) -> Friends:
        """Only the first race against a friend's game counts, and none against one's own."""
        if id not in self.own or rival.id in self.own or rival.id in self.races:
            return self
        return Friends({rival.id: RaceResult(rival.name, outcome(score, rival), id, at)}).merged(
            self
        )

    def merged(self, other: Friends) -> Friends:
        """What only the other has counts as older, and so is the first to make room."""
        races = {id: race for id, race in other.races.items() if id not in self.races}
        for id, race in self.races.items():
            races[id] = min(race, other.races.get(id, race), key=lambda each: (each.at, each.game))
        own = tuple(dict.fromkeys(reversed((*other.own, *self.own))))[::-1]
        return Friends(dict(list(races.items())[-RACES_KEPT:]), own[-OWN_KEPT:])

    def scores(self) -> dict[str, RunningScore]:
        """By the name as it is read, the latest first. A link says no more of who sent it."""
        names: dict[str, str] = {}
        for race in reversed(list(self.races.values())):
            names.setdefault(as_read(race.name), race.name)
        tally = Counter((as_read(race.name), race.outcome) for race in self.races.values())
        return {
            key: RunningScore(name, tally[key, 1], tally[key, -1], tally[key, 0])
            for key, name in names.items()
        }
