"""Reading stored JSON that may have been cut off, edited, or written by a later release."""

import json
import re
from binascii import crc32
from collections.abc import Mapping
from typing import TypeVar

from threedice.errors import ThreeDiceError, quoted
from threedice.text import N_
from threedice.versions import check_version

Json = Mapping[str, object]

_T = TypeVar("_T")
_DEEPEST = 12
_LARGEST = 2**53
_IS_NOT = {
    str: N_("{name} is missing or is not text"),
    int: N_("{name} is missing or is not a whole number"),
    list: N_("{name} is missing or is not a list"),
    dict: N_("{name} is missing or is not an object"),
}


def write_json(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def read_json(text: str) -> object:
    if text.count("[") + text.count("{") > 100:
        _refuse_deep(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        text = N_("it is cut off or is not JSON (line {line}, column {column})")
        raise ThreeDiceError(N_(text, line=error.lineno, column=error.colno)) from None
    except ThreeDiceError:
        raise
    except ValueError:
        raise ThreeDiceError(N_("it holds a number that is far too long")) from None


def _number(text: str) -> int | float:
    """Some editors write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    document: dict[str, object] = {}
    for name, value in pairs:
        if name in document:
            raise ThreeDiceError(N_("{name} is in it twice", name=quoted(name)))
        document[name] = value
    return document


def _refuse_deep(text: str) -> None:
    """In a browser, deep nesting overflows the stack beyond Python's reach."""
    depth, in_text = 0, False
    for mark in re.findall(r'\\.|["\[\]{}]', text):
        if mark == '"':
            in_text = not in_text
        elif not in_text:
            depth += (mark in "[{") - (mark in "]}")
            if depth > _DEEPEST:
                raise ThreeDiceError(N_("it is nested too deeply"))


def checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'surrogatepass')):08x}"


def typed(value: object, kind: type[_T], name: str) -> _T:
    if type(value) is not kind:
        raise ThreeDiceError(N_(_IS_NOT[kind], name=quoted(name)))
    return value


def field(document: Json, name: str, kind: type[_T]) -> _T:
    return typed(document.get(name), kind, name)


def impossible(name: str, value: object) -> ThreeDiceError:
    return ThreeDiceError(N_("{name} cannot be {value}", name=quoted(name), value=quoted(value)))


def count(value: object, name: str) -> int:
    number = typed(value, int, name)
    if not 0 <= number < _LARGEST:
        raise impossible(name, number)
    return number


def counts(value: object, length: int, name: str) -> tuple[int, ...]:
    numbers = typed(value, list, name)
    if len(numbers) != length:
        raise ThreeDiceError(
            N_("{name} must hold {length} numbers", name=quoted(name), length=length)
        )
    return tuple(count(number, name) for number in numbers)


def identifier(value: object, name: str) -> str:
    text = typed(value, str, name)
    if not (text.isascii() and text.isalnum() and len(text) <= 32):
        raise impossible(name, text)
    return text


def versioned(value: object) -> Json:
    """The way in for every document. One whose shape has changed then migrates by its version."""
    if not isinstance(value, dict):
        raise ThreeDiceError(N_("it is not Three Dice data"))
    check_version(field(value, "version", int))
    return value
