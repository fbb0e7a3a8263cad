"""What a save of a game alone holds beside its history: the time, the hints, and what it is for."""

from __future__ import annotations

from typing import NamedTuple

from app.formats.checked_json import Document, count, field, typed
from threedice.names import clean_name


class Day(NamedTuple):
    """By the player's own calendar."""

    date: str = ""  # YYYY-MM-DD
    zone: int = 0  # minutes east of Greenwich


class Attempt(NamedTuple):
    time: int = 0  # milliseconds on the clock
    hints: int = 0
    day: Day = Day()  # that this daily counts for: it was on the table on that very day
    challenge: str = ""  # that it answers, as its link had it
    signed: str = ""  # the name that was typed for this game's own link

    @classmethod
    def read(cls, value: object) -> Attempt:
        document = {**Attempt().document(), **typed(value, dict, "attempt")}
        if day := field(document, "day", str):
            from threedice.dailies import read_day

            read_day(day)
        return cls(
            count(document["time"], "time"),
            count(document["hints"], "hints"),
            Day(day, field(document, "zone", int)),
            field(document, "challenge", str),
            clean_name(field(document, "signed", str)),
        )

    def document(self) -> Document:
        return {**self._asdict(), "day": self.day.date, "zone": self.day.zone}

    @property
    def seconds(self) -> int:
        return self.time // 1000

    def joined(self, later: Attempt) -> Attempt:
        """Time and hints only rise, whichever tab is behind."""
        return Attempt(
            max(self.time, later.time),
            max(self.hints, later.hints),
            self.day if self.day.date else later.day,
            self.challenge,
            later.signed,
        )
