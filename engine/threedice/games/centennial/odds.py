"""What lets the shared solver and simulator work quickly on Centennial."""

from collections.abc import Iterator
from itertools import product
from typing import cast

from threedice.game import State
from threedice.games.centennial.reading import read_throw
from threedice.games.centennial.rules import Table, next_thrower
from threedice.odds.shortcuts import BREATHER, THROWS, Playouts, Random, Shortcuts


def _playouts(state: State, random: Random) -> Playouts:
    table = cast(Table, state)
    rules, strict, players = table.rules, table.strict, len(table.steps)
    length, stealing, throws = rules.length, rules.stealing, THROWS[3]
    while True:
        steps, seat, turns = list(table.steps), table.seat, 0
        while length not in steps:
            faces = throws[int(random() * 216)]
            chain, steals = read_throw(faces, steps, seat, length, strict, stealing)
            steps[seat - 1] += len(chain)
            for thief, _ in steals:
                steps[thief - 1] += 1
            seat = next_thrower(seat, players, rules, bool(chain))
            turns += 1
            if not turns % BREATHER:
                yield None
        yield steps.index(length) + 1, turns


def _table_name(state: State) -> str:
    table = cast(Table, state)
    if len(table.steps) != 2:
        return ""
    rules = table.rules
    return f"centennial-{rules.length}-{table.strict:d}{rules.stealing:d}{rules.extra:d}"


def _turned(state: State) -> bytes:
    table = cast(Table, state)
    return bytes(table.steps[table.seat - 1 :] + table.steps[: table.seat - 1])


def _layers(state: State) -> Iterator[list[State]]:
    """Nobody moves back, so only a position and its mirror image can lead to each other."""
    table = cast(Table, state)
    table = table._replace(rules=table.rules._replace(manual=False), seat=1)
    for ahead in reversed(range(table.rules.length)):
        for behind in reversed(range(ahead + 1)):
            pair = sorted({(ahead, behind), (behind, ahead)})
            yield [table._replace(steps=steps) for steps in pair]


SHORTCUTS = Shortcuts(
    _playouts,
    _table_name,
    _turned,
    _layers,
    solved=tuple(
        dict(zip(("strict", "extra", "steal", "oneway"), mix, strict=True))
        for mix in product((0, 1), repeat=4)
    ),
    assumes={"manual": "that nobody overlooks a step or a steal"},
)
