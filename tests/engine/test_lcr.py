import pytest

from games.lcr.just_the_dice import instructions
from support.games import placed, tapped
from threedice import ThreeDiceError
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
    assert (match.turns, match.dice_used, match.seat) == (2, 1, 3)
    assert told(match) == "Bo has no chips, so the turn is skipped."


def test_the_final_table_is_as_the_last_roll_left_it():
    match = rolled((C,), (1, 0, 2), centre=6)
    assert (match.winner, match.position) == (3, {"chips": [0, 0, 2], "centre": 7})
    with pytest.raises(ThreeDiceError, match="the game is over"):
        match.roll()


def test_a_wild_is_chosen_after_the_passes():
    match = rolled((W, L, W), (3, 0, 1, 0), wild=1)
    assert (match.choosing, match.position["chips"]) == (True, [2, 1, 1, 0])
    match = match.choose(2).choose(3)
    assert (match.winner, match.position["chips"]) == (1, [4, 0, 0, 0])


def test_a_wild_lapses_when_nobody_has_a_chip():
    match = rolled((W, W), (2, 1, 0), wild=1).choose(2)
    assert match.winner == 1
    assert "No opponent has a chip for the W to take." in told(match)


def test_three_wilds_take_the_centre_and_play_goes_on():
    match = rolled((W, W, W), (3, 1, 1), centre=4, wild=1)
    assert (match.position, match.seat) == ({"chips": [7, 1, 1], "centre": 0}, 2)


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
    assert instructions("WWW") == "Take the whole centre!"
