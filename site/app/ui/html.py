"""Builds HTML in which all text is escaped unless it was itself built here.

It is our own, as a library's imports would be paid for on every start.
"""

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
    _add(children, parts)
    return Html("".join(parts))


def _add(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if type(child) is Html:
            parts.append(child)
        elif child is None or child is False:  # so that `condition and child` works
            continue
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            _add(child, parts)


def tag(selector: str, /, *children: Child, **attributes: Attribute) -> Html:
    """`tag("p.note", text, data_seat=2)`. True is a bare attribute; False and None are none.

    But an `aria_` attribute spells out "true" and "false".
    """
    opening, closing = _ends(selector)
    parts = [opening]
    for name, value in attributes.items():
        if value is not None:
            parts.append(_attribute(name, value))
    parts.append(">")
    _add(children, parts)
    parts.append(closing)
    return Html("".join(parts))


def fill(sentence: str, selector: str = "", /, **children: Child) -> Html:
    """A translated sentence with HTML in its `{placeholders}`. `selector` wraps its own words."""
    return join(
        children[part] if index % 2 else tag(selector, part) if selector and part else part
        for index, part in enumerate(_PLACEHOLDER.split(sentence))
    )


@cache
def _ends(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    opening = f'<{name} class="{" ".join(classes)}"' if classes else f"<{name}"
    return opening, "" if name in _VOID else f"</{name}>"


@lru_cache(maxsize=512, typed=True)
def _attribute(name: str, value: Attribute) -> str:
    name = name.rstrip("_").replace("_", "-")
    if isinstance(value, bool):
        return f' {name}="{str(value).lower()}"' if name.startswith("aria") else f" {name}" * value
    text = json.dumps(value.spelled()) if isinstance(value, Frozen) else str(value)
    return f' {name}="{escape(text)}"'
