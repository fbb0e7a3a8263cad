"""What a game may add to get exact odds and quick estimates, and the default if it adds none."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import product
from typing import Generic, NamedTuple

from threedice.dice import FACES, Faces
from threedice.game import Game, S, State, computers_choices
from threedice.settings import Settings
from threedice.text import N_, Phrase, _

Random = Callable[[], float]
# Winner and turns of one game after another. A None in between lets the caller stop for a tap.
Playouts = Iterator[tuple[int, int] | None]

BREATHER = 32  # turns between two Nones
ALWAYS = ""  # in a setting's place
_AS_A_COMPUTER = {ALWAYS: N_("The odds assume that everyone chooses as a computer would.")}


class Shortcuts(NamedTuple, Generic[S]):
    # The turn written again for speed. It must give the games of `plain_playouts`, and is tested.
    playouts: Callable[[S, Random], Playouts] | None = None
    # The name of the solution that holds a state; empty when the odds have to be estimated.
    solution: Callable[[S], str] = lambda state: ""
    # A state's key in its solution, with the seats turned so that the roller is first.
    turned: Callable[[S], bytes] = lambda state: b""
    # The solution's states with seat 1 to roll, in groups that never lead to a later group.
    layers: Callable[[S], Iterable[list[S]]] = lambda state: ()
    solved: tuple[Settings, ...] = ()  # settings that between them reach every solution
    assumes: Mapping[str, Phrase] = {}  # the play that the odds assume, by setting or ALWAYS


@cache
def all_throws(dice: int) -> tuple[Faces, ...]:
    return tuple(product(FACES, repeat=dice))


def settled(game: Game, state: State) -> State:
    """The state once open choices are made as a computer makes them."""
    if not state.chooser:
        return state
    return [after for _seat, _choice, after, _events in computers_choices(game, state)][-1]


def plain_playouts(game: Game, start: State, random: Random) -> Playouts:
    """Works for any game. One random number gives a throw, by its place in `all_throws`."""
    while True:
        state, turns = start, 0
        while not state.winner:
            throw = int(random() * 6**state.dice) if state.dice else 0
            faces = tuple([throw // 6**place % 6 + 1 for place in reversed(range(state.dice))])
            state = settled(game, state.throw(faces)[0])
            turns += 1
            yield None
        yield state.winner, turns


def shortcuts_of(game: Game) -> Shortcuts:
    if game.shortcuts:
        return game.shortcuts()
    return Shortcuts(assumes=_AS_A_COMPUTER if game.has_choices else {})


def playouts(game: Game, state: State, random: Random) -> Playouts:
    quick, state = shortcuts_of(game).playouts, settled(game, state)
    return quick(state, random) if quick else plain_playouts(game, state, random)


def assumptions(game: Game, settings: Settings) -> list[str]:
    assumed = shortcuts_of(game).assumes.items()
    return [_(what) for name, what in assumed if name == ALWAYS or settings[name]]
