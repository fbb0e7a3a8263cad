"""Reading stored JSON that may have been cut off, edited, or written by a later release."""

import json
import re
from binascii import crc32
from collections.abc import Mapping
from typing import TypeVar

from threedice.errors import NewerVersionError, ThreeDiceError, quoted

VERSION = 1
Document = Mapping[str, object]

_T = TypeVar("_T")
_DEEPEST = 12
_LARGEST = 2**53
_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object", bool: "a switch"}


def write_json(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))


def read_json(text: str) -> object:
    if text.count("[") + text.count("{") > 100:
        _refuse_deep(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ThreeDiceError(f"it is cut off or is not JSON ({place})") from None
    except ThreeDiceError:
        raise
    except ValueError:
        raise ThreeDiceError("it holds a number that is far too long") from None


def _number(text: str) -> int | float:
    """Some editors write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> Document:
    document: dict[str, object] = {}
    for name, value in pairs:
        if name in document:
            raise ThreeDiceError(f"{quoted(name)} is in it twice")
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
                raise ThreeDiceError("it is nested too deeply")


def checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'surrogatepass')):08x}"


def typed(value: object, kind: type[_T], name: str) -> _T:
    if type(value) is not kind:
        raise ThreeDiceError(f"{quoted(name)} is missing or is not {_KINDS[kind]}")
    return value


def field(document: Document, name: str, kind: type[_T]) -> _T:
    return typed(document.get(name), kind, name)


def count(value: object, name: str) -> int:
    number = typed(value, int, name)
    if not 0 <= number < _LARGEST:
        raise ThreeDiceError(f"{quoted(name)} cannot be {quoted(number)}")
    return number


def counts(value: object, length: int, name: str) -> tuple[int, ...]:
    numbers = typed(value, list, name)
    if len(numbers) != length:
        raise ThreeDiceError(f"{quoted(name)} must hold {length} numbers")
    return tuple(count(number, name) for number in numbers)


def identifier(value: object, name: str) -> str:
    text = typed(value, str, name)
    if not (text.isascii() and text.isalnum() and len(text) <= 32):
        raise ThreeDiceError(f"{quoted(name)} cannot be {quoted(text)}")
    return text


def check_version(version: int) -> None:
    if version > VERSION:
        raise NewerVersionError("it is from a newer version of Three Dice")
    if version < 1:
        raise ThreeDiceError(f"there is no format version {version}")


def versioned(value: object) -> Document:
    """The way in for every document, and so the place for a later format's migrations."""
    if not isinstance(value, dict):
        raise ThreeDiceError("it is not Three Dice data")
    check_version(field(value, "version", int))
    return value
