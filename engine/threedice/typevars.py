"""`TypeVar` with a default, so that a bare `Match` is one of any game. It is new in Python 3.13."""

import typing

__all__ = ["TypeVar"]

if typing.TYPE_CHECKING:
    from typing_extensions import TypeVar
else:

    def TypeVar(name: str, *, default: object, **options: object) -> object:
        return typing.TypeVar(name, **options)
