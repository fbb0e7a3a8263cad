"""Games played out to their end, as fast as the game allows."""

from functools import cache

from threedice.dice import as_they_lie
from threedice.game import Game, Playout, Playouts, Random, State


def settled(game: Game, state: State) -> State:
    """The state once open choices are made as a computer makes them."""
    while state.chooser:
        state, _events = game.choosing.choose(state, game.choosing.automatic(state))
    return state


def _thrown(game: Game, state: State, random: Random) -> State:
    """To the end of the turn. One random number gives a throw, by its index in `all_throws`."""
    throw = int(random() * 6**state.dice) if state.dice else 0
    faces = tuple([throw // 6**die % 6 + 1 for die in reversed(range(state.dice))])
    if kept := game.choosing.kept(state):
        faces = as_they_lie(kept, faces)
    after = settled(game, state.throw(faces)[0])
    return _thrown(game, after, random) if game.choosing.kept(after) else after


def plain_playouts(game: Game, start: State, random: Random) -> Playouts:
    """Works for any game."""
    while True:
        state, turns = start, 0
        while not state.winner:
            state, turns = _thrown(game, state, random), turns + 1
            yield None
        yield Playout(state.winner, turns)


def playouts(game: Game, state: State, random: Random) -> Playouts:
    quick, state = game.shortcuts.playouts, settled(game, state)
    if game.choosing.kept(state):
        return _from_a_second_throw(game, state, random)
    return quick(state, random) if quick else plain_playouts(game, state, random)


def _from_a_second_throw(game: Game, state: State, random: Random) -> Playouts:
    """That turn has been counted already."""
    games_from = cache(lambda after: filter(None, playouts(game, after, random)))
    while True:
        after = _thrown(game, state, random)
        yield Playout(after.winner, 0) if after.winner else next(games_from(after))
