"""Exact odds: the game's own rules as a Markov chain, solved layer by layer."""

from collections import Counter
from functools import cache
from operator import mul
from typing import NamedTuple

from threedice.dice import Faces, all_throws
from threedice.game import Game, State
from threedice.odds.playouts import settled

_SETTLED = 1e-11


class Solved(NamedTuple):
    win: tuple[float, ...]  # the roller first
    turns: float
    rolls: float


@cache
def _throws(dice: int) -> list[tuple[Faces, float]]:
    """The order of the dice must change no outcome in a solved game: 56 throws stand for 216."""
    counts = Counter(tuple(sorted(faces)) for faces in all_throws(dice))
    return [(faces, count / 6**dice) for faces, count in counts.items()]


def by_seat(roller_first: tuple[float, ...], roller: int) -> tuple[float, ...]:
    """Turn the seats back."""
    split = len(roller_first) - roller + 1
    return roller_first[split:] + roller_first[:split]


def solve(game: Game, like: State, players: int) -> dict[bytes, Solved]:
    """Every position of the solution that `like` is in."""
    shortcuts = game.shortcuts
    width = players + 2  # a position's unknowns: each seat's chance, then turns and rolls left
    offsets: dict[bytes, int] = {}
    values: list[float] = []
    for layer in shortcuts.layers(like):
        first = len(values)
        for state in layer:
            offsets[shortcuts.turned(state)] = len(values)
            values += [0.0] * width
        equations = []
        for state in layer:
            known = [0.0] * players + [1.0, float(state.dice > 0)]
            onward: dict[tuple[int, int], float] = {}
            for faces, chance in _throws(state.dice):
                after = settled(game, state.throw(faces)[0])
                if after.winner:
                    known[after.winner - 1] += chance
                else:
                    to = offsets[shortcuts.turned(after)], after.seat - 1
                    onward[to] = onward.get(to, 0.0) + chance
            for column, constant in enumerate(known):
                unknowns, weights = [], []
                for (offset, shift), chance in onward.items():
                    index = offset + ((column - shift) % players if column < players else column)
                    if offset < first:
                        constant += chance * values[index]
                    else:
                        unknowns.append(index)
                        weights.append(chance)
                equations.append((constant, unknowns, weights))
        _relax(values, first, equations)
    return {
        key: Solved(tuple(values[at : at + players]), *values[at + players : at + width])
        for key, at in offsets.items()
    }


def _relax(
    values: list[float], first: int, equations: list[tuple[float, list[int], list[float]]]
) -> None:
    """Gauss-Seidel. Values only rise from 0, so their sum shows when they have settled."""
    value_at = values.__getitem__
    total, before = 0.0, -1.0
    while total - before > _SETTLED * max(total, 1):
        for index, (constant, unknowns, weights) in enumerate(equations, first):
            values[index] = constant + sum(map(mul, weights, map(value_at, unknowns)))
        total, before = sum(values[first:]), total
