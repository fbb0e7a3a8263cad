"""What must hold for any game, under any mix of its settings."""

from contextlib import suppress
from random import Random

from threedice import Match, ThreeDiceError
from threedice.keeping.documents import read_json, write_json
from threedice.keeping.replays import read_replay, write_replay
from threedice.keeping.saves import Save
from threedice.links import read_link, write_link
from threedice.names import seat_names
from threedice.odds.shortcuts import plain_playouts, shortcuts_of
from threedice.words import sentences

_CHOICES = ("a", "b", "c", "ab", "ac", "bc", "abc", "done", *map(str, range(12)))


def any_settings(game, random):
    players = random.choice(game.setting("players").values)
    settings = {s.name: random.choice(s.at_table(players).values) for s in game.settings}
    return {**settings, "players": players}


def any_move(match, random):
    """A legal move, as a careless person would make it."""
    live = [setting for setting in match.game.settings if setting.live]
    if live and random.random() < 0.05:
        setting = random.choice(live)
        return match.switch(setting.name, random.choice(setting.values))
    if match.choosing:
        with suppress(ThreeDiceError):
            return match.choose(random.choice(_CHOICES))
        return match.choose(match.state.automatic())
    if match.seed or not match.state.dice:
        return match.roll()
    return match.tap(random.randint(1, 6))


def reloaded(match):
    text = write_json(Save.of(match, "id", 1, 0).document())
    return Save.read(read_json(text)).open()


def check_game(game, case, always=lambda before, match: None):
    random = Random(case)
    match = opening = Match.begin(game, any_settings(game, random), f"case {case}")
    link = read_link(game, write_link(game, match.settings, match.seed))
    assert Match.begin(game, link.settings, link.seed) == match
    names = seat_names(match.settings["mode"], match.players)
    for move in range(20_000):
        if match.winner:
            break
        before, match = match, any_move(match, random)
        always(before, match)
        assert 1 <= match.seat <= match.players
        if move < 12 or random.random() < 0.01:
            assert reloaded(match) == match
        if match.last:
            told = sentences(game, match.last, names)
            assert told
            if before.last and before.turns == match.turns:
                said = sentences(game, before.last, names)
                assert told[: len(said)] == said
    assert 1 <= match.winner <= match.players
    assert [m for m in match.moments() if m.winner] == [match]
    assert reloaded(match) == match
    assert read_replay(game, write_replay(match)) == match
    _check_playouts(game, opening.state, case)


def _check_playouts(game, state, case):
    def first_games(playouts):
        ended = filter(None, playouts(state, Random(case).random))
        return [next(ended) for _ in range(2)]

    assert first_games(shortcuts_of(game).playouts) == first_games(plain_playouts)
