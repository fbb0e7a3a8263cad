"""What is shown between one question and the next, one thing at a time."""

from typing import Literal, NamedTuple

from app.ui.prizes import Prize
from games.centennial.picks import faces_of
from threedice.dice import Faces
from threedice.games.centennial.learn.race import Standing

Kind = Literal["throw", "step", "not there", "too many", "look again", "prize", "finale"]

# Milliseconds at Normal speed: long enough for a slow reader, who is shown each sum.
_LASTS: dict[Kind, int] = {
    "throw": 550,
    "step": 1100,
    "not there": 1500,
    "too many": 2200,
    "look again": 1300,
    "prize": 3000,
    "finale": 4200,
}


class Beat(NamedTuple):
    kind: Kind
    about: Standing  # as it was while its question was open
    dice: str = ""  # by their letters, in the order picked
    star: bool = False
    is_the_top: bool = False
    prize: Prize | None = None

    @property
    def lasts(self) -> int:
        """A sum takes longer to read than one die, and the top is worth a look."""
        is_a_sum = self.kind == "step" and len(self.dice) > 1
        return _LASTS[self.kind] + 500 * is_a_sum + 700 * self.is_the_top

    @property
    def picked(self) -> Faces:
        return faces_of(self.about.question.faces, self.dice)

    @property
    def steps(self) -> list[int]:
        """Of each seat, while it is shown."""
        has_stepped = self.kind in ("step", "prize", "finale") and bool(self.about.question.way)
        steps = enumerate(self.about.steps, 1)
        return [done + (has_stepped and seat == self.about.seat) for seat, done in steps]
