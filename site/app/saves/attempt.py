"""What a save of a game alone holds beside its history: the time, the hints, and what it is for."""

from __future__ import annotations

from typing import NamedTuple

from app.storage.checked_json import Json, count, field, typed


class Attempt(NamedTuple):
    time: int = 0  # milliseconds on the clock
    hints: int = 0
    challenge: str = ""  # the first that came before the end, whose rules it follows
    more_challenges: tuple[str, ...] = ()  # that it answers too. Each is as its link had it.
    practice: bool = False  # its dice had been seen before

    @classmethod
    def read(cls, value: object) -> Attempt:
        document = {**Attempt().as_json(), **typed(value, dict, "attempt")}
        more = field(document, "more_challenges", list)
        return cls(
            count(document["time"], "time"),
            count(document["hints"], "hints"),
            field(document, "challenge", str),
            tuple(typed(challenge, str, "more_challenges") for challenge in more),
            bool(document["practice"]),
        )

    def as_json(self) -> Json:
        return {**self._asdict(), "more_challenges": list(self.more_challenges)}

    @property
    def seconds(self) -> int:
        return self.time // 1000

    @property
    def challenges(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.challenge, *self.more_challenges)))

    def merged_with(self, later: Attempt) -> Attempt:
        """Time and hints only rise, whichever tab is behind."""
        first = self.challenge or later.challenge
        challenges = dict.fromkeys((*self.challenges, *later.challenges))
        return Attempt(
            max(self.time, later.time),
            max(self.hints, later.hints),
            first,
            tuple(each for each in challenges if each != first),
            self.practice or later.practice,
        )
