"""The last rolls of a game, and the overlay after them."""

import pytest

from games.lcr.just_the_dice import if_alone
from support.games import seed_where
from support.tab import Store, Tab
from support.tables import DOT, C, tapped_in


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
    assert sentence in tab.reload().text("table")
    assert sentence in tab.said[-1]
    assert len(tab.find("table", ".seat.running")) == marked


def test_every_chip_is_drawn_the_broke_sleep_and_the_winner_sweeps_the_centre():
    def chips(kind):
        return [len(pile.css(".chip")) for pile in tab.find("table", f".{kind}")]

    tab = Tab(Store(), "lcr/?players=8&seed=a3").play(45).reload()
    position = tab.match.position
    assert chips("chips") == position["chips"]
    assert chips("heap") == [position["centre"]]
    assert len(tab.find("table", ".pawn.asleep")) == position["chips"].count(0) > 0
    assert not tab.find("table", "[data-swept]")
    assert tab.finish().find("table", "[data-swept]")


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


def test_just_the_dice_says_what_a_roll_means_for_the_last_holder():
    assert if_alone("W•") == "If nobody else has chips, you win!"
    assert if_alone("CC") == "If that leaves nobody a chip, everyone takes 3 new ones."
    assert if_alone("C•") == if_alone("L") == ""
