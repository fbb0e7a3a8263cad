"""Par, the daily, and challenges."""

from datetime import date, datetime
from random import Random
from urllib.parse import quote

import pytest

from support.games import after, by_hand, vectors
from threedice import ThreeDiceError, daily, fresh, par, start
from threedice.challenges import (
    SoloResult,
    deciding_throw,
    outcome,
    read_challenge,
    write_challenge,
)
from threedice.games import GAMES
from threedice.links import read_link
from threedice.odds import chances
from threedice.packing import pack
from threedice.replays import read_replay
from threedice.solo import misses

GAME = GAMES["centennial"]
DAILY = daily("2026-12-25")
RUN = SoloResult.of(by_hand(DAILY, overlook={5, 6}), "0a1b2c3d", 95, 2, "Zoë")


@pytest.mark.parametrize("vector", vectors("solo"), ids=lambda vector: str(vector["settings"]))
@pytest.mark.parametrize("manual", [0, 1])
def test_par_is_the_automatic_readings_throws(vector, manual):
    match = start("centennial", vector["seed"], manual=manual, **vector["settings"])
    assert par(match) == par(after(match, 3)) == vector["result"]["turns"]


@pytest.mark.parametrize("case", range(40))
def test_no_way_of_reading_beats_par_and_only_a_miss_costs_throws(case):
    random = Random(case)
    match = start("centennial", case, players=1, manual=1, strict=case % 2, oneway=case % 3 == 0)
    while not match.winner:
        if case % 4 == 0 and random.random() < 0.05:
            match = match.switch("strict", random.randint(0, 1))
        if not match.choosing:
            match = match.roll()
        careless = random.random() < 0.1
        match = match.choose(random.choice(match.choices) if careless else match.state.automatic())
    assert match.turns >= par(match)
    assert any(misses(match)) or match.turns == par(match)


def test_par_follows_a_switch():
    match = after(start("centennial", 123, players=1), 2).switch("strict", 1)
    assert par(match) == match.finish().turns == 45


@pytest.mark.parametrize(
    "match", [start("centennial", 1), start("centennial", players=1, dice="own"), "x"]
)
def test_what_has_no_par(match):
    with pytest.raises(ThreeDiceError, match=r"only a game alone|must be a Match"):
        par(match)


@pytest.mark.parametrize(
    ("settings", "throws"),
    [({}, 34.40297), ({"oneway": 1}, 19.85522), ({"strict": 1, "manual": 1}, 48.57080)],
)
def test_the_odds_alone_are_exact(settings, throws):
    odds = chances(start("centennial", players=1, **settings))
    assert odds.win == (1,)
    assert odds.turns == pytest.approx(throws, abs=1e-5)
    assert odds.exact


def test_a_day_is_a_date_or_its_text_and_none_is_today():
    assert daily(date(2026, 12, 25)) == daily(datetime(2026, 12, 25, 23, 59)) == DAILY
    assert daily().seed.startswith(fresh.today())
    assert DAILY.settings["players"] == 1
    assert DAILY.settings["manual"] == 1


def test_a_challenge_and_an_answer_come_back_whole_and_are_short():
    answer = SoloResult.of(DAILY.finish(), "ffffffff", 3599, 0)
    assert read_challenge(GAME, write_challenge(RUN)) == (RUN,)
    assert read_challenge(GAME, write_challenge(RUN, answer)) == (RUN, answer)
    assert len(write_challenge(RUN)) < 250 and len(write_challenge(RUN, answer)) < 320


@pytest.mark.parametrize(
    "arrived",
    [
        "?challenge={word}).",
        "?CHALLENGE={upper}",
        "?fbclid=x&amp;challenge={word}?utm_source=chat#:~:text=dice",
        "?challenge={word}%E2%80%8B**",
        "?challenge={wrapped}",
        "?answer={word}。",
    ],
)
def test_a_challenge_as_it_arrives(arrived):
    word = write_challenge(RUN)
    wrapped = quote(f"{word[:70]}\r\n {word[70:140]}\xad{word[140:]}")
    link = read_link(GAME, arrived.format(word=word, upper=word.upper(), wrapped=wrapped))
    assert read_challenge(GAME, link.challenge) == (RUN,)


def test_every_cut_and_every_changed_letter_is_noticed():
    word = write_challenge(RUN)
    for at in range(2, len(word)):
        for bad in word[:at], word[:at] + "ab"[word[at] == "a"] + word[at + 1 :]:
            with pytest.raises(ThreeDiceError, match="cut short or has been altered"):
                read_challenge(GAME, bad)


@pytest.mark.parametrize(
    ("game", "lines", "reason"),
    [
        (DAILY, ("id 9 0 ", "r cdone r cdone "), "never finished"),
        (DAILY, ("id 9 0 ", "r " + "cabc " * 23), "is needed"),
        (DAILY, ("id 9 0 ", "d1 d2 d4 "), "rolls its own dice"),
        (DAILY, ("id 9 0 ", RUN.match.entries + "r "), "game is over"),
        (DAILY, ("id -9 0 ", RUN.match.entries), "altered"),
        (DAILY, (f"id {'9' * 5000} 0 ", RUN.match.entries), "altered"),
        (DAILY, ("<b> 9 0 ", RUN.match.entries), "altered"),
        (DAILY, (RUN.match.entries,), "altered"),
        (DAILY, ("id 9 0 ", "sstrict=1 " + DAILY.switch("strict", 1).finish().entries), "altered"),
        (start("centennial", 1), ("id 9 0 ", "r "), "not a game alone"),
        (start("lcr", 1), ("id 9 0 ", "r "), "not a game of Centennial"),
    ],
)
def test_nothing_in_a_challenge_is_taken_on_trust(game, lines, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        read_challenge(GAME, pack(game, *lines))


def test_a_newer_challenge_says_so():
    with pytest.raises(ThreeDiceError, match="newer version"):
        read_challenge(GAME, "9" + write_challenge(RUN)[1:])


def test_a_name_in_a_link_has_the_limits_of_any_name():
    name = "\u202eA\x00nn   " + "x" * 500
    challenge = pack(DAILY, f"id 9 0 {name}", RUN.match.entries)
    replay = pack(DAILY, "", name)
    assert (
        read_challenge(GAME, challenge)[0].name == read_replay(GAME, replay)[1] == "Ann " + "x" * 10
    )


def test_throws_decide_a_race_and_then_time():
    throws = RUN.match.turns
    scores = (throws - 1, 999), (throws, 94), (throws, 95), (throws, 96), (throws + 1, 1)
    assert [outcome(score, RUN) for score in scores] == [1, 1, 0, -1, -1]


@pytest.mark.parametrize("case", range(30))
def test_a_race_is_won_where_the_loser_overlooked_something(case):
    random, match = Random(case), start("centennial", case, players=1, manual=1)
    runs = [SoloResult.of(by_hand(match, random.sample(range(30), 8)), "id", 1, 0) for _ in "ab"]
    winner, loser = sorted(runs, key=lambda run: run.match.turns)
    throw, last = deciding_throw(winner, loser), winner.match.turns
    assert bool(throw) == (last < loser.match.turns)
    if throw:
        assert misses(loser.match)[throw - 1]
        assert winner.after(throw - 1) <= loser.after(throw - 1)
        assert all(winner.after(n) > loser.after(n) for n in range(throw, last + 1))
