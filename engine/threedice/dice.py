"""Seeded dice. A shared seed gives the same dice for ever, so none of this may change."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import product

from threedice.errors import ThreeDiceError, quoted
from threedice.text import N_

Faces = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
LONGEST_SEED = 64
_GLUE = ".,;:!?)]}>'\""
_MASK = 2**64 - 1
# No vowels, so that no seed spells a word, and nothing that is misread when copied by hand.
_LETTERS = "23456789bcdfghjkmnpqrstvwxz"


def unglued(text: str) -> str:
    """Drop white space in front, and white space and chat apps' punctuation behind."""
    end = len(text)
    while end and (text[end - 1].isspace() or text[end - 1] in _GLUE):
        end -= 1
    return text[:end].lstrip()


def clean_seed(text: str) -> str:
    """The seed that `text` stands for; empty when there is none."""
    seed = unglued(unicodedata.normalize("NFC", text.lower()))
    if len(seed) > LONGEST_SEED:
        text = N_("seed can be up to {most} characters long, not {length}")
        raise ThreeDiceError(N_(text, most=LONGEST_SEED, length=len(seed)))
    if any("\ud800" <= char <= "\udfff" for char in seed):
        raise ThreeDiceError(N_("seed must be text, but it holds a broken character"))
    return seed


def key_of(seed: str) -> int:
    """64-bit FNV-1a."""
    key = 0xCBF29CE484222325
    for byte in seed.encode():
        key = (key ^ byte) * 0x100000001B3 & _MASK
    return key


def spelled(number: int, length: int = 7) -> str:
    """A large number's last digits, as a seed or an id."""
    return "".join(_LETTERS[number // len(_LETTERS) ** i % len(_LETTERS)] for i in range(length))


def seed_after(seed: str) -> str:
    """For a rematch on several phones, which have no other way to agree."""
    return spelled(key_of(f"after {seed}"))


def dice_from(key: int, used: int, count: int) -> Faces:
    """The `count` dice after the first `used`, by SplitMix64, which can start anywhere."""
    faces = []
    for k in range(used + 1, used + count + 1):
        z = key + k * 0x9E3779B97F4A7C15 & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        faces.append(1 + (z ^ z >> 31) % 6)
    return tuple(faces)


def as_they_lie(kept: Faces, second: Faces) -> Faces:
    """After a second throw. In `kept`, 0 is a die that is thrown again."""
    return tuple([face or other for face, other in zip(kept, second, strict=True)])


def checked_faces(faces: Iterable[int], count: int) -> Faces:
    thrown = tuple(faces)
    if len(thrown) != count:
        raise ThreeDiceError(f"this throw takes {count} of the dice, not {len(thrown)}")
    for face in thrown:
        if type(face) is not int or not 1 <= face <= 6:
            raise ThreeDiceError(f"a die shows 1 to 6, not {quoted(face)}")
    return thrown


@cache
def all_throws(dice: int) -> tuple[Faces, ...]:
    return tuple(product(FACES, repeat=dice))
