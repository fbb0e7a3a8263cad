"""The last rolls of a game, and the overlay after them."""

from collections import Counter
from itertools import groupby

import pytest

from games.lcr.just_the_dice import if_alone
from support.games import seed_where
from support.tab import Store, Tab
from support.tables import DOT, C, tapped_in


@pytest.mark.parametrize(
    ("faces", "badge", "sentence", "marked"),
    [
        ((C,), "The last two chips!", "Only Bo and Cy have chips.", 2),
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
    assert not tab.find("table", ".flight")
    tab.finish().send("Close")
    assert (chips("heap"), max(chips("chips")), chips("flight")[-1]) == ([0], 9, 6)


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


def test_a_comeback_and_the_last_two_are_told_only_while_they_are_true():
    told = Counter()
    for seed in range(8):
        tab = Tab(Store(), f"lcr/?mode=device&seed={seed}")
        while not tab.play(1).match.winner:
            before, (_centre, *chips) = tab.match.last.before.piles, tab.match.state.piles
            back = [seat for seat, n in enumerate(chips, 1) if n and not before[seat]]
            true = "Last two!" if len(chips) - chips.count(0) == 2 else None
            true = "The last two chips!" if sum(chips) == 2 else true
            true = f"Player {back[-1]} Back in!" if back else true
            assert tab.values("table", ".cheer") == [true] * bool(true)
            told[true and true[-8:]] += 1
    assert len(told) == 4


def test_the_seats_show_what_the_dice_on_the_felt_did():
    tab = Tab(Store(), "lcr/?mode=device&dice=own")
    for face in (4, 4, C):
        tab.send("TapFace", face)
    assert [
        tab.values("table", f"{pile} .change") for pile in ("#seat-1", "#seat-2", "#seat-3")
    ] == [
        ["−3"],
        ["+2"],
        [],
    ]


@pytest.mark.parametrize(
    ("comebacks", "story"),
    [(0, "You were down to one chip!"), (1, "from no chips!"), (3, "from no chips 3 times!")],
)
def test_the_result_counts_the_winners_comebacks(comebacks, story):
    def suits(match):
        chips = [turn["chips"][0] for turn in match.result()["log"]]
        runs = sum(not n for n, _run in groupby(chips))
        return match.winner == 1 and runs == comebacks and min(chips) <= 1

    tab = Tab(Store(), f"lcr/?seed={seed_where('lcr', suits)}").finish()
    assert tab.values("dialog", ".story")[0].endswith(story)


def test_whoever_threw_away_the_last_chip_and_was_dealt_new_ones_has_come_back():
    tab = tapped_in("dotout=1", C, C, C, *[C] * 6, *[DOT] * 3)
    tab.tick()
    assert tab.values("dialog", ".story") == ["Cy came back from no chips!"]
