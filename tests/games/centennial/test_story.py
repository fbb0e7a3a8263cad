"""What is told of a race, checked against the steps in the library's plain result."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from support.games import seed_where
from support.tab import Store, Tab, stocked
from threedice import start
from threedice.games.centennial.reading import COURSE


def leader(steps):
    return steps.index(max(steps)) + 1 if steps.count(max(steps)) == 1 else 0


def cheer(tab):
    return "".join(tab.values("table", ".cheer"))


@pytest.mark.parametrize("table", ["players=2", "players=3", "players=8&steal=0"])
def test_a_change_of_lead_and_a_long_wait_are_told_when_they_happen_and_only_then(table):
    seen = Counter()
    for seed in range(1 if "8" in table else 4):
        tab = Tab(Store(), f"centennial/?{table}&mode=device&seed={seed}")
        was, led, misses = [0] * tab.match.players, 0, Counter()
        while not tab.play(1).match.winner:
            steps, seat, told = tab.match.position["steps"], tab.match.last.seat, cheer(tab)
            movers = [n + 1 for n, each in enumerate(steps) if each > was[n]]
            misses[seat] += 1
            if any(steps[each - 1] == len(COURSE) - 1 for each in movers):
                assert told.endswith("One step to go!")
            elif led and leader(steps) not in (0, led) and max(steps) > 3:
                assert told == f"Player {leader(steps)} In the lead!"
            elif seat not in movers and misses[seat] > 4 and "top" not in told:
                number = COURSE[steps[seat - 1]]
                assert told == f"Player {seat} Stuck on {number} for {misses[seat]} throws"
            else:
                assert not re.search("lead|Stuck|to go", told)
                assert "at last" not in told or misses[seat] > 4
            seen.update(re.findall("lead|Stuck", told))
            was, led = steps, leader(steps) or led
            misses -= Counter({each: misses[each] for each in movers})
    assert seen["lead"] and seen["Stuck"]


def test_a_moment_stays_up_while_the_computer_throws_and_is_read_out_once():
    def takes_the_lead_and_keeps_it(match):
        steps = [turn["steps"] for turn in match.result()["log"][1:4]]
        return list(map(leader, steps)) == [2, 1, 1] and steps[1][0] > 3 and steps[1] == steps[2]

    seed = seed_where("centennial", takes_the_lead_and_keeps_it)
    tab = Tab(Store(), f"centennial/?seed={seed}", still=False).play(3).rest()
    assert cheer(tab) == cheer(tab.play(1)) == cheer(tab.rest()) == "You In the lead!"
    assert sum("You: In the lead!" in said for said in tab.said) == 1
    assert not cheer(tab.play(1))


def test_the_result_leads_with_how_the_race_went():
    kinds = set()
    for seed in range(14):
        match = start("centennial", seed, mode="device").finish()
        won, log = match.winner, [turn["steps"] for turn in match.result()["log"]]
        behind = max(steps[2 - won] - steps[won - 1] for steps in log)
        leaders = [leader(steps) for steps in log if leader(steps)]
        changes = sum(a != b for a, b in pairwise(leaders))
        margin = max(log[-1]) - min(log[-1])
        true = {
            f"Player {won} was {behind} steps behind!": behind > 2,
            f"The lead changed {changes} times.": changes > 2,
            f"Player {won} was never behind.": behind <= 0,
            f"Player {won} won by {margin} step{'s' * (margin > 1)}.": True,
        }
        tab = Tab(stocked([match]), "centennial")
        tab.send("Resume", "id0")
        assert tab.values("dialog", ".story") == [next(filter(true.get, true))]
        kinds.add(list(true.values()).index(True))
    assert len(kinds) > 2


def test_a_long_last_throw_is_told_and_the_winner_goes_on_to_the_house():
    def ends_with_five(match):
        before, after = (turn["steps"][0] for turn in match.result()["log"][-2:])
        return match.winner == 1 and after - before == 5

    tab = Tab(Store(), f"centennial/?seed={seed_where('centennial', ends_with_five)}").finish()
    assert "5 steps in the last throw!" in tab.text("dialog")
    assert tab.values("table", "#climber-1", "style")[0].startswith("left:89%;top:98%")
