"""What must hold for any game, under any mix of its settings."""

from random import Random

import pytest

from app.saves.save import Save
from app.storage.checked_json import read_json, write_json
from threedice import Match, ThreeDiceError
from threedice.links import read_link, write_link
from threedice.odds.playouts import plain_playouts, playouts
from threedice.replays import read_replay, write_replay
from threedice.settings import against_a_seat, without_seat
from threedice.words import sentences


def any_settings(game, random):
    players = random.choice(game.setting("players").values)
    settings = {s.name: random.choice(s.for_players(players).values) for s in game.settings}
    settings |= {"players": players}
    barred = "me" in settings and against_a_seat(game.settings, settings)
    return without_seat(settings) if barred or random.random() < 0.5 else settings


def any_move(match, random):
    """A legal move, as a careless person would make it."""
    live = [setting for setting in match.game.settings if setting.live]
    if live and not match.seating.friends and random.random() < 0.05:
        setting = random.choice(live)
        return match.switch(setting.name, random.choice(setting.values))
    if match.choosing:
        automatic = match.game.choosing.automatic(match.state)
        assert automatic in match.choices
        assert match.roll_choice in ("", *match.choices)
        assert all(choice.isascii() and choice.isalnum() for choice in match.choices)
        with pytest.raises(ThreeDiceError):
            match.choose("no such choice")
        return match.choose(random.choice((automatic, automatic, *match.choices)))
    if match.seed or not match.state.dice:
        return match.roll()
    return match.tap(random.randint(1, 6))


def reloaded(match):
    text = write_json(Save.of(match, "id", 1, 0).as_json())
    return Save.read(read_json(text)).open()


def check_game(game, case, always=lambda before, match: None):
    random = Random(case)
    match = opening = Match.begin(game, any_settings(game, random), f"case {case}")
    link = read_link(game, write_link(game, match.settings, match.seed))
    assert Match.begin(game, link.settings, link.seed) == match
    players = match.seating.players()
    for move in range(20_000):
        if match.winner:
            break
        before, match = match, any_move(match, random)
        always(before, match)
        assert match.state.dice <= game.dice
        assert 1 <= match.seat <= match.players
        if move < 12 or random.random() < 0.01:
            assert reloaded(match) == match
        if match.last:
            told = sentences(game, match.last, players)
            assert told
            if before.last and before.turns == match.turns:
                said = sentences(game, before.last, players)
                assert told[: len(said)] == said
    assert 1 <= match.winner <= match.players
    assert [m for m in match.moments() if m.winner] == [match]
    assert reloaded(match) == match
    assert read_replay(game, write_replay(match)) == (match, "")
    _check_playouts(game, opening.state, case)


def _check_playouts(game, state, case):
    def first_games(play):
        ended = filter(None, play(game, state, Random(case).random))
        return [next(ended)[:2] for _ in range(2)]

    assert first_games(playouts) == first_games(plain_playouts)
