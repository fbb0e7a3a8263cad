"""Builds HTML in which all text is escaped unless it was itself built here."""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from typing import TypeAlias

from threedice.frozen import Frozen


class Html(str):
    __slots__ = ()


NOTHING = Html()
Child: TypeAlias = "str | int | Iterable[Child] | None"
Attribute = str | int | bool | Frozen | None  # a message is written as JSON

_VOID = frozenset(("input", "meta", "link", "img", "br"))
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def join(*children: Child) -> Html:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif child is None or child is False:  # so that `condition and child` works
            continue
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            parts.append(join(*child))
    return Html("".join(parts))


def tag(selector: str, /, *children: Child, **attributes: Attribute) -> Html:
    """`tag("p.note", text, data_seat=2)`. True is a bare attribute; False and None are none."""
    opening, closing = _ends(selector)
    for name, value in attributes.items():
        if value is True:
            opening += _spelled(name)
        elif isinstance(value, Frozen):
            opening += f'{_spelled(name)}="{_as_json(*value.spelled())}"'
        elif value is not None and value is not False:
            opening += f'{_spelled(name)}="{escape(value) if isinstance(value, str) else value}"'
    return Html(f"{opening}>{join(*children) if children else ''}{closing}")


def fill(sentence: str, selector: str = "", /, **children: Child) -> Html:
    """A translated sentence with HTML in its `{placeholders}`. `selector` wraps its own words."""
    return join(
        children[piece] if place % 2 else tag(selector, piece) if selector and piece else piece
        for place, piece in enumerate(_PLACEHOLDER.split(sentence))
    )


def aria(condition: object) -> str:
    return "true" if condition else "false"


@cache
def _ends(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    opening = f'<{name} class="{" ".join(classes)}"' if classes else f"<{name}"
    return opening, "" if name in _VOID else f"</{name}>"


@lru_cache(typed=True)
def _as_json(*message: object) -> str:
    return escape(json.dumps(message))


@cache
def _spelled(name: str) -> str:
    return " " + name.rstrip("_").replace("_", "-")
