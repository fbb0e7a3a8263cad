"""Saves, replay links and the kept games."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.saves.kept_games import continued_by, surplus
from app.saves.save import Save
from app.storage.checked_json import read_json, write_json
from support.fuzz import damaged
from support.games import after
from threedice import ThreeDiceError, start
from threedice.errors import NewerVersionError
from threedice.games import GAMES
from threedice.links import read_link
from threedice.replays import read_replay

LCR = GAMES["lcr"]
MATCH = after(start("lcr", 123), 9)
SAVE = Save.of(MATCH, "a1", 9, 1000)


def opened(text):
    return Save.read(read_json(text)).open()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (write_json(SAVE.as_json())[:-9], "cut off"),
        (write_json({**SAVE.as_json(), "seed": "124"}), "changed since it was saved"),
        (write_json(SAVE._replace(winner=1).as_json()), "do not lead to the table"),
        (write_json(SAVE._replace(entries="r x ").as_json()), "“x” is no move"),
        (write_json(SAVE._replace(entries="r " * 900).as_json()), "the game is over"),
        (write_json({**SAVE.as_json(), "starter": 5}), "changed since it was saved"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 9000, "far too long"),
        ("null", "not Three Dice data"),
    ],
    ids=range(9),
)
def test_a_bad_save_names_the_cause(text, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        opened(text)


def test_newer_data_is_told_apart():
    with pytest.raises(NewerVersionError):
        opened(write_json({"version": 99}))
    with pytest.raises(NewerVersionError):
        read_replay(LCR, "99xabc")


@settings(max_examples=300)
@given(damaged(SAVE.as_json()))
def test_a_damaged_save_is_the_same_game_or_an_error(text):
    try:
        assert opened(text) == MATCH
    except ThreeDiceError as error:
        assert str(error).isprintable()


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from(
            [
                "r",
                "r",
                "r",
                "d1",
                "d7",
                "cdone",
                "ca",
                "c2",
                "sstrict=1",
                "splayers=3",
                "s",
                "c",
                "é",
            ]
        )
    )
)
def test_any_history_is_a_game_or_an_error(entries):
    for match in (start("centennial", 1, manual=1), start("lcr", dice="own", wild=1)):
        try:
            assert match.follow(" ".join(entries)).turns <= len(entries)
        except ThreeDiceError as error:
            assert str(error).isprintable()


@pytest.mark.parametrize(
    ("query", "continues"),
    [
        ("", "latest"),
        ("seed=3", "latest"),
        ("seed=1", "unfinished"),
        ("seed=2", None),
        ("seed=1&players=5", None),
        ("players=4", "latest"),
        ("players=6", "six"),
        ("players=7", None),
    ],
)
def test_which_game_a_link_continues(query, continues):
    saves = [
        Save.of(start("lcr", 9, players=6).roll(), "six", 1, 1),
        Save.of(start("lcr", 1).roll(), "unfinished", 1, 2),
        Save.of(start("lcr", 2).finish(), "finished", 1, 3),
        Save.of(start("lcr", 3).finish(), "latest", 1, 4),
    ]
    found = continued_by(read_link(LCR, query), saves, "latest")
    assert (found and found.id) == continues


def test_the_last_twenty_finished_games_are_kept():
    finished = [SAVE._replace(id=f"f{at}", winner=2, at=at) for at in range(21)]
    assert surplus([*finished[1:], SAVE], SAVE.id) == []
    assert surplus([*finished, SAVE], SAVE.id) == [finished[0]]
    assert surplus(finished, "f0") == [finished[1]]


def test_past_a_hundred_unfinished_games_the_one_with_the_fewest_moves_goes():
    games = [SAVE._replace(id=f"u{n}", at=n, turns=5 + abs(n - 50)) for n in range(100)]
    current = SAVE._replace(id="current", turns=1)
    assert surplus(games, "u0") == []
    assert surplus([*games, current], "current") == [games[50]]


@pytest.mark.parametrize(
    ("match", "begun"),
    [
        (start("lcr", 1), False),
        (start("lcr", 1).roll(), True),
        (after(start("lcr", 1, first=2), 3), False),
        (after(start("lcr", 1, first=2), 4), True),
        (start("lcr", 1, first=2, mode="device").roll(), True),
        (start("lcr", first=2, dice="own").tap(1), True),
        (start("centennial", 1, first=2).roll().switch("strict", 1), False),
        (start("centennial", 1, first=2, manual=1).roll(), False),
        (start("centennial", 1, first=2, manual=1).roll().choose("done"), True),
    ],
    ids=range(9),
)
def test_only_a_game_in_which_a_person_has_moved_is_kept(match, begun):
    save = Save.of(match, "id", 1, 1)
    newer = [Save.of(start("lcr", n), f"id{n}", 0, 2) for n in range(4)]
    assert save.unfinished == begun
    assert surplus([save, *newer], "id0") == ([] if begun else [save])


def test_a_skipped_turn_is_nobodys_move():
    games = (
        m for n in range(500) for m in start("lcr", n, chips=1, wild=1, first=2).finish().moments()
    )
    skipped = next(m for m in games if m.turns == 4 and not (m.winner or m.last.faces))
    assert not Save.of(skipped, "id", 1, 1).unfinished
