from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from threedice import ThreeDiceError, start
from threedice.dice import clean_seed
from threedice.games import GAMES
from threedice.links import Link, read_link, write_link
from threedice.match import LONGEST_HISTORY
from threedice.replays import read_replay, write_replay

LCR = GAMES["lcr"]
CLEAN = "?players=6&mode=device&wild=1&seed=game%20night"


@pytest.mark.parametrize(
    "query",
    [
        CLEAN + "&fbclid=IwAR0%zz&utm_source=chat",
        CLEAN + "?utm_source=chat",
        CLEAN + "#:~:text=dice",
        CLEAN + ").",
        CLEAN + "%22%3E",
        *(
            f"?seed=game+night&mode=device&wild=1&players=6{tail}"
            for tail in ("。", "**", "%E2%80%8B", "”.", "_)", "…")
        ),
        CLEAN.replace("6", "６"),
        CLEAN.upper(),
        CLEAN.replace("&", "&amp;"),
        CLEAN.replace("&", "&amp;amp;"),
        CLEAN.replace("&", "&amp%3B"),
        CLEAN.replace("%20", "+"),
        "?seed=game+night&mode=device&wild=1&players=6).",
        "?seed=game+night&players=6&wild=1&mode=device!",
        *(CLEAN.replace("wild=1", f"wild={word}") for word in ("true", "ON", "yes")),
    ],
)
def test_links_as_they_arrive(query):
    match = start("lcr", "game night", players=6, mode="device", wild=1)
    assert read_link(LCR, query) == Link(match.seed, match.settings)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("players=99", "players must be a whole number from 3 to 10, not “99”"),
        ("players=x", "players must be a whole number from 3 to 10, not “x”"),
        ("players=" + "9" * 5000, "players must be a whole number from 3 to 10"),
        ("mode=online", "mode must be cpu or device"),
        ("seed=" + "a" * 65, "seed can be up to 64 characters"),
        ("seed=100%", "seed has broken percent-encoding; it must be text of up to 64"),
        ("seed=%E2%82", "seed has broken percent-encoding"),
    ],
    ids=lambda text: text[:20],
)
def test_an_impossible_value_names_its_setting(query, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        read_link(LCR, query)


def test_defaults_are_left_out_and_the_seed_is_last():
    match = start("centennial", 123, strict=1, players=3, steal=1)
    assert write_link(match.game, match.settings, match.seed) == "players=3&strict=1&seed=123"


def test_our_own_dice_have_no_seed():
    assert read_link(LCR, "dice=own&seed=5").seed == ""


def test_only_trackers_is_no_link():
    assert read_link(LCR, "?fbclid=1") == Link()


@given(st.text(max_size=30))
@example("a&b=c#d+e%")
@example("שלום")
def test_any_seed_survives_a_link(text):
    match = start("lcr", text)
    query = write_link(LCR, match.settings, match.seed)
    assert read_link(LCR, query).seed == match.seed == clean_seed(match.seed)
    assert query[-1].isalnum() or not match.seed[-1].isalnum()


PIECES = st.sampled_from(
    [
        "seed",
        "players",
        "first",
        "wild",
        "dice",
        "replay",
        "=",
        "&",
        "amp;",
        "%",
        "%F0",
        "#",
        "?",
        "+",
        "3",
        "own",
        ").",
    ]
)


@settings(max_examples=400)
@given(st.lists(PIECES | st.text(st.characters(), max_size=3)).map("".join))
def test_any_query_gives_a_game_or_one_line(query):
    try:
        link = read_link(LCR, query)
    except ThreeDiceError as error:
        assert str(error).isprintable()
    else:
        assert start("lcr", link.seed, **link.settings or {}).turns == 0


@pytest.mark.parametrize(
    ("query", "written", "people"),
    [
        ("people=2", "people=2", [1, 2]),
        ("mode=device&people=3", "people=3", [1, 2, 3]),
        ("mode=device&people=1", "", [1]),
        ("players=3&people=3", "players=3&mode=device", [1, 2, 3]),
    ],
)
def test_people_overrides_mode_and_is_written_only_where_it_says_more(query, written, people):
    settings = read_link(LCR, query).settings
    assert write_link(LCR, settings) == written
    assert start("lcr", **settings).seating.people == people


@pytest.mark.parametrize(
    ("game", "query", "reason"),
    [
        ("lcr", "me=2", r"me must be one of the people’s seats \(1\), not “2”"),
        ("lcr", "people=2&me=3", r"seats \(1 or 2\), not “3”"),
        ("lcr", "mode=device&me=5", "me must be a whole number from 1 to 4"),
        ("lcr", "mode=device&me=2&wild=1", "me cannot go with wild=1"),
        ("lcr", "mode=device&me=2&dice=own", "me cannot go with dice=own"),
        ("centennial", "mode=device&me=2&manual=1", "me cannot go with manual=1"),
    ],
)
def test_a_seat_that_cannot_be(game, query, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        read_link(GAMES[game], query)


def test_a_seat_changes_no_die_and_allows_no_switch():
    match = start("centennial", 123, players=3, people=2, me=2)
    assert write_link(match.game, match.settings, match.seed) == "players=3&people=2&me=2&seed=123"
    assert match.seating.played_by == ("friend", "person", "computer")
    assert match.finish().result() == start("centennial", 123, players=3).finish().result()
    with pytest.raises(ThreeDiceError, match="no rule can be switched"):
        match.switch("strict", 1)
    assert start("lcr", 1, me=1) == start("lcr", 1)


@pytest.mark.parametrize("name", ["replay", "seed", "players", "other"])
def test_a_link_of_junk_is_refused_for_its_length(name):
    with pytest.raises(ThreeDiceError, match="far longer than any link"):
        read_link(LCR, f"?{name}=" + "%41é" * 1_250_000)


def test_the_longest_history_fits_in_a_link():
    faces = Random(1).choices("123456", k=LONGEST_HISTORY // 3)
    match = start("lcr", dice="own")._replace(entries="".join(f"d{face} " for face in faces))
    word = write_replay(match)
    assert read_link(LCR, f"?replay={word}").replay == word.replace("-", "")


def test_a_long_word_is_broken_for_chat_apps_and_opens_with_or_without_the_breaks():
    match = start("lcr", dice="own", chips=10, players=10)
    for face in Random(1).choices(range(1, 7), k=500):
        while not match.state.dice:
            match = match.roll()
        match = match.tap(face)
    word = write_replay(match)
    assert len(word) > 300 and word[-1].isalnum()
    assert max(map(len, f"https://a.test/lcr/?replay={word}".split("-"))) <= 200
    for sent in word, word.replace("-", ""), word.upper().replace("-", "-\n"):
        assert read_replay(LCR, read_link(LCR, f"?replay={sent}").replay)[0] == match
    assert read_replay(LCR, word)[0] == match
