"""A name as it was typed, made fit to keep and to put in a sentence."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

LONGEST_NAME = 14
_LONGEST_CHARACTER = 16  # code points: room for any emoji, but not for a tower of accents
_JOINER = "\u200d"
_VIRAMA = 9  # the combining class that ties two consonants into one in Indic scripts


def clean_name(text: str) -> str:
    """Up to 14 whole characters on one line; empty means the default."""
    name = " ".join("".join(_tidied(text)[:LONGEST_NAME]).split())
    return (
        name
        if any(unicodedata.category(char)[0] not in "MZ" and not _is_format(char) for char in name)
        else ""
    )


def name_length(text: str) -> int:
    return len(_tidied(text))


@lru_cache(maxsize=512)
def as_read(name: str) -> str:
    """The same for two names that differ only in case, spacing or unseen marks."""
    seen = (char for char in name if not (_is_format(char) or "\ufe00" <= char <= "\ufe0f"))
    return "".join(unicodedata.normalize("NFKC", "".join(seen)).casefold().split())


def isolated(name: str) -> str:
    """Fence in right-to-left text, which would pull the numbers beside it out of order."""
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        return f"\u2068{name}\u2069"
    return name


def _tidied(text: str) -> list[str]:
    kept = "".join(char for char in " ".join(text[:1000].split()) if not _is_control(char))
    return [c[:_LONGEST_CHARACTER] for c in _characters(unicodedata.normalize("NFC", kept.strip()))]


def _is_format(char: str) -> bool:
    return unicodedata.category(char) == "Cf"


def _is_control(char: str) -> bool:
    turns_text = "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069"
    return turns_text or unicodedata.category(char) in ("Cc", "Cs")


def _is_flag_half(char: str) -> bool:
    return "\U0001f1e6" <= char <= "\U0001f1ff"


def _characters(text: str) -> Iterator[str]:
    """Split text as a reader sees it; the standard library has no graphemes before Python 3.15."""
    current = ""
    for char in text:
        if current and not _continues(current, char):
            yield current
            current = ""
        current += char
    if current:
        yield current


def _continues(current: str, char: str) -> bool:
    kind = unicodedata.category(char)
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    return (
        kind[0] == "M"
        or _is_format(char)
        or is_skin_tone
        or (current[-1] == _JOINER and kind in ("So", "Sm", "Cn"))
        or (unicodedata.combining(current[-1]) == _VIRAMA and kind == "Lo")
        or (len(current) == 1 and _is_flag_half(current) and _is_flag_half(char))
    )
