import re

import pytest

from app.ui.widgets import percent
from support.games import after
from support.tab import Store, Tab
from threedice import start
from threedice.odds import chances


def percents(tab):
    return [int(found) for found in re.findall(r"(\d+)% to win", tab.text("table"))]


def test_the_odds_stand_still_while_a_choice_is_open(solutions):
    tab = Tab(Store(), "centennial/?mode=device&dice=own&manual=1")
    tab.send("Prefer", "odds", "1")
    for face in (1, 2, 6):
        tab.send("TapFace", face)
    for choice in ("a", "b", "done"):
        tab.send("Choose", choice)
        assert percents(tab.work(solutions)) == [52, 48]
    tab.send("Choose", "done")
    assert percents(tab) == [round(100 * chance) for chance in chances(tab.match).win] != [52, 48]


@pytest.mark.parametrize("address", ["centennial/?strict=1&extra=1&seed=5", "lcr/?seed=5"])
def test_solutions_give_the_exact_odds(solutions, address):
    tab = Tab(Store(), address).play(7)
    tab.send("Prefer", "odds", "1")
    assert percents(tab.work(solutions)) == [round(100 * c) for c in chances(tab.match).win]
    assert "Exact odds." in tab.text("panels")


def test_every_solution_is_shipped_and_five_seats_agree_with_an_estimate(solutions):
    assert len(solutions) == 16 * 3 + 3 + 3
    found = []
    for given in (solutions, None):
        tab = Tab(Store(), "lcr/?players=5&seed=5").play(18)
        tab.send("Prefer", "odds", "1")
        found.append(percents(tab.work(given)))
    assert len(found[0]) == 5
    assert found[1] == pytest.approx(found[0], abs=4)
    assert "An estimate, ±1 point." in tab.text("panels")


def test_an_estimate_stops_when_the_page_is_hidden_and_never_touches_the_dice():
    tab = Tab(Store(), "lcr/?wild=1&mode=device&seed=5")
    assert ["AwaitIdle"] in tab.send("Prefer", "odds", "1")
    assert "every W takes from the richest" in tab.text("panels")
    tab.send("Hidden")
    assert tab.send("Idle") == []
    assert ["AwaitIdle"] in tab.send("Visible")
    assert tab.finish().match.result() == start("lcr", 5, wild=1).finish().result()


def test_the_odds_move_only_once_the_roll_has_been_shown(solutions):
    tab = Tab(Store(), "centennial/?seed=123", still=False).play(5).rest()
    tab.send("Prefer", "odds", "1")
    before = percents(tab.work(solutions))
    assert percents(tab.play(1)) == before
    assert percents(tab.rest()) != before


def test_the_odds_chart_has_words(solutions):
    match = start("centennial", 123)
    text = Tab(Store(), "centennial/?seed=123").finish().unfold().work(solutions).text("dialog")
    lowest = chances(after(match, 11)).win[0]
    assert f"Lowest moment: {lowest:.0%}, after turn 11." in text
    assert "Turning point: turn 23, from 52% to 68%." in text


def test_the_odds_fetch_the_solution_for_the_table_and_no_other():
    store = Store()
    tab = Tab(store, "lcr/?players=3&seed=1").play(1)
    tab.send("Prefer", "odds", "1")
    assert Tab(store, "lcr").fetching == tab.fetching == ["lcr-3"]
    tab.send("Set", "players", "5")
    assert tab.fetching == ["lcr-3", "lcr-5"]


def test_a_chance_is_never_rounded_to_a_certainty():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]
