"""Dice that a person picks, named by their letters."""

from collections.abc import Iterable

from threedice.dice import Faces
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.rules import DONE


def faces_of(faces: Faces, dice: str) -> Faces:
    return tuple(faces[PICKS.index(letter)] for letter in dice)


def choice_like(faces: Faces, dice: str, choices: Iterable[str]) -> str:
    """Those dice, or free ones that look the same, or else none: nobody can tell two 3s apart."""
    wanted, own = sorted(faces_of(faces, dice)), "".join(sorted(dice))
    alike = [each for each in choices if each != DONE and sorted(faces_of(faces, each)) == wanted]
    return own if own in alike else next(iter(alike), "")


def toggled(dice: str, letter: str) -> str:
    return "".join(sorted(set(dice) ^ {letter}))
