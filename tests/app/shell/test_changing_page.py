import json
from random import Random

import pytest

from support.tab import Store, Tab
from support.tables import ALONE, EARLY_DAILY, PUZZLE
from threedice import start
from threedice.replays import write_replay

PAGES = [
    *("", "lcr/?seed=1", "lcr/?players=6&mode=device&seed=2", "centennial/?seed=3", EARLY_DAILY),
    *("lcr/dice/?wild=1", "lcr/sheet/", "centennial/worksheet/?seed=4", "lcr/guide/", "notices/"),
    f"lcr/?replay={write_replay(start('lcr', 5).finish())}",
    *("lcr/?players=99", PUZZLE, "centennial/puzzles/?level=1&seed=4"),
]


@pytest.mark.parametrize("case", range(5))
def test_a_page_is_the_same_however_it_is_reached(case):
    random, tab = Random(case), Tab(Store(), "")
    for address in random.choices(PAGES, k=25):
        for message in random.choices([["Roll"], ["Open", "rules"], ["AutoRoll"]], k=2):
            tab.send(*message)
        tab.go(address)
        fresh = Tab(Store(tab.store), address)
        for each in (tab, fresh):
            each.screen.pop("address", None)
        assert (tab.screen, tab.standing) == (fresh.screen, fresh.standing)
        assert bool(tab.timer) == bool(fresh.timer)


def test_leaving_stops_the_clock_and_keeps_its_time():
    tab = Tab(store := Store(), ALONE).read(throws=2, seconds=5)
    query = tab.query
    tab.go("")
    store.seconds += 100
    assert tab.go(f"centennial/?{query}").clock == (10_000, True)


def test_leaving_keeps_a_name_that_is_being_typed():
    tab = Tab(Store(), "lcr/?seed=1")
    tab.send("Open", "players")
    tab.send("Rename", 1, "Ann")
    assert tab.go("centennial/").names[0] == "Ann"


def test_a_tick_that_was_meant_for_the_last_page_moves_nothing():
    tab = Tab(store := Store(), "lcr/?first=2&seed=1")
    token = tab.timer[0]
    tab.go("")
    stored = dict(store)
    assert tab.send("Tick", token) == []
    assert store == stored


def test_a_game_that_cannot_be_saved_outlasts_a_change_of_page():
    tab = Tab(store := Store(), "lcr/?seed=123")
    store.full = True
    assert tab.play(4).go("").screen["unsaved"]
    assert "4 turns played" in tab.text("table")
    assert tab.go("lcr/").match.turns == 4
    assert [topic for _text, topic, _offer in tab.standing] == ["saving"]
    store.full = False
    assert not tab.go("").screen["unsaved"]
    assert Tab(store, "lcr/").match.turns == 4


def test_an_erasure_elsewhere_is_not_undone_by_going_back_to_a_game():
    tab = Tab(store := Store(), "lcr/?seed=123").play(4).go("")
    Tab(store, "centennial/").send("Erase")
    assert tab.go("lcr/").match.turns == 0


def test_a_page_that_cannot_be_opened_does_not_leave_the_last_one_playing(monkeypatch):
    tab = Tab(store := Store(), "lcr/?mode=device&seed=123")
    stored = dict(store)
    monkeypatch.setattr("app.shell.loop.page_at", None)
    assert json.loads(tab.loop.handle('["Arrive", "", "", "", ""]'))[0][0] == "Fault"
    tab.send("Roll")
    assert store == stored


@pytest.mark.parametrize(("left_with", "shown"), [(None, "end"), ("", ""), ("kept", "kept")])
def test_back_finds_a_table_with_the_dialog_that_it_was_left_with(left_with, shown):
    tab = Tab(Store(), "lcr/?seed=123").finish().go("")
    assert tab.go("lcr/?seed=123", left_with=left_with).dialog == shown
