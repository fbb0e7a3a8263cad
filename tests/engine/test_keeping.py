"""Saves, replay links, the shelf, the record and the evening."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.fuzz import damaged
from support.games import after, seed_where, tapped
from threedice import ThreeDiceError, start
from threedice.errors import NewerVersionError
from threedice.games import GAMES
from threedice.keeping.documents import read_json, write_json
from threedice.keeping.evening import BREAK, Evening, Win
from threedice.keeping.record import Record
from threedice.keeping.replays import read_replay, write_replay
from threedice.keeping.saves import Save
from threedice.keeping.shelf import continued_by, surplus
from threedice.links import read_link

LCR = GAMES["lcr"]
MATCH = after(start("lcr", 123), 9)
SAVE = Save.of(MATCH, "a1", 9, 1000)


def opened(text):
    return Save.read(read_json(text)).open()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (write_json(SAVE.document())[:-9], "cut off"),
        (write_json({**SAVE.document(), "seed": "124"}), "changed since it was saved"),
        (write_json(SAVE._replace(winner=1).document()), "do not lead to the table"),
        (write_json(SAVE._replace(entries="r x ").document()), "“x” is no move"),
        (write_json(SAVE._replace(entries="r " * 900).document()), "the game is over"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 9000, "far too long"),
        ("null", "not Three Dice data"),
    ],
    ids=range(8),
)
def test_a_bad_save_names_the_cause(text, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        opened(text)


def test_newer_data_is_told_apart():
    with pytest.raises(NewerVersionError):
        opened(write_json({"version": 2}))
    with pytest.raises(NewerVersionError):
        read_replay(LCR, "2xabc")


@settings(max_examples=300)
@given(damaged(SAVE.document()))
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


def test_every_cut_and_every_changed_letter_of_a_replay_is_noticed():
    word = write_replay(MATCH)
    assert read_replay(LCR, word.upper()) == MATCH
    cuts = [word[:end] for end in range(len(word))]
    changes = [word[:i] + "ab"[word[i] == "a"] + word[i + 1 :] for i in range(len(word))]
    for bad in (*cuts, *changes, word + "a"):
        with pytest.raises(ThreeDiceError, match="cut short or has been altered"):
            read_replay(LCR, bad)


def test_a_replay_of_the_other_game():
    with pytest.raises(ThreeDiceError, match="not a game of Centennial"):
        read_replay(GAMES["centennial"], write_replay(MATCH))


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


def test_finished_games_make_room_first():
    unfinished = [SAVE._replace(id=f"u{at}", at=at) for at in range(10)]
    finished = SAVE._replace(id="finished", winner=2, at=50)
    assert surplus([*unfinished, finished], "u9") == [finished]
    assert surplus([*unfinished, SAVE], SAVE.id) == [unfinished[0]]


def test_what_counts_in_the_record():
    won = start("lcr", seed_where("lcr", lambda match: match.winner == 1)).finish()
    lost = start("lcr", seed_where("lcr", lambda match: match.winner != 1)).finish()
    record = Record("here").counting(lost, 1).counting(won, 2)
    own = tapped(start("lcr", dice="own", chips=1, players=3), 5, 5)
    for match in (won, MATCH, own, start("lcr", 77, mode="device").finish()):
        assert record.counting(match, 3) is record
    total = record.counting(start("lcr", 26, wild=1).finish(), 4).total()
    assert total.score(LCR, house=False) == (1, 1)
    assert sum(total.score(LCR, house=True)) == 1
    total = record.total()
    assert (total.streak, total.best_streak) == (1, 1)
    assert sum(total.yours) + sum(total.computers) == won.dice_used + lost.dice_used


def test_merging_records_counts_nothing_twice():
    games = [start("lcr", seed).finish() for seed in range(3)]
    phone = Record("phone").counting(games[0], 1)
    tablet = Record("tablet").merged(phone).counting(games[1], 2)
    phone = phone.counting(games[2], 3)
    both = phone.merged(tablet).merged(tablet).merged(phone)
    assert both.total().games == tablet.merged(both).total().games == 3
    assert both.counting(games[1], 4) is both


def test_the_record_stays_small_after_ten_thousand_games():
    record = Record("phone")
    for seed in range(12_000):
        record = record.counting(start("lcr", seed, chips=1, players=3).finish(), seed)
    assert record.total().games == 12_000
    assert len(json.dumps(record.document())) < 91_000


def test_an_evening_ends_with_a_long_break():
    evening = Evening((Win("a", "Ann", 0), Win("b", "Bo", 1), Win("c", "Bo", 2)))
    assert evening.merged(evening).tally(3) == [("Bo", 2), ("Ann", 1)]
    assert evening.tally(3 + BREAK) == []
    later = evening.merged(Evening((Win("a", "Cy", 3 + BREAK),)))
    assert later.tally(4 + BREAK) == [("Cy", 1)]
