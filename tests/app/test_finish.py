"""The last rolls of a game, and the overlay after them."""

import pytest

from app.model import Chances
from app.views.swing import swing_chart
from games.lcr.just_the_dice import if_alone
from support.games import seed_where
from support.tab import Store, Tab

DOT, L, C = 2, 4, 5


def tapped_in(query, *faces):
    tab = Tab(Store(), f"lcr/?players=3&mode=device&dice=own&chips=1&{query}")
    tab.rename(["Ann", "Bo", "Cy"])
    for face in faces:
        tab.send("TapFace", face)
    return tab


@pytest.mark.parametrize(
    ("faces", "badge", "sentence", "marked"),
    [
        ((C,), "Last two!", "Only Bo and Cy have chips.", 2),
        ((C, C), "Dots win!", "Only Cy has chips, and wins on all dots.", 1),
        ((C, C, C), "New chips!", "Nobody has a chip, so everyone gets 3 new ones.", 0),
    ],
)
def test_each_moment_is_seen_and_heard(faces, badge, sentence, marked):
    tab = tapped_in("dotout=1", *faces)
    assert badge in tab.text("table")
    assert (sentence in tab.text("table"), sentence in tab.said[-1]) == (True, True)
    assert tab.screen["table"].count("seat running") == marked


def test_the_last_two_are_announced_once():
    tab = tapped_in("", C, DOT)
    assert sum("Only Bo and Cy" in said for said in tab.said) == 1


def test_roll_says_when_it_could_win():
    seed = seed_where("lcr", lambda match: match.winner == 1, dotout=1)
    tab = Tab(Store(), f"lcr/?dotout=1&seed={seed}")
    while not tab.match.winner:
        label = tab.text("controls")
        assert ("Roll to win!" in label) == (tab.match.state.holders == [tab.match.seat])
        tab.play(1)
    assert "Roll to win!" in label


@pytest.mark.parametrize(
    ("query", "faces", "told"),
    [
        ("", (C, C), "Cy wins! 2 chips in the centre, 2 turns played. Bo ran out of chips."),
        ("dotout=1", (C, C, DOT), "Cy wins! 2 chips in the centre, 3 turns played. The last chips"),
    ],
)
def test_the_overlay_says_who_won_and_how_then_the_scoreboard_then_what_next(query, faces, told):
    tab = tapped_in(query, *faces)
    tab.tick()
    assert tab.text("dialog").startswith(told)
    assert "This evening Cy : 1 win Play again Bo starts Share" in tab.text("dialog")


def test_the_chart_is_worked_out_only_while_it_is_unfolded():
    tab = Tab(Store(), "lcr/?players=10&seed=1").finish()
    assert (tab.model.odds.swing, "swung" in tab.text("dialog")) == ({}, False)
    assert ["AwaitIdle"] in tab.send("Unfold", "chart")
    tab.send("Unfold", "chart")
    assert (["AwaitIdle"] in tab.send("Idle"), tab.model.odds.swing) == (False, {})


def chart(chances, settled=True):
    model = tapped_in("", DOT, C, C).model  # Ann wins on turn 3
    swing = {turn: Chances((p, 1 - p, 0), 0.08, settled) for turn, p in enumerate(chances)}
    return swing_chart(model._replace(odds=model.odds._replace(swing=swing)))


def test_the_last_turn_is_never_the_turning_point():
    assert "Turning point: turn 2, from 30% to 40%." in chart([0.3, 0.3, 0.4, 1])
    assert "Turning point" not in chart([0.3, 0.2, 0.1, 1])


def test_nothing_is_marked_on_a_chart_that_still_moves():
    drawn = chart([0.3, 0.3, 0.4, 1], settled=False)
    assert [words in drawn for words in ("Turning", "Lowest", "±", "curve")] == [0, 0, 0, 1]


def test_just_the_dice_says_what_a_roll_means_for_the_last_holder():
    assert if_alone("W•") == "If nobody else has chips, you win!"
    assert if_alone("CC") == "If that leaves nobody a chip, everyone takes 3 new ones."
    assert if_alone("C•") == if_alone("L") == ""
