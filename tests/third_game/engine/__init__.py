"""Five of a Kind: throw five dice, and score all that show the face of your choice."""

from __future__ import annotations

from typing import NamedTuple

from threedice.dice import Faces, checked_faces
from threedice.game import Choosing, Game, Turn
from threedice.seats import Players
from threedice.settings import Setting, Settings, common_settings
from threedice.text import N_, _

DICE = 5


class Scored(NamedTuple):
    points: int


class Scores(NamedTuple):
    goal: int
    totals: tuple[int, ...]
    seat: int
    winner: int = 0
    faces: Faces = ()  # thrown, and not yet scored

    @property
    def dice(self) -> int:
        return DICE

    @property
    def chooser(self) -> int:
        return self.seat if self.faces else 0

    def position(self) -> dict[str, int | list[int]]:
        return {"total": list(self.totals)}

    def throw(self, faces: Faces) -> tuple[Scores, tuple[Scored, ...]]:
        return self._replace(faces=checked_faces(faces, DICE)), ()

    def choices(self) -> tuple[str, ...]:
        return tuple(str(face) for face in sorted(set(self.faces)))

    def points(self, choice: str) -> int:
        return int(choice) * self.faces.count(int(choice))

    def automatic(self) -> str:
        return max(self.choices(), key=self.points)

    def choose(self, choice: str) -> tuple[Scores, tuple[Scored, ...]]:
        points, totals = self.points(choice), list(self.totals)
        totals[self.seat - 1] += points
        winner = self.seat if totals[self.seat - 1] >= self.goal else 0
        next_seat = self.seat % len(totals) + 1
        return Scores(self.goal, tuple(totals), next_seat, winner), (Scored(points),)


def _start(settings: Settings) -> Scores:
    return Scores(int(settings["goal"]), (0,) * int(settings["players"]), int(settings["first"]))


def _tell(turn: Turn[Scores, Scored], players: Players) -> list[str]:
    (name, you), faces = players[turn.seat - 1], ", ".join(map(str, turn.faces))
    rolled = _("You roll {faces}.") if you else _("{name} rolls {faces}.")
    scored = [_("That scores {points}.", points=event.points) for event in turn.events]
    return [rolled.format(name=name, faces=faces), *scored]


FIVE: Game[Scores, Scored] = Game(
    name="five",
    title=N_("Five of a Kind"),
    settings=(
        *common_settings(fewest=2, most=4, usual=2),
        Setting("goal", N_("Goal"), N_("The total that wins."), (50, 100, 200), 50, house=True),
    ),
    dice=DICE,
    start=_start,
    tell=_tell,
    choosing=Choosing(Scores.choices, Scores.choose, Scores.automatic),
)
