"""What a game may add to get exact odds and quick estimates, and the default if it adds none."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple, cast

from threedice.dice import FACES
from threedice.game import Choosing, Game, State
from threedice.settings import Settings

Random = Callable[[], float]
# Winner and turns of one game after another. A None in between lets the caller stop for a tap.
Playouts = Iterator[tuple[int, int] | None]

BREATHER = 32  # turns between two Nones
THROWS = tuple(tuple(product(FACES, repeat=dice)) for dice in range(4))


def settled(state: State) -> State:
    """The state once open choices are made as a computer makes them."""
    while state.chooser:
        asked = cast(Choosing, state)
        state, _ = asked.choose(asked.automatic())
    return state


def plain_playouts(start: State, random: Random) -> Playouts:
    """Works for any game; a game's own playouts must give the same games from the same numbers."""
    while True:
        state, turns = start, 0
        while not state.winner:
            throws = THROWS[state.dice]
            faces = throws[int(random() * len(throws))] if state.dice else ()
            state = settled(state.throw(faces)[0])
            turns += 1
            yield None
        yield state.winner, turns


class Shortcuts(NamedTuple):
    playouts: Callable[[State, Random], Playouts] = plain_playouts
    # The solved table that holds a state; empty when the odds have to be estimated.
    table_name: Callable[[State], str] = lambda state: ""
    # A state's key in its table, with the table turned so that the roller is first.
    turned: Callable[[State], bytes] = lambda state: b""
    # The table's states with seat 1 to roll, in groups that never lead to a later group.
    layers: Callable[[State], Iterable[list[State]]] = lambda state: ()
    solved: tuple[Settings, ...] = ()  # settings that between them reach every table
    assumes: Mapping[str, str] = {}  # by setting: the play that the odds take for granted


def shortcuts_of(game: Game) -> Shortcuts:
    return game.shortcuts() if game.shortcuts else Shortcuts()


def assumptions(game: Game, settings: Settings) -> list[str]:
    assumes = shortcuts_of(game).assumes
    return [f"The odds assume {what}." for name, what in assumes.items() if settings[name]]
