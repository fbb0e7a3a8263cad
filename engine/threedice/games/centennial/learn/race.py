"""Who is asked next, and who wins. Only the answers decide it, and everyone gets to the end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from threedice.games.centennial.learn.questions import Question

ROBOT = 2  # its seat, when a child climbs alone


class Standing(NamedTuple):
    """The race between two answers."""

    steps: tuple[int, ...]  # by seat
    turn: int  # the throw that the question is about, counted from 1
    seat: int  # who is asked; at the end, who was
    question: Question  # likewise
    winners: tuple[int, ...] = ()  # only at the end; both, if they are level

    @property
    def thrower(self) -> int:
        return 3 - self.seat if self.question.throw == "rival" else self.seat


def standing_after(questions: Sequence[Question], children: int, stars: Sequence[bool]) -> Standing:
    """`stars` has, for each answer so far, whether it was right at the first try."""
    goal = sum(bool(each.way) for each in questions)
    steps, score, turn, first = [0, 0], [0, 0], 0, 0
    for answered, (seat, question) in enumerate(_in_turn(questions, children, score)):
        if children == 1:
            steps[ROBOT - 1] = _robots_steps(goal, len(questions), answered, answered - score[0])
            first = first or ROBOT * (steps[ROBOT - 1] == goal)
        turn += question.throw != "same"
        if answered == len(stars):
            return Standing(tuple(steps), turn, seat, question)
        score[seat - 1] += stars[answered]
        steps[seat - 1] += bool(question.way)
        first = first or seat * (steps[seat - 1] == goal)
    is_level = children == 2 and score[first - 1] <= score[2 - first]
    return Standing(tuple(steps), turn, seat, question, (first, 3 - first)[: 1 + is_level])


def _in_turn(
    questions: Sequence[Question], children: int, score: Sequence[int]
) -> Iterator[tuple[int, Question]]:
    """Two children get the same questions, in rounds of two throws.

    Whoever has more stars by then goes first. So they get to the top first, and the other has the
    help of having watched.
    """
    starts = [place for place, each in enumerate(questions) if each.throw == "own"][::2]
    for n, (start, end) in enumerate(zip(starts, [*starts[1:], len(questions)], strict=True)):
        seats = range(1, children + 1)
        for seat in sorted(seats[:: -1 if n % 2 else 1], key=lambda seat: -score[seat - 1]):
            yield from ((seat, question) for question in questions[start:end])


def _robots_steps(goal: int, questions: int, answered: int, misses: int) -> int:
    """It sets off briskly and tires. It gets there first only if about half the answers miss."""
    part = answered / questions
    return min(goal, int((goal - 2 + goal / 4 * (1 - part)) * part + 5 * misses / questions))
