"""The engine's edge: new seeds and ids from the system's random source."""

import os

# No vowels, so that no seed spells a word, and nothing that is misread when copied by hand.
_LETTERS = "23456789bcdfghjkmnpqrstvwxz"


def _draw(length: int) -> str:
    number = int.from_bytes(os.urandom(16))
    return "".join(_LETTERS[number // len(_LETTERS) ** i % len(_LETTERS)] for i in range(length))


def fresh_seed() -> str:
    return _draw(7)


def fresh_id() -> str:
    return _draw(12)
