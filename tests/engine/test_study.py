"""The library's answers to a programmer's own questions."""

from random import Random

import pytest

from support.conformance import any_move, any_settings
from support.games import after, tapped
from threedice import ThreeDiceError, odds, par, read_throw, start
from threedice.games import GAMES
from threedice.odds import chances, simulate
from threedice.odds.exact import Solution


@pytest.mark.parametrize("chips", [[1, 0, 5], (1, 0, 5), "1,0,5", " [1, 0, 5] ", "1 0 5"], ids=repr)
def test_a_position_as_it_is_typed(chips):
    match = start("lcr", 123, chips=chips)
    assert match.players == 3
    assert match.seat == 1
    assert match.turns == 0
    assert match.position == {"chips": [1, 0, 5], "centre": 3}


def test_one_number_is_still_the_starting_chips():
    assert start("lcr", chips="5").position == {"chips": [5] * 4, "centre": 0}
    assert start("lcr", chips=[5, 5, 4]).position["centre"] == 1


@pytest.mark.parametrize("centre", [{}, {"centre": 1}, {"centre": 7}])
def test_odds_that_can_be_worked_out_by_hand(centre):
    """With 1, 1, 0, seat 1 keeps its chip (1/2), loses (L or C, 1/3), or passes it to seat 3."""

    def first(chips, seat):
        return chances(start("lcr", chips=chips, first=seat, **centre)).win[0]

    onward = first([1, 1, 0], 2) / 2 + first([0, 1, 1], 2) / 6
    assert first([1, 1, 0], 1) == pytest.approx(onward, abs=1e-9)
    assert 0.1 < onward < 0.4


def test_a_position_of_each_game_against_simulation_and_the_rules():
    for match in (
        start("lcr", 1, chips=[1, 0, 5]),
        start("centennial", 1, steps=[11, 14], first=2),
    ):
        exact, played = chances(match), simulate(match, 4000)
        assert exact.exact and played.win == pytest.approx(exact.win, abs=1.5 * played.margin)
    assert chances(start("centennial", steps=13)).turns == pytest.approx(12.34351, abs=1e-5)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("case", range(25))
def test_whatever_position_a_game_reaches_can_be_started_from(game, case):
    random = Random(case)
    settings = any_settings(GAMES[game], random)
    match = start(game, case, **settings)
    while not match.winner and match.turns < 300:
        if not match.choosing:
            given = {**match.settings_now, **match.position, "first": match.seat}
            there = start(game, case, **given)
            assert there.position == match.position
            assert there.seat == match.seat
            faces = [random.randint(1, 6) for _ in range(match.state.dice)]
            assert there.state.throw(faces)[1] == match.state.throw(faces)[1]
        match = any_move(match, random)


def test_every_move_keeps_to_the_position():
    own = start("centennial", dice="own", steps=[9, 4]).switch("strict", 1)
    assert own.position == own.tap(5).tap(5).tap(1).undo().position == {"steps": [9, 4]}
    assert own.tap(5).tap(5).tap(1).position == {"steps": [10, 4]}  # 5 + 5 are spent
    played = start("lcr", 123, chips=[1, 0, 5]).finish()
    assert played.result()["log"][0] == {"seat": 1, "faces": [2], "chips": [1, 0, 5], "centre": 3}
    assert played.result()["log"][-1]["chips"] == played.position["chips"]
    alone = start("centennial", 123, steps=[20])
    assert par(alone) == alone.finish().turns < par(start("centennial", 123, players=1))


