"""What a game gives the shared code. Seats count from 1, and 0 means nobody.

`S` is a game's own state and `E` its own events, so that its code needs no cast.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, NoReturn, Protocol, Self

from threedice.dice import FACES, Faces
from threedice.errors import ThreeDiceError, quoted
from threedice.frozen import Frozen
from threedice.seats import Players, Rival
from threedice.settings import Setting, Settings, Value
from threedice.text import N_, Phrase, _
from threedice.typevars import TypeVar

Random = Callable[[], float]
Plain = dict[str, Any]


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
        """Who must choose before the next throw; always 0 in a game with no choices."""

    @property
    def winner(self) -> int: ...

    def __hash__(self) -> int: ...

    def throw(self, faces: Faces) -> tuple[Self, tuple[Any, ...]]:
        """The next state, and the events that led to it."""

    def position(self) -> dict[str, int | list[int]]:
        """The score as plain data: a list has a number for each seat."""


class Playout(NamedTuple):
    """A game that was played to its end."""

    winner: int
    turns: int
    # The turn and state at which it came into an endgame that can be solved, left it, and so on.
    crossings: Sequence[tuple[int, State]] = ()


Playouts = Iterator[Playout | None]  # a None in between lets the caller stop for a tap
BREATHER = 32  # turns between two Nones

S = TypeVar("S", bound=State, default=State, covariant=True)
E = TypeVar("E", default=object, covariant=True)


class Turn(NamedTuple, Generic[S, E]):
    """A throw or a skip, with all that has come of it so far."""

    number: int
    seat: int
    faces: Faces
    events: tuple[E, ...]
    before: S
    after: S
    # Where dice may be thrown again, once that has been decided: the faces that landed first,
    # and those of them that were kept, with 0 for the others. `faces` are those that count.
    first: Faces = ()
    kept: Faces = ()

    @property
    def again(self) -> tuple[int, ...]:
        """The places of the dice that were thrown again, from 0."""
        return tuple(place for place, face in enumerate(self.kept) if not face)

    @property
    def rolled(self) -> Faces:
        """Every face that came up. Those that count are a chosen few."""
        return (*self.first, *(self.faces[place] for place in self.again)) or self.faces


class Switch(NamedTuple):
    """A live setting that was changed in mid-game."""

    setting: Setting
    value: Value


def _none(state: object) -> str:
    return ""


class Choosing(NamedTuple, Generic[S, E]):
    """Asked only while a state has a chooser. A choice is a short word of letters and digits."""

    legal: Callable[[S], tuple[str, ...]]
    choose: Callable[[S, str], tuple[S, tuple[E, ...]]]  # is given only legal choices
    automatic: Callable[[S], str]  # the one that a computer makes
    why_not: Callable[[S, str], Phrase] | None = None  # for a choice that is not legal
    by_rolling: Callable[[S], str] = _none  # the one that Roll stands for, if any
    # Once it is decided which dice to throw again: the faces, with 0 for each of those. Every die
    # then takes a second face, used or not, and the state is handed the dice as they lie.
    kept: Callable[[S], Faces] = lambda state: ()


class Solo(NamedTuple, Generic[S, E]):
    """For a game that can be played alone, against par."""

    progress: Callable[[S], int]  # how far the player has come
    missed: Callable[[Turn[S, E]], bool]  # whether less was made of a throw than it held
    daily: Settings  # where they are not the defaults
    daily_pars: range
    par_is_perfect: Callable[[S], bool] = lambda state: True  # else a person can beat it


class Shortcuts(NamedTuple, Generic[S]):
    """What a game may add to get exact odds and quick estimates."""

    # The turn written again for speed. It must give the games of `plain_playouts`, and is tested.
    playouts: Callable[[S, Random], Playouts] | None = None
    # The name of the solution that holds a state; empty when the odds have to be estimated.
    solution: Callable[[S], str] = _none
    # A state's key in its solution, with the seats turned so that the roller is first.
    turned: Callable[[S], bytes] = lambda state: b""
    # States with seat 1 to roll, in groups from the game's end back to the group of a state.
    layers: Callable[[S], Iterable[list[S]]] = lambda state: ()
    faces: Callable[[S], Faces] = lambda state: FACES  # with one standing for all that do the same
    solved: tuple[Settings, ...] = ()  # those whose solutions the page has; others it estimates
    assumes: Mapping[str, Phrase] = {}  # the play that the odds assume, by the setting that asks


def _by_its_fields(event: Any) -> Plain:
    return {"kind": type(event).__name__.lower(), **event._asdict()}


class Study(NamedTuple, Generic[S, E]):
    """For the library alone: events as plain data, and a start from any position."""

    plain: Callable[[E], Plain] = _by_its_fields
    # The names in a position, each with what it means. The first has a number for each seat.
    position: Mapping[str, str] = {}
    # From the settings and those names: the settings that they imply, and the state.
    start_at: Callable[..., tuple[Settings, S]] | None = None


def _undeclared(*given: object) -> NoReturn:
    raise TypeError("a game with choices needs `choosing`, and one with a live setting `switch`")


class Game(Frozen, Generic[S, E]):
    name: str
    title: Phrase
    settings: tuple[Setting, ...]
    dice: int  # the most in one throw
    start: Callable[[Settings], S]
    # Sentences for a turn. As its events grow, sentences are added and none is changed.
    tell: Callable[[Turn[S, E], Players], list[str]]
    choosing: Choosing[S, E] = Choosing(_undeclared, _undeclared, _undeclared)
    switch: Callable[[S, str, Value], S] = _undeclared  # changes a live setting
    shortcuts: Shortcuts[S] = Shortcuts()
    study: Study[S, E] = Study()
    solo: Solo[S, E] | None = None
    rivals: tuple[Rival, ...] = ()

    @property
    def has_choices(self) -> bool:
        return self.choosing.legal is not _undeclared

    def assumptions(self, settings: Settings) -> list[str]:
        """What the odds take for granted about people's choices."""
        if assumes := self.shortcuts.assumes:
            return [_(what) for name, what in assumes.items() if settings[name]]
        return [_("The odds assume that everyone chooses as a computer would.")] * self.has_choices

    def events_of(self, turn: Turn[S, E]) -> list[Plain]:
        return [{"turn": turn.number, **plain} for plain in map(self.study.plain, turn.events)]

    def setting(self, name: str) -> Setting:
        for setting in self.settings:
            if setting.name == name:
                return setting
        raise ThreeDiceError(N_("{game} has no setting {name}", game=self.title, name=quoted(name)))
