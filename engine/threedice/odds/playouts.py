"""Games played out to their end, as fast as the game allows."""

from threedice.game import Game, Playout, Playouts, Random, State, computers_choices


def settled(game: Game, state: State) -> State:
    """The state once open choices are made as a computer makes them."""
    if not state.chooser:
        return state
    return [after for _seat, _choice, after, _events in computers_choices(game, state)][-1]


def plain_playouts(game: Game, start: State, random: Random) -> Playouts:
    """Works for any game. One random number gives a throw, by its index in `all_throws`."""
    while True:
        state, turns = start, 0
        while not state.winner:
            throw = int(random() * 6**state.dice) if state.dice else 0
            faces = tuple([throw // 6**die % 6 + 1 for die in reversed(range(state.dice))])
            state = settled(game, state.throw(faces)[0])
            turns += 1
            yield None
        yield Playout(state.winner, turns)


def playouts(game: Game, state: State, random: Random) -> Playouts:
    quick, state = game.shortcuts.playouts, settled(game, state)
    return quick(state, random) if quick else plain_playouts(game, state, random)