@pytest.mark.parametrize(
    ("game", "given", "reason"),
    [
        ("lcr", {"chips": [0, 0, 0]}, "no seat has a chip"),
        ("lcr", {"chips": [0, 0, 0], "dotout": 1}, "no seat has a chip"),
        ("lcr", {"chips": [0, 4, 0]}, "only seat 2 has chips, so it has already won"),
        ("lcr", {"chips": [1, -1, 5]}, "chips must be 0 or more, not -1"),
        ("lcr", {"chips": [1, 1, 5], "centre": -1}, "centre must be 0 or more, not -1"),
        (
            "lcr",
            {"chips": [1, 1, 5], "centre": 0},
            "7 chips, which 3 seats cannot have shared equally at the start$",
        ),
        ("lcr", {"chips": [20, 20, 20]}, "3 seats can play for 30 chips at most, not 60"),
        ("lcr", {"chips": [999999999, 1, 2], "wild": 1}, "30 chips at most"),
        ("lcr", {"chips": [999999999, 1, 2], "dotout": 1}, "30 chips at most"),
        ("lcr", {"chips": [999999999, 1, 2], "dotout": 1, "wild": 1}, "90 chips at most"),
        ("lcr", {"chips": [1, 1, 1], "centre": 90, "dotout": 1, "wild": 1}, "90 chips at most"),
        ("lcr", {"chips": [1, 5]}, "a number for each of 3 to 10 seats, not for 2"),
        ("lcr", {"chips": [1, 0, 5], "players": 4}, "players is 4, but chips has numbers for 3"),
        ("lcr", {"chips": [1, 0, 5], "first": 4}, "first must be a whole number from 1 to 3"),
        ("lcr", {"chips": "1,,5"}, "chips takes whole numbers, not “”"),
        ("lcr", {"chips": [1, 0.5, 5]}, "chips takes whole numbers, not “0.5”"),
        ("lcr", {"chips": {1, 0, 5}}, "chips must be a list of numbers, not set"),
        ("lcr", {"chips": 3, "centre": 3}, "centre needs chips with a number for each seat"),
        ("lcr", {"center": 3}, "there is no setting “center”; try .*, centre"),
        ("centennial", {"steps": [3, 23]}, "seat 2 is home with 23 steps"),
        ("centennial", {"steps": [13, 0], "oneway": 1}, "the course has 12 steps, not 13"),
        ("centennial", {"steps": []}, "a number for each of 1 to 8 seats, not for 0"),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(game, given, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        start(game, **given)


def test_following_a_game_solves_each_position_once(monkeypatch):
    solved, solve = [], Solution._solved
    monkeypatch.setattr(odds, "_solutions", {})
    monkeypatch.setattr(Solution, "_solved", lambda s, each: solved.extend(each) or solve(s, each))
    late = chances(start("lcr", chips=[1, 1, 0], centre=1))
    for moment in start("lcr", 123, players=3).finish().moments():
        assert sum(chances(moment).win) == pytest.approx(1)
    assert len(solved) == len({state.piles[1:] for state in solved}) == 192
    assert late.exact


@pytest.mark.parametrize(
    ("faces", "needs", "usual", "strict"),  # the rules' table: steps and steals
    [
        ((1, 2, 4), (1, 1), (7, 0), (2, 0)),
        ((1, 1, 1), (1, 2), (3, 1), (2, 0)),
        ((6, 6, 5), (11, 1), (3, 0), (1, 0)),
        ((6, 6, 6), (12, 12), (1, 1), (1, 0)),
        ((2, 2, 5), (4, 9), (2, 1), (2, 0)),
        ((3, 3, 5), (12, 11), (0, 1), (0, 1)),
        ((6, 3, 3), (6, 3), (1, 1), (1, 0)),
        ((3, 5, 2), (8, 1), (1, 0), (1, 0)),
        ((1, 1, 4), (-1, -1), (1, 0), (1, 0)),
    ],
)
def test_reading_a_throw(faces, needs, usual, strict):
    readings = read_throw(faces, needs), read_throw(faces, needs, strict=1)
    assert [(len(r["numbers"]), len(r["steals"])) for r in readings] == [usual, strict]


def test_a_reading_names_numbers_dice_and_steals():
    assert read_throw([2, 2, 5], [4, 1, 9]) == {
        "numbers": [4, 5],
        "dice": ["ab", "c"],
        "steals": [{"seat": 3, "number": 9, "dice": "abc"}],
    }
    assert read_throw([2, 2, 5], [4, 9], steal=0)["steals"] == []
    assert read_throw([1, 1, 2], [2, -1, 2], strict=1)["dice"] == ["ab"]
    assert read_throw([6, 6, 5], 11)["numbers"] == [11, 12, 11]
    assert read_throw([6, 6, 5], 11, oneway=1)["numbers"] == [11, 12]
    assert read_throw([1, 2, 4], -3)["numbers"] == [3, 2, 1]


@pytest.mark.parametrize(
    ("faces", "needs", "rules", "reason"),
    [
        ((1, 2), 1, {}, "a throw has 3 faces, not 2"),
        ((1, 2, 7), 1, {}, "a die shows 1 to 6, not “7”"),
        (None, 1, {}, "faces takes whole numbers, not “None”"),
        ((1, 2, 3), (1, 13), {}, "1 to 12 on the way up, or -11 to -1 on the way down, not 13"),
        ((1, 2, 3), -12, {}, "not -12"),
        ((1, 2, 3), -1, {"oneway": 1}, "1 to 12 on the way up, not -1"),
        ((1, 2, 3), 1, {"wild": 1}, "a reading has no rule “wild”; try strict, steal, oneway, top"),
        ((2, 2, 5), (4, 9), {"first": 2}, "no rule “first”"),
    ],
)
def test_a_throw_that_cannot_be_read(faces, needs, rules, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        read_throw(faces, needs, **rules)


def test_centennials_events():
    match = start("centennial", dice="own", steps=[3, 8], manual=1)
    assert match.events == []
    assert tapped(match, 2, 2, 5).choose("ab").choose("done").events == [
        {"turn": 1, "kind": "count", "seat": 1, "number": 4, "dice": "ab", "step": 4},
        {"turn": 1, "kind": "done", "seat": 1},
        {"turn": 1, "kind": "steal", "seat": 2, "number": 9, "dice": "abc", "step": 9},
        {"turn": 1, "kind": "overlooked", "seat": 1, "numbers": [5]},
    ]


def test_left_right_centers_events():
    match = start("lcr", dice="own", chips=[3, 0, 0], wild=1, dotout=1)
    to_the_centre = {"turn": 1, "kind": "move", "face": "C", "from": 1, "to": 0, "chips": 1}
    assert tapped(match, 5, 1, 1).events == [
        to_the_centre,
        {"turn": 1, "kind": "lapse", "wilds": 2},
    ]
    assert tapped(match, 5, 5, 5).events[3:] == [{"turn": 1, "kind": "new_chips", "chips": 3}]
    assert tapped(match, 2, 2, 2).events == [{"turn": 1, "kind": "dot_out", "seat": 1}]
    assert {event["turn"] for event in after(start("lcr", 123), 2).events} == {2}
