"""Before version 4, all but the latest results were summed up for each device. Those sums stay."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from app.stats.tally import Tally
from app.storage.checked_json import Json, count, field, identifier, impossible, typed
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.text import N_

_MARK = 9  # a fingerprint and its space
_LATE = "late"  # before version 3, this and a fingerprint named the tally of a single result


class OldSums(NamedTuple):
    tallies: Mapping[str, Tally] = {}  # by device
    counted: str = ""  # the fingerprints of the games in those, each followed by a space
    twice: Mapping[str, Tally] = {}  # by fingerprint: games that two of the tallies hold

    @classmethod
    def read(cls, game: Game, document: Json) -> OldSums:
        counted = field(document, "counted", str)
        if len(counted) % _MARK or counted[_MARK - 1 :: _MARK].strip():
            raise ThreeDiceError(N_("its list of counted games is damaged"))
        twice = _tallies(game, {"twice": {}, **document}, "twice")
        return cls(_tallies(game, document, "tallies"), counted, twice)

    def as_json(self) -> Json:
        tallies, twice = (
            {k: t.as_json() for k, t in ts.items()} for ts in (self.tallies, self.twice)
        )
        return {"tallies": tallies, "counted": self.counted, "twice": twice}

    def corrected(self, tallies: list[Tally]) -> Tally:
        """Their sum, less what is in two of ours."""
        return Tally.sum(tallies).less(Tally.sum(list(self.twice.values())))

    def both_count(self, other: OldSums) -> set[str]:
        """The games that each has summed up, though neither knows of the other."""
        if self.tallies.keys() & other.tallies.keys():
            return set()
        return set(self.counted.split()) & set(other.counted.split())

    def merged_with(self, other: OldSums, twice: Mapping[str, Tally]) -> OldSums:
        """A device's tally only grew, so of two copies the fuller stays."""
        tallies = dict(self.tallies)
        for device, tally in other.tallies.items():
            if tally.games > tallies.get(device, Tally()).games:
                tallies[device] = tally
        counted = "".join(f"{m} " for m in dict.fromkeys((self.counted + other.counted).split()))
        return OldSums(tallies, counted, {**twice, **other.twice, **self.twice})


def read_old_record(game: Game, document: Json) -> tuple[OldSums, dict[str, Tally], int]:
    """With the results that it kept one by one, by fingerprint, and its best streak."""
    if field(document, "version", int) < 3:
        document = {**document, "recent": {}, "best_streak": 0}
        _check_streaks(game, field(document, "tallies", dict))
    sums, recent = OldSums.read(game, document), _tallies(game, document, "recent")
    tallies, counted = dict(sums.tallies), sums.counted
    for name in sums.tallies:
        if name.startswith(_LATE) and field(document, "version", int) < 3:
            recent[mark := name.removeprefix(_LATE)] = tallies.pop(name)
            counted = counted.replace(f"{mark} ", "")
    for mark, tally in recent.items():
        if len(mark) != _MARK - 1 or mark.strip("0123456789abcdef") or tally.games != 1:
            raise impossible("recent", mark)
    best_streak = count(document.get("best_streak"), "best_streak")
    return OldSums(tallies, counted, sums.twice), recent, best_streak


def _tallies(game: Game, document: Json, name: str) -> dict[str, Tally]:
    found = field(document, name, dict).items()
    return {identifier(k, name): Tally.read(game, typed(tally, dict, name)) for k, tally in found}


def _check_streaks(game: Game, tallies: Json) -> None:
    """Before version 3, one that had begun on another device stood apart, as `carried`."""
    for each in tallies.values():
        usual = {name: v for name, v in typed(each, dict, "tallies").items() if name != "carried"}
        tally = Tally.read(game, usual)
        if not tally.streak <= tally.best_streak <= tally.wins:
            raise ThreeDiceError(N_("it has a streak of more games than were won"))
