"""What a game gives the shared code. Seats count from 1, and 0 means nobody."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from threedice.dice import Faces
from threedice.errors import ThreeDiceError, quoted
from threedice.settings import Setting, Settings, Value

if TYPE_CHECKING:
    from threedice.odds.shortcuts import Shortcuts

Names = Sequence[str]
Events = tuple[object, ...]


class State(Protocol):
    """A frozen position. It is handed dice and never rolls them."""

    @property
    def seat(self) -> int:
        """Whose turn it is."""

    @property
    def dice(self) -> int:
        """How many dice that seat throws; 0 skips the turn."""

    @property
    def chooser(self) -> int:
        """Who must choose before the next throw. A state that sets it is `Choosing`."""

    @property
    def winner(self) -> int: ...

    def __hash__(self) -> int: ...

    def throw(self, faces: Faces) -> tuple[State, Events]: ...

    def position(self) -> dict[str, int | list[int]]:
        """The score as plain data: a list has a number for each seat."""


class Choosing(Protocol):
    """A state that waits for a choice, which is a short word of letters and digits."""

    def choose(self, choice: str) -> tuple[State, Events]: ...

    def automatic(self) -> str:
        """The choice that a computer makes."""

    def by_rolling(self) -> str:
        """The choice that pressing Roll stands for now, if any."""


class Switchable(Protocol):
    """A state of a game that has a live setting."""

    def switch(self, name: str, value: Value) -> State: ...


class Turn(NamedTuple):
    """A throw or a skip, with all that has come of it so far."""

    number: int
    seat: int
    faces: Faces
    events: Events
    before: State
    after: State


class Switch(NamedTuple):
    """A live setting that was changed in mid-game."""

    setting: Setting
    value: Value


class Game(NamedTuple):
    name: str
    title: str
    settings: tuple[Setting, ...]
    start: Callable[[Settings], State]
    # Sentences for a turn. As its events grow, sentences are added and none is changed.
    tell: Callable[[Turn, Names], list[str]]
    # A function, so that the page imports the odds only when it shows them.
    shortcuts: Callable[[], Shortcuts] | None = None

    def setting(self, name: str) -> Setting:
        for setting in self.settings:
            if setting.name == name:
                return setting
        raise ThreeDiceError(f"{self.title} has no setting {quoted(name)}")
