"""An evening's wins by name, across both games, in This device mode."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from threedice.keeping.documents import (
    VERSION,
    Document,
    count,
    field,
    identifier,
    typed,
    versioned,
)
from threedice.names import clean_name

BREAK = 6 * 60 * 60 * 1000  # this long without a win ends an evening
MOST_WINS = 200


class Win(NamedTuple):
    game: str  # a fingerprint, or a match id with our own dice
    name: str
    at: int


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
            )
            for item in items[-MOST_WINS:]
        )
        return cls(tuple(wins))

    def document(self) -> Document:
        return {"version": VERSION, "wins": [win._asdict() for win in self.wins]}

    def merged(self, other: Evening) -> Evening:
        """Each game once, and only those since the last long break."""
        once = {win.game: win for win in reversed(_since_break(self.wins + other.wins))}
        return Evening(tuple(sorted(once.values(), key=lambda win: win.at))[-MOST_WINS:])

    def without(self, game: str) -> Evening:
        return Evening(tuple(win for win in self.wins if win.game != game))

    def tally(self, now: int) -> list[tuple[str, int]]:
        over = not self.wins or now - self.wins[-1].at > BREAK
        return [] if over else Counter(win.name for win in self.wins).most_common()


def _since_break(wins: tuple[Win, ...]) -> list[Win]:
    evening: list[Win] = []
    for win in sorted(wins, key=lambda win: win.at):
        if evening and win.at - evening[-1].at > BREAK:
            evening = []
        evening.append(win)
    return evening
