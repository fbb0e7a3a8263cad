"""The running score with each friend, and the games alone that a friend's link can meet.

The score is a set of races, so no merge counts one twice. Nothing here is ever dropped.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from app.saves.making_room import Results
from app.saves.save import Save, fingerprint, other_racer_in, result_id
from app.saves.store import open_save, saves_of
from app.storage.checked_json import (
    Json,
    checksum,
    count,
    field,
    identifier,
    impossible,
    typed,
    versioned,
)
from app.storage.safe_storage import SafeStorage
from threedice.challenges import SoloResult, outcome
from threedice.names import as_read, clean_name
from threedice.text import N_
from threedice.versions import VERSION


class RaceResult(NamedTuple):
    name: str  # the friend's
    outcome: int  # for the player here: 1, 0 or -1
    game: str  # the player's, by its `result_id`
    at: int

    @classmethod
    def read(cls, document: Json) -> RaceResult:
        if (won := field(document, "outcome", int)) not in (1, 0, -1):
            raise impossible("outcome", won)
        name, game = field(document, "name", str), identifier(document.get("game"), "game")
        return cls(clean_name(name), won, game, count(document.get("at"), "at"))


class FirstTry(NamedTuple):
    """At a seed. It outlasts its save, so that removing a game does not make its dice new."""

    game: str  # its `result_id`
    rules: str  # its `fingerprint`
    throws: int = 0  # once it has a score
    seconds: int = 0

    @classmethod
    def read(cls, value: object) -> FirstTry:
        if len(parts := typed(value, list, "tries")) != len(cls._fields):
            raise impossible("tries", value)
        game, rules = (identifier(part, "tries") for part in parts[:2])
        return cls(game, rules, count(parts[2], "tries"), count(parts[3], "tries"))


class RunningScore(NamedTuple):
    name: str
    won: int = 0
    lost: int = 0
    drawn: int = 0


class Friends(NamedTuple):
    races: Mapping[str, RaceResult] = {}  # by the friend's game, the oldest first
    played_here: tuple[str, ...] = ()  # the finished games alone, to know an answer by
    tries: Mapping[str, FirstTry] = {}  # by the seed's checksum

    @classmethod
    def read(cls, value: object) -> Friends:
        document = {"tries": {}, **versioned(value)}
        races = {
            identifier(id, "races"): RaceResult.read(typed(race, dict, "races"))
            for id, race in field(document, "races", dict).items()
        }
        played_here = tuple(identifier(id, "own") for id in field(document, "own", list))
        tries = {seed: FirstTry.read(each) for seed, each in field(document, "tries", dict).items()}
        return Friends().merged_with(cls(races, played_here, tries))

    def as_json(self) -> Json:
        races = {id: race._asdict() for id, race in self.races.items()}
        return {"version": VERSION, "races": races, "own": self.played_here, "tries": self.tries}

    def first_try(self, seed: str) -> FirstTry | None:
        return self.tries.get(checksum(seed))

    def with_first_try(self, save: Save) -> Friends:
        if save.attempt.practice:
            return self
        score = (save.turns, save.attempt.seconds) if save.scored else (0, 0)
        first = FirstTry(result_id(save.id), fingerprint(save), *score)
        known = self.first_try(save.seed)
        if (
            known and known.game == first.game and first.throws
        ):  # an import may bring another finish
            return self._replace(tries={**self.tries, checksum(save.seed): first})
        return self.merged_with(Friends(tries={checksum(save.seed): first}))

    def lacks(self, save: Save) -> bool:
        id, first = result_id(save.id), self.first_try(save.seed)
        is_noted = first and (first.game != id or first.throws == save.turns)
        return id not in self.played_here or not (save.attempt.practice or is_noted)

    def with_finished(self, save: Save) -> Friends:
        """A game that was finished here, and a race for each challenge that it answers."""
        id, score = result_id(save.id), (save.turns, save.attempt.seconds)
        friends = self.merged_with(Friends(played_here=(id,))).with_first_try(save)
        for challenge in () if save.attempt.practice else save.attempt.challenges:
            friends = friends.with_race(id, score, other_racer_in(save.game, challenge), save.at)
        return friends

    def with_race(
        self, id: str, score: tuple[int, int], other_racer: SoloResult, at: int
    ) -> Friends:
        """Only the first race against a friend's game counts, and none against oneself."""
        if (
            id not in self.played_here
            or other_racer.id in self.played_here
            or other_racer.id in self.races
        ):
            return self.with_name_of(other_racer)
        race = RaceResult(other_racer.name, outcome(score, other_racer), id, at)
        return self.merged_with(Friends({other_racer.id: race}))

    def with_name_of(self, other_racer: SoloResult) -> Friends:
        """A race that came without a name may come again with one."""
        race = self.races.get(other_racer.id)
        return (
            self.merged_with(Friends({other_racer.id: race._replace(name=other_racer.name)}))
            if race
            else self
        )

    def merged_with(self, other: Friends) -> Friends:
        """Of two races against one game, the earlier. Of two first tries, one that has a score."""
        races, tries = dict(self.races), dict(self.tries)
        for id, theirs in other.races.items():
            mine = races.get(id, theirs)
            first = min(mine, theirs, key=lambda each: (each.at, each.game))
            races[id] = first._replace(name=first.name or mine.name or theirs.name)
        for seed, tried in other.tries.items():
            if seed not in tries or (tried.throws and not tries[seed].throws):
                tries[seed] = tried
        in_order = dict(sorted(races.items(), key=lambda each: each[1].at))
        return Friends(
            in_order, tuple(dict.fromkeys((*self.played_here, *other.played_here))), tries
        )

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


def _count(storage: SafeStorage, saves: list[Save], just_ended: str) -> None:
    for save in saves:
        if save.scored and FRIENDS.get(storage).lacks(save) and open_save(storage, save):
            FRIENDS.change(storage, partial(Friends.with_finished, save=save))


FRIENDS: Results[Friends] = Results(
    key="friends",
    empty=Friends,
    read=Friends.read,
    write=Friends.as_json,
    merge=lambda mine, theirs, importing: mine.merged_with(theirs),
    since=2,
    count=_count,
    results=lambda storage: len(FRIENDS.get(storage).races),
    title=N_("the scores with friends"),
    if_unreadable=N_("The score with friends could not be opened: {reason}."),
    if_newer=N_(
        "The score with friends belongs to a newer version of Three Dice, so this page cannot "
        "save changes to it."
    ),
)


def count_challenge(storage: SafeStorage, opened: Save, other_racer: SoloResult) -> None:
    """A first try that is over answers it at once, even one whose save has gone."""
    first = FRIENDS.get(storage).first_try(opened.seed)
    kept = {result_id(save.id) for save in saves_of(storage, opened.game)}
    if opened.scored:
        FRIENDS.change(storage, lambda friends: friends.with_finished(opened))
    elif first and first.throws and first.game not in kept and first.rules == fingerprint(opened):
        score, now = (first.throws, first.seconds), storage.now()
        FRIENDS.change(
            storage, lambda friends: friends.with_race(first.game, score, other_racer, now)
        )
    FRIENDS.change(storage, lambda friends: friends.with_name_of(other_racer))
