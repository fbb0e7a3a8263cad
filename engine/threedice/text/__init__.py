"""The catalogue, through which every sentence reaches a player. English until `use` says otherwise.

The functions have gettext's names, so that its tools find the messages. A message is a whole
sentence, label or item of a list, and its `{placeholders}` are filled after it is translated.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache, wraps
from typing import ParamSpec, Protocol, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Catalogue(Protocol):
    """`gettext.GNUTranslations` is one. English has its own, which spares the page that import."""

    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, one: str, many: str, n: int, /) -> str:
        return one if n == 1 else many

    def pgettext(self, context: str, message: str, /) -> str:
        return message


class English(Catalogue): ...


_catalogue: Catalogue = English()


class Phrase(str):
    """Text made before its reader is known. It reads as English, and `_` translates it later."""

    message: str
    values: Mapping[str, object]

    def __new__(cls, message: str, /, **values: object) -> Phrase:
        phrase = super().__new__(cls, _filled(message, values))
        phrase.message, phrase.values = message, values
        return phrase


N_ = Phrase


def use(catalogue: Catalogue) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str, /, **values: object) -> str:
    if isinstance(message, Phrase):
        values = {**message.values, **values}
        message = message.message
    return _filled(_catalogue.gettext(message), values and {k: _said(v) for k, v in values.items()})


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The count is `{n}`."""
    return _filled(_catalogue.ngettext(one, many, n).replace("{n}", figure(n)), values)


def pgettext(context: str, message: str, /) -> str:
    """For a word that has two meanings in English."""
    return _catalogue.pgettext(context, message)


def figure(number: float, decimals: int = 0) -> str:
    if not decimals and 0 <= number < 999:
        return f"{number:.0f}"
    # Translators: with a separator or, as 1000, without.
    bare = number < 10_000 and pgettext("a number of four digits", "1,000").isdigit()
    thousands, point = pgettext("between thousands", ","), pgettext("before decimals", ".")
    marks = {ord(","): "" if bare else thousands, ord("."): point}
    return f"{number:,.{decimals}f}".translate(marks)


def percentage(share: float, decimals: int = 0) -> str:
    # Translators: any space before the sign should be a no-break one.
    return _("{number}%", number=figure(100 * share, decimals))


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return _("{most} and {last}", most=", ".join(most), last=last) if most else last


def either(items: Iterable[object]) -> Phrase:
    *most, last = map(str, items)
    if not most:
        return N_("{only}", only=last)
    return N_("{most} or {last}", most=", ".join(most), last=last)


def cached_in_each_language(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """`lru_cache`, for a result that has words in it."""

    @lru_cache(maxsize=64)
    def remembered(language: Hashable, *given: _P.args, **named: _P.kwargs) -> _T:
        return function(*given, **named)

    return wraps(function)(lambda *given, **named: remembered(_catalogue.gettext, *given, **named))


def _said(value: object) -> object:
    return _(value) if isinstance(value, Phrase) else value


def _filled(message: str, values: Mapping[str, object]) -> str:
    return message.format_map(values) if values else message
