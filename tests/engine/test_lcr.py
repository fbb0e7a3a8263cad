import pytest

from games.lcr.just_the_dice import instructions
from support.games import placed, tapped
from threedice import ThreeDiceError, start
from threedice.odds import simulate
from threedice.seats import Player
from threedice.words import sentences

PLAYERS = Player("You", is_you=True), Player("Bo"), Player("Cy"), Player("Di")

W, DOT, L, C, R = 1, 2, 4, 5, 6


def rolled(faces, chips, centre=0, **settings):
    match = placed("lcr", {"piles": (centre, *chips)}, players=len(chips), **settings)
    return tapped(match, *faces)


def told(match):
    return " ".join(sentences(match.game, match.last, PLAYERS))


def test_the_worked_roll_of_the_rules():
    match = rolled((L, L, R), (3, 3, 3, 3))
    assert match.position == {"chips": [0, 5, 3, 4], "centre": 0}
    assert told(match) == "You roll L, L, R: 2 chips left to Bo and 1 chip right to Di."


@pytest.mark.parametrize(("chips", "dice"), [(1, 1), (2, 2), (3, 3), (9, 3)])
def test_one_die_a_chip(chips, dice):
    assert rolled((), (chips, 1, 1)).state.dice == dice


def test_an_empty_seat_is_skipped_and_uses_no_dice():
    match = rolled((DOT,), (1, 0, 1)).roll()
    assert match.turns == 2
    assert match.dice_used == 1
    assert match.seat == 3
    assert told(match) == "Bo has no chips, so the turn is skipped."


def test_the_final_table_is_as_the_last_roll_left_it():
    match = rolled((C,), (1, 0, 2), centre=6)
    assert match.winner == 3
    assert match.position == {"chips": [0, 0, 2], "centre": 7}
    with pytest.raises(ThreeDiceError, match="the game is over"):
        match.roll()


def test_a_wild_is_chosen_after_the_passes():
    match = rolled((W, L, W), (3, 0, 1, 0), wild=1)
    assert match.choosing
    assert match.position["chips"] == [2, 1, 1, 0]
    match = match.choose(2).choose(3)
    assert match.winner == 1
    assert match.position["chips"] == [4, 0, 0, 0]


def test_a_wild_lapses_when_nobody_has_a_chip():
    match = rolled((W, W), (2, 1, 0), wild=1).choose(2)
    assert match.winner == 1
    assert "No opponent has a chip for the W to take." in told(match)


def test_three_wilds_take_the_centre_and_play_goes_on():
    match = rolled((W, W, W), (3, 1, 1), centre=4, wild=1)
    assert match.position == {"chips": [7, 1, 1], "centre": 0}
    assert match.seat == 2


def test_a_computer_takes_from_the_richest_and_the_nearest_on_a_tie():
    assert rolled((W, W), (2, 2, 3, 3), wild=1).advance().position["chips"] == [4, 2, 2, 2]
    assert rolled((W,), (1, 2, 3, 3), wild=1).advance().position["chips"] == [2, 2, 2, 3]


@pytest.mark.parametrize(
    ("seat", "reason"), [(1, "not from the roller"), (2, "no chip to take"), (4, "from 1 to 3")]
)
def test_an_illegal_victim(seat, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        rolled((W,), (1, 0, 2), wild=1).choose(seat)


def test_instructions_for_real_chips():
    assert instructions("RLL") == "Pass 2 chips to the left. Pass 1 chip to the right."
    assert instructions("WWW") == "Take the whole center!"


def test_with_dot_out_the_last_holder_has_to_roll_for_it():
    match = rolled((C,), (1, 0, 2), dotout=1)
    assert match.winner is None
    assert told(match).endswith("Only Cy has chips, and wins on all dots.")
    match = tapped(match.roll(), DOT, DOT)
    assert match.winner == 3
    assert match.position == {"chips": [0, 0, 2], "centre": 1}
    assert told(match) == "Cy rolls dot, dot. No L, C or R: that is a dot out. Cy wins!"


def test_a_w_is_a_dot_only_in_the_roll_that_dots_out():
    match = rolled((W, W, W), (3, 0, 0), centre=6, dotout=1, wild=1)
    assert match.winner == 1
    assert match.position["centre"] == 6
    match = rolled((W, L), (2, 0, 0), dotout=1, wild=1).choose(2)
    assert match.winner is None
    assert match.position["chips"] == [2, 0, 0]


def test_everyone_gets_three_new_chips_whatever_they_began_with():
    match = tapped(start("lcr", players=3, chips=1, dotout=1, dice="own"), C, C, C)
    assert match.position == {"chips": [3, 3, 3], "centre": 3}
    assert match.seat == 1
    assert told(match).endswith("Nobody has a chip, so everyone gets 3 new ones.")


def test_dot_out_has_the_length_and_the_new_chips_of_the_rules():
    assert simulate(start("lcr", 1, dotout=1), 10_000).turns == pytest.approx(53, abs=1)
    totals = [sum(start("lcr", n, dotout=1).finish().state.piles) for n in range(1500)]
    assert sum(total > 12 for total in totals) / 1500 == pytest.approx(0.22, abs=0.03)
