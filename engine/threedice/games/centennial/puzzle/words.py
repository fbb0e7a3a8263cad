"""A puzzle's throws in words."""

from threedice.dice import Faces
from threedice.games.centennial.puzzle.rules import Spent
from threedice.text import _


def named(faces: Faces) -> str:
    return "-".join(map(str, faces))


def spent_on(spent: Spent) -> str:
    """A short run is spelled out, as it may cross the top: 11, 12, 11."""
    numbers = [took.number for took in spent.takes]
    if len(numbers) <= 3:
        return ", ".join(map(str, numbers))
    # Translators: a run of numbers, such as “1 to 5”. There is room for eight letters.
    return _("{first} to {last}", first=numbers[0], last=numbers[-1])
