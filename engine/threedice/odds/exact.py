"""Exact odds: the game's own rules as a Markov chain, solved layer by layer.

A position's unknowns are each seat's chance, the roller's first, then the rolls and turns left.
They lie side by side in one large number, in fixed point, so that one sum works out all of them.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from operator import mul
from typing import NamedTuple

from threedice.dice import FACES, Faces
from threedice.game import Game, State
from threedice.odds.playouts import settled

Progress = Callable[[float], None]

_POINT = 48  # bits after it
_ONE = 1 << _POINT
_UNKNOWN = (_ONE << 16) - 1  # the bits of one
_WIDTH = _UNKNOWN.bit_length() + _POINT  # with room to multiply it by a chance
_SETTLED = 10**10  # once a pass adds less than one part in this many


class Solved(NamedTuple):
    win: tuple[float, ...]  # the roller first
    rolls: float
    turns: float


def by_seat(roller_first: tuple[float, ...], roller: int) -> tuple[float, ...]:
    """Turn the seats back."""
    split = len(roller_first) - roller + 1
    return roller_first[split:] + roller_first[:split]


@cache
def _throws(dice: int, faces: Faces) -> list[tuple[Faces, int]]:
    """The order of the dice must change no outcome in a solved game: 56 throws stand for 216."""
    counts = Counter(tuple(sorted(throw)) for throw in product(faces, repeat=dice))
    return [(throw, count * _ONE // 6**dice) for throw, count in counts.items()]


@cache
def _as_they_lie(kept: tuple[tuple[Faces, int], ...]) -> list[tuple[Faces, int]]:
    """From what may be kept, each with its chance, to what then lies there."""
    chances: Counter[Faces] = Counter()
    for faces, first in kept:
        for thrown, second in _throws(faces.count(0), FACES):
            chances[tuple(sorted((*filter(None, faces), *thrown)))] += first * second >> _POINT
    return list(chances.items())


def _ends_of_turn(game: Game, state: State) -> list[tuple[State, int]]:
    """Each with its chance."""

    def after(state: State, throws: list[tuple[Faces, int]]) -> list[tuple[State, int]]:
        return [(settled(game, state.throw(faces)[0]), chance) for faces, chance in throws]

    kept_in = game.choosing.kept
    first = _throws(state.dice, game.shortcuts.faces(state))
    ends = [(state, _ONE)] if kept_in(state) else after(state, first)
    if not kept_in(halfway := ends[0][0]):
        return ends
    # Only the dice as they lie in the end count, so any of these states serves for all.
    return after(halfway, _as_they_lie(tuple((kept_in(end), chance) for end, chance in ends)))


def second_throws(game: Game, state: State) -> list[tuple[State, float]]:
    """Where the dice that are being thrown again can lead, and how likely that is."""
    return [(end, chance / _ONE) for end, chance in _ends_of_turn(game, state)]


class Solution:
    """Grows to hold the positions that it is asked for.

    A throw that leads back to a later layer counts for nothing, so with such throws the odds are
    those of getting to the end without one.
    """

    def __init__(self, game: Game, players: int) -> None:
        self._game, self._players = game, players
        self._values: dict[bytes, int] = {}
        self._places = range(0, (players + 2) * _WIDTH, _WIDTH)
        self._every_unknown = sum(_UNKNOWN << place for place in self._places)
        self._wins = (1 << players * _WIDTH) - 1

    def at(self, state: State, progress: Progress | None = None) -> Solved:
        turned = self._game.shortcuts.turned
        if turned(state) not in self._values:
            layers = self._game.shortcuts.layers(state)
            new = [layer for layer in layers if turned(layer[0]) not in self._values]
            known, wanted = len(self._values), sum(map(len, new))
            for layer in new:
                self._values |= self._solved(layer)
                if progress:
                    progress((len(self._values) - known) / wanted)
        return self._unpacked(self._values[turned(state)])

    def so_far(self) -> dict[bytes, Solved]:
        return {key: self._unpacked(value) for key, value in self._values.items()}

    def _unpacked(self, value: int) -> Solved:
        *win, rolls, turns = [(value >> place & _UNKNOWN) / _ONE for place in self._places]
        return Solved(tuple(win), rolls, turns)

    def _solved(self, layer: list[State]) -> dict[bytes, int]:
        """Gauss-Seidel. Values only rise from 0, so their sum shows when they have settled."""
        index = {self._game.shortcuts.turned(state): at for at, state in enumerate(layer)}
        equations = [self._equation(state, index) for state in layer]
        values = [0] * len(layer)
        total, before = 0, -1
        while (total - before) * _SETTLED > total:
            for at, (value, onward) in enumerate(equations):
                for seat, places, chances in onward:
                    terms = map(mul, chances, map(values.__getitem__, places))
                    value += self._with_roller(seat, sum(terms))
                values[at] = value >> _POINT & self._every_unknown
            total, before = sum(values), total
        return dict(zip(index, values, strict=True))

    def _equation(
        self, state: State, index: dict[bytes, int]
    ) -> tuple[int, list[tuple[int, list[int], list[int]]]]:
        """What is known, and for each next roller the places in the layer and their chances."""
        game, (*wins, rolls, turns) = self._game, self._places
        known = (_ONE << turns | _ONE * bool(state.dice) << rolls) << _POINT
        onward: dict[int, Counter[int]] = {}
        for after, chance in _ends_of_turn(game, state):
            if after.winner:
                known += chance * _ONE << wins[after.winner - 1]
            elif (key := game.shortcuts.turned(after)) in index:
                onward.setdefault(after.seat, Counter())[index[key]] += chance
            else:
                known += self._with_roller(after.seat, chance * self._values.get(key, 0))
        return known, [(seat, [*each], [*each.values()]) for seat, each in onward.items()]

    def _with_roller(self, seat: int, value: int) -> int:
        """As `by_seat`, for chances that lie in one number."""
        wins = value & self._wins
        moved = wins << (seat - 1) * _WIDTH
        return value ^ wins | moved & self._wins | moved >> self._players * _WIDTH
