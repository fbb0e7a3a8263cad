from collections import Counter

import pytest

from support.tab import Store, Tab
from threedice import start
from threedice.replays import write_replay


def tips_of(tab):
    """The name of each tip of a whole game, with the turn that brought it."""
    seen = []
    while not tab.match.winner:
        stayed = tab.model.tip and tab.timer
        if (tip := tab.play(1).model.tip) and not stayed:
            seen.append((tip.name, tab.match.last))
            assert tip.text in tab.text("table") and tip.text in tab.said[-1]
    return seen


@pytest.mark.parametrize(
    ("game", "aim"), [("centennial", "Race up to 12 and back"), ("lcr", "The last one holding")]
)
def test_the_aim_stands_beside_the_dice_until_they_are_thrown_whatever_is_tapped(game, aim):
    tab = Tab(Store(), game)
    tab.send("Hurry")
    assert aim in tab.text("table")
    assert aim not in tab.play(1).text("table")


def test_each_rule_is_explained_as_it_happens_twice_and_then_never_again():
    happens = {
        "centennial": lambda turn: True,
        "sum": lambda turn: any(len(took.dice) > 1 for took in turn.events),
        "steal": lambda turn: any(took.steal for took in turn.events),
        "peak": lambda turn: any(took.step == 12 for took in turn.events),
        "skip": lambda turn: not turn.faces,
        "lcr": lambda turn: turn.before.piles != turn.after.piles,
        "dot": lambda turn: min(turn.faces) <= 3,
        "few": lambda turn: len(turn.faces) < 3,
    }
    store = Store()
    addresses = (f"{game}/?seed={seed}" for game in ("centennial", "lcr") for seed in range(6))
    seen = [tip for address in addresses for tip in tips_of(Tab(store, address))]
    assert all(happens[name](turn) for name, turn in seen)
    assert Counter(name for name, _turn in seen) == dict.fromkeys(happens, 2)


def test_a_tip_stays_until_you_roll_again():
    tab = Tab(Store(), "centennial/?players=4&seed=123").play(1)
    tip = tab.model.tip
    while tab.timer:
        tab.send("Hurry")
        tab.tick()
    assert tip.text in tab.text("table")
    tab.send("Motion", False)
    assert tip.text not in tab.play(1).text("table")


def test_auto_roll_and_replays_use_no_tip_up():
    store = Store()
    Tab(store, "centennial/?seed=123").finish()
    Tab(store, f"centennial/?replay={write_replay(start('centennial', 1).finish())}").finish()
    assert tips_of(Tab(store, "centennial/?seed=5")) == tips_of(Tab(Store(), "centennial/?seed=5"))


def test_what_was_taught_travels_with_an_export():
    data = Tab(Store(), "lcr/?seed=123").play(1).export()
    assert "taught:lcr_once" in Tab(Store(), "lcr").import_file(data).model.preferences


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("centennial/?oneway=1", "You took 1 2 1+2=3 4 1+4=5 2+4=6 1+2+4=7 Be the first"),
        ("centennial/?strict=1&manual=1", "You took 1 2 Be the first"),
        ("lcr/?chips=1", "1 chip to CPU 1 1 chip to CPU 3 1 chip to center Everyone"),
    ],
)
def test_the_rules_open_with_a_pictured_throw(address, said):
    tab = Tab(Store(), address)
    tab.send("Open", "rules")
    assert said in tab.text("dialog")
    assert len(tab.find("dialog", ".example:has(~ ol)")[0].css(".die")) >= 3


@pytest.mark.parametrize("strict", [0, 1])
def test_a_die_is_said_to_count_again_only_where_it_can(strict):
    tips = tips_of(Tab(Store(), f"centennial/?strict={strict}&seed=123"))
    assert ("sum" in dict(tips)) != bool(strict)


def test_the_end_says_when_a_steal_won_the_race():
    told = set()
    for seed in range(8):
        tab = Tab(Store(), f"centennial/?seed={seed}").finish()
        turn = tab.match.last
        whose = "your" if turn.seat == 1 else "CPU 1’s"
        said = f"Won by a steal from {whose} throw" in tab.text("dialog")
        assert said == (turn.seat != tab.match.winner)
        told.add(said)
    assert told == {True, False}


def test_the_last_throw_lists_each_number_its_dice_and_who_got_it():
    tab = Tab(Store(), "centennial/?seed=abc").play(1)
    assert "You took 1 1+1=2 CPU 1 steals 1" in tab.text("table")
    assert len(tab.find("table", "[data-seat='2'][data-stolen]")) == 1
