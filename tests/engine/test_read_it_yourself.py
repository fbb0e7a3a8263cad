import pytest

from support.games import placed, tapped, vectors
from threedice import ThreeDiceError, start
from threedice.cli import main
from threedice.odds import simulate
from threedice.words import sentences


def asked(faces, steps, **settings):
    match = placed("centennial", {"steps": steps}, players=len(steps), manual=1, **settings)
    return tapped(match, *faces)


def told(match):
    return " ".join(sentences(match.game, match.last, match.seating.players(("Ann", "Bo", "Cy"))))


@pytest.mark.parametrize("vector", [v for v in vectors("games") if v["game"] == "centennial"])
def test_perfect_reading_is_the_automatic_game(vector):
    match = start("centennial", vector["seed"], manual=1, mode="device", **vector["settings"])
    assert match.finish().result() == vector["result"]


@pytest.mark.parametrize(
    ("strict", "picks", "reason"),
    [
        (0, ["b"], "that die shows 2, but 1 is needed"),
        (0, ["a", "bc"], r"2 \+ 4 makes 6, but 2 is needed"),
        (1, ["a", "b", "ab"], "that 1 is already spent"),
        (0, ["ba"], "pick a, b, c, ab"),
    ],
)
def test_a_wrong_pick_says_why(strict, picks, reason):
    match = asked((1, 2, 4), (0, 0), strict=strict)
    for pick in picks[:-1]:
        match = match.choose(pick)
    with pytest.raises(ThreeDiceError, match=reason):
        match.choose(picks[-1])


def test_a_combination_counts_once_even_for_a_thief():
    match = asked((1, 3, 6), (0, 0)).choose("a").choose("done")
    with pytest.raises(ThreeDiceError, match="that 1 has already been used"):
        match.choose("a")


def test_what_is_overlooked_is_free_to_steal_and_is_told_only_afterwards():
    match = asked((1, 2, 4), (0, 1)).choose("a").choose("done")
    assert "Overlooked" not in told(match)
    match = match.choose("b")
    assert match.position["steps"] == [1, 2]
    assert "Missed: Ann could have taken 2, 1+2=3, 4" in told(match)
    assert match.state.possible == (7, 1)


def test_a_pick_that_cut_the_chain_short_is_told_whole():
    match = asked((1, 2, 3), (20, 0), strict=1, steal=0).choose("ab").choose("done")
    assert told(match).endswith("With other dice Ann could have taken 3, 2 and 1.")


def test_everyone_is_asked_clockwise_whether_or_not_there_is_a_steal():
    match = asked((6, 6, 6), (0, 0, 0)).choose("done")
    assert match.seat == 2
    assert match.choosing
    match = match.choose("done")
    assert match.seat == 3
    assert match.choosing
    match = match.choose("done")
    assert match.seat == 2
    assert not match.choosing


def test_roll_is_a_pass_for_the_next_thrower_only():
    match = start("centennial", 123, manual=1, mode="device").roll()
    with pytest.raises(ThreeDiceError, match="seat 1 has to choose first"):
        match.roll()
    match = match.choose("done").roll()
    assert match.turns == 2
    assert match.last.seat == 2
    assert match.entries == "r cdone cdone r "


def test_a_computer_steals_at_once():
    match = start("centennial", manual=1, dice="own")
    match = tapped(match, 1, 5, 5).choose("done")
    assert match.position["steps"] == [0, 1]
    assert match.seat == 2
    assert not match.choosing


def test_a_switch_in_mid_reading_waits_for_the_next_throw():
    match = asked((1, 2, 4), (0, 0)).choose("a").choose("b").switch("strict", 1)
    assert match.choose("ab").position["steps"] == [3, 0]


def gently(faces, steps, seat, **settings):
    match = start("centennial", dice="own", manual=1, gentle=1, players=len(steps), **settings)
    return tapped(match._replace(state=match.state._replace(steps=steps, seat=seat)), *faces)


def test_a_gentle_computer_takes_one_number_and_leaves_the_rest_to_steal():
    match = gently((1, 2, 4), (1, 0), seat=2)
    assert match.position["steps"] == [1, 1]
    assert match.seat == 1
    assert match.choices == ("b", "done")
    assert "Overlooked" not in told(match.choose("b"))


def test_a_gentle_computer_takes_the_first_combination_even_if_that_gives_a_steal():
    assert gently((6, 3, 3), (2, 5), seat=2, strict=1).choices == ("b", "c", "done")


def test_a_gentle_computer_never_steals_and_auto_roll_still_reads_it_all():
    assert gently((1, 2, 4), (0, 0, 1), seat=1).choose("done").position["steps"] == [0, 0, 1]
    assert gently((1, 2, 4), (0, 0), seat=1).advance().position["steps"] == [7, 0]


def test_gentle_computers_need_read_it_yourself(capsys):
    assert start("centennial", 5, gentle=1) == start("centennial", 5)
    assert main(["play", "centennial", "--gentle", "1"]) == 0
    assert "Gentle computers is left off, because it needs “I’ll count”" in capsys.readouterr().err


def test_a_child_can_beat_gentle_computers():
    match = start("centennial", 1, manual=1, gentle=1)
    assert simulate(match, 500).win[0] > 0.9


@pytest.mark.parametrize("manual", [0, 1])
def test_an_extra_throw_is_said(manual):
    match = placed("centennial", {"steps": (0, 4)}, extra=1, manual=manual)
    gain, miss = (tapped(match, *faces) for faces in ((1, 6, 6), (6, 6, 6)))
    if manual:
        assert "again" not in told(gain)
        gain, miss = gain.advance(), miss.advance()
    assert told(gain).endswith("Ann throws again.")
    assert "again" not in told(miss)
