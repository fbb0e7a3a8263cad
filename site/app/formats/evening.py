"""An evening's wins, across both games, wherever several people play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from app.formats.checked_json import (
    Document,
    count,
    field,
    identifier,
    typed,
    versioned,
)
from threedice.names import clean_name
from threedice.versions import VERSION

BREAK = 6 * 60 * 60 * 1000  # this long without a win ends an evening
MOST_WINS = 200


class Win(NamedTuple):
    game: str  # the save's id; in a win stored without a seat, it may be a fingerprint
    name: str
    at: int
    seat: int = 0  # the winner's place among the names now; 0 if only the name is known


class Winner(NamedTuple):
    name: str
    seat: int
    wins: int


class Evening(NamedTuple):
    wins: tuple[Win, ...] = ()

    @classmethod
    def read(cls, value: object) -> Evening:
        items = [typed(item, dict, "wins") for item in field(versioned(value), "wins", list)]
        wins = (
            Win(
                identifier(item.get("game"), "game"),
                clean_name(field(item, "name", str)),
                count(item.get("at"), "at"),
                count(item.get("seat", 0), "seat"),
            )
            for item in items[-MOST_WINS:]
        )
        return cls(tuple(wins))

    def document(self) -> Document:
        return {"version": VERSION, "wins": [win._asdict() for win in self.wins]}

    def adding(self, wins: Iterable[Win], now: int) -> Evening:
        """Each game once, and only those since the last long break.

        A win dated later than now met a wrong clock, and would cut off all that follow it.
        """
        dated = (win._replace(at=min(win.at, now)) for win in (*self.wins, *wins))
        once: dict[str, Win] = {}
        for win in _since_break(dated):
            once.setdefault(win.game, win)
        return Evening(tuple(once.values())[-MOST_WINS:])

    def without(self, games: set[str]) -> Evening:
        return Evening(tuple(win for win in self.wins if win.game not in games))

    def renamed(
        self, before: Sequence[str], after: Sequence[str], unnamed: Container[int] = ()
    ) -> Evening:
        """Wins go with a name that moves to another seat, and else stay with a named seat."""
        left = {was for was, now in zip(before, after, strict=True) if was != now}

        def follow(win: Win) -> Win:
            seat, name = _seated(win, before)
            if not seat or after[seat - 1] == name:
                return win._replace(name=name, seat=seat)
            for other, (was, now) in enumerate(zip(before, after, strict=True), 1):
                if now == name != was:
                    return win._replace(name=name, seat=other)
            if after[seat - 1] in left or seat in unnamed:  # the winner has gone
                return win._replace(name=name, seat=0)
            return win._replace(name=after[seat - 1], seat=seat)

        return Evening(tuple(map(follow, self.wins)))

    def visiting(self, names: Sequence[str]) -> list[Win]:
        """Another device's wins, whose seats mean nothing where other people sit in them."""
        here = set(enumerate(names, 1))
        return [w if (w.seat, w.name) in here else w._replace(seat=0) for w in self.wins]

    def tally(self, names: Sequence[str], now: int) -> list[Winner]:
        if not self.wins or now - self.wins[-1].at > BREAK:
            return []
        wins = Counter(_seated(win, names) for win in self.wins)
        return [Winner(name, seat, n) for (seat, name), n in wins.most_common()]


def _seated(win: Win, names: Sequence[str]) -> tuple[int, str]:
    if 0 < win.seat <= len(names):
        return win.seat, names[win.seat - 1]
    return (names.index(win.name) + 1 if names.count(win.name) == 1 else 0), win.name


def _since_break(wins: Iterable[Win]) -> list[Win]:
    evening: list[Win] = []
    for win in sorted(wins, key=lambda win: win.at):
        if evening and win.at - evening[-1].at > BREAK:
            evening = []
        evening.append(win)
    return evening
