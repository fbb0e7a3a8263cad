"""The plain form of a seed: what is left when the work of keyboards and chat apps is undone.

Only what is typed into the page is made plain. A seed in a link may already have been shared.
"""

import re
import unicodedata
from collections.abc import Callable

from threedice.dice import clean_seed, unglued
from threedice.text import N_, Phrase

_STRAIGHT = str.maketrans("‘’‚‛“”„‟", "''''\"\"\"\"")
_MARKUP = "*_~`"
_INVISIBLE = (
    (0x061C, 0x061C),  # direction marks
    (0x200E, 0x200F),
    (0x202A, 0x202E),
    (0x2066, 0x2069),
    (0x200B, 0x200B),  # zero-width spaces; the joiners stay, as emoji and Persian need them
    (0x2060, 0x2060),
    (0xFEFF, 0xFEFF),
    (0x180B, 0x180F),  # variation selectors
    (0xFE00, 0xFE0F),
    (0xE0100, 0xE01EF),
)


def _visible(text: str) -> str:
    return "".join(c for c in text if not any(low <= ord(c) <= high for low, high in _INVISIBLE))


def _without_tail(text: str) -> str:
    for end in range(len(text), 0, -1):
        last = text[end - 1]
        foreign = not last.isascii() and unicodedata.category(last)[0] == "P"
        if unglued(last) and last not in _MARKUP and not foreign:
            return text[:end]
    return ""


# Each step, and what a seed that it changes has in it.
_STEPS: tuple[tuple[Callable[[str], str], Phrase], ...] = (
    (_visible, N_("an invisible character")),
    (lambda text: unicodedata.normalize("NFKC", text), N_("a special form of a character")),
    (lambda text: text.translate(_STRAIGHT), N_("a curly quote")),
    # A link's seed has been lower-cased, which turns İ into an i with a second dot.
    (lambda text: re.sub("[İi]\u0307*", "i", text), N_("a dotted capital İ")),
    (_without_tail, N_("punctuation at its end")),
)


def plain_text(text: str) -> str:
    for step, _ in _STEPS:
        text = step(text)
    return text.lstrip()


def plain_seed(text: str) -> str:
    return clean_seed(plain_text(text))


def oddities(seed: str) -> list[Phrase]:
    """What keeps a seed from being plain."""
    found = []
    for step, oddity in _STEPS:
        if (after := step(seed)) != seed:
            found.append(oddity)
        seed = after
    return found
