"""What is shown between one question and the next, one thing at a time."""

from typing import Literal, NamedTuple

from games.centennial.learn.coach import question_of
from games.centennial.model import RaceMatch
from games.centennial.picks import faces_of
from threedice.dice import Faces
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.rules import DONE, Stopped, Took

Kind = Literal["throw", "step", "not there", "used up", "too many", "taken", "look again"]

# Milliseconds at Normal speed: long enough for a slow reader, who is shown each sum.
_LASTS: dict[Kind, int] = {
    "throw": 550,
    "step": 1000,
    "not there": 1150,
    "used up": 1700,
    "too many": 1600,
    "taken": 1900,
    "look again": 1100,
}


class Beat(NamedTuple):
    kind: Kind
    seat: int
    thrower: int
    faces: Faces
    steps: tuple[int, ...]  # of each seat, while it is shown
    number: int = 0
    dice: str = ""  # by their letters, in the order picked
    took: Took | None = None
    star: bool = False

    @property
    def lasts(self) -> int:
        """A sum takes longer to read than one die, and the top is worth a look."""
        more = self.took and 450 * (len(self.dice) > 1) + 500 * self.took.is_the_top
        return _LASTS[self.kind] + (more or 0)

    @property
    def picked(self) -> Faces:
        return faces_of(self.faces, self.dice)


def played_on(before: RaceMatch, match: RaceMatch) -> tuple[RaceMatch, list[Beat]]:
    """After a child's move, on to when a child is needed again."""
    beats = _between(before, match)
    while not match.winner:
        before, question = match, question_of(match)
        if question and question.is_used_up:
            match = match.choose(DONE)
            passed, *more = _between(before, match)
            # Nobody looks for a steal that they have not been asked for.
            beats += [passed._replace(kind="used up")] * (passed.seat == passed.thrower) + more
        elif not question and match.seating.is_computer(match.seat):
            match = match.roll()
            beats += _between(before, match)
        else:
            break
    return match, beats


def _between(before: RaceMatch, after: RaceMatch) -> list[Beat]:
    if not (turn := after.last) or after is before:
        return []
    same_throw = before.last if before.turns == after.turns else None
    beat = Beat("throw", turn.seat, turn.seat, turn.faces, before.state.steps)
    beats = [] if same_throw else [beat]
    for event in turn.events[len(same_throw.events) if same_throw else 0 :]:
        seat, steps = event.seat, list(beat.steps)
        beat = Beat("not there", seat, turn.seat, turn.faces, beat.steps)
        if isinstance(event, Took):
            steps[seat - 1], dice = event.step, "".join(PICKS[place] for place in event.dice)
            beat = beat._replace(kind="step", steps=tuple(steps), number=event.number)
            beats.append(beat._replace(dice=dice, took=event))
        elif isinstance(event, Stopped):
            # Of a computer's stops, only a throw that has brought it nothing is news.
            in_vain = seat == turn.seat and steps[seat - 1] == turn.before.steps[seat - 1]
            if in_vain or not after.seating.is_computer(seat):
                beats.append(beat._replace(number=after.state.needs(seat)))
    return beats
