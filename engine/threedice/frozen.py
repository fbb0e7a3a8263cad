"""A frozen dataclass that costs the page's start nothing: `dataclasses` compiles code per class.

A `NamedTuple` does not serve where the class itself is the meaning, as two with the same fields
are equal, and it cannot inherit fields.
"""

from typing import TYPE_CHECKING, ClassVar, NoReturn, dataclass_transform

__all__ = ["Frozen", "replace"]


@dataclass_transform(frozen_default=True)
class Frozen:
    _defaults: ClassVar[dict[str, object]] = {}
    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        super().__init_subclass__()
        cls._fields = tuple(dict.fromkeys((*cls._fields, *cls.__annotations__)))
        cls._defaults = cls._defaults | {k: v for k, v in vars(cls).items() if k in cls._fields}
        type.__setattr__(cls, "__match_args__", cls._fields)

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(self._defaults, **dict(zip(self._fields, values, strict=False)), **named)
        if len(values) > len(self._fields) or vars(self).keys() != set(self._fields):
            raise TypeError(f"{type(self).__name__} takes ({', '.join(self._fields)})")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.spelled()[1:]))})"

    def spelled(self) -> list[object]:
        """Its name, then its fields."""
        return [type(self).__name__, *(vars(self)[name] for name in self._fields)]


if TYPE_CHECKING:
    from dataclasses import replace  # by this name, mypy checks the fields
else:

    def replace(value: Frozen, /, **changes: object) -> Frozen:
        copy = object.__new__(type(value))
        vars(copy).update(vars(value), **changes)
        return copy
