"""Seed 123 at level 2 deals 4-5-6, 2-1-6, 2-6-6, 6-1-5, 6-2-6 and 4-4-4."""

import json

import pytest

from support.tab import Store, Tab
from support.tables import PUZZLE, on


def tap(tab, *ids):
    """Whatever each sends by then."""
    for id in ids:
        tab.send(*json.loads(tab.values("table", f"#{id}", "data-do")[0]))
    return tab


def lit(tab):
    return tab.values("table", "[data-mark=makes] .unseen")


def pencilled(tab):
    return tab.values("table", ".stone:has(.icon) > .unseen")


def test_a_stone_shows_the_throws_that_make_it_and_costs_nothing():
    tab = Tab(store := Store(), PUZZLE).throws(2)
    before = dict(store)
    assert lit(tap(tab, "stone-9")) == ["4-5-6, 4+5=9", "2-1-6, spent on 1, 2, 3"]
    assert tab.said[-1].startswith("For 9: 4-5-6 (key 1) and 2-1-6 (key 2, spent).")
    assert (lit(tap(tab, "stone-9")), store) == ([], before)
    assert not tab.find("table", "#stone-3")


def test_a_pencil_mark_outlasts_a_reload_a_new_try_and_an_export():
    tab = tap(Tab(Store(), PUZZLE), "stone-9", "dealt-1").reload()
    assert tab.values("table", ".planned") == ["9", "10", "11"]
    assert tab.values("table", ".pencil") == ["9, 10, 11"]
    assert (tab.model.puzzle.turns, tab.model.tries.hints) == (0, 0)
    assert tab.throws(2, 1).values("table", "[data-spent]", "id") == ["stone-9"]
    tab.press("Start again", "controls")
    other = Tab(Store(), PUZZLE)
    other.store.clock = tab.store.clock
    other.throws(4).import_file(tab.export())  # which has been played later, with no marks
    assert pencilled(tab) == pencilled(other) == ["4-5-6 is saved for 9."]


def test_a_stone_has_one_throw_and_a_throw_one_stone():
    tab = tap(Tab(Store(), PUZZLE), "stone-9", "dealt-1", "stone-11", "dealt-1")
    assert pencilled(tab) == ["4-5-6 is saved for 11."]
    assert pencilled(tap(tab, "stone-11", "dealt-4")) == ["6-1-5 is saved for 11."]
    assert pencilled(tap(tab, "stone-11", "dealt-4").reload()) == []


@pytest.mark.parametrize(("stone", "throw"), [(1, 2), (10, 2)])
def test_a_throw_is_played_as_ever_unless_it_makes_a_later_stone(stone, throw):
    tab = tap(Tab(Store(), PUZZLE), f"stone-{stone}", f"dealt-{throw}")
    assert (tab.model.puzzle.played, lit(tab), pencilled(tab)) == ((throw,), [], [])


def test_a_spent_throw_that_is_saved_says_how_far_to_go_back():
    tab = tap(Tab(Store(), PUZZLE).throws(2, 1, 4, 3), "stone-9", "dealt-1")
    way_back = "Take throws back until 4-5-6 is free again."
    assert tab.values("table", ".said p") == [f"{way_back} That begins a new try."]
    tab.press("Take back", "controls").press("Take back", "controls")
    assert tab.values("table", ".said p") == [way_back]
    assert tab.values("table", ".dealt:has(.icon)", "id") == ["dealt-1"]
    assert "free again" not in tab.press("Take back", "controls").text("table")


def test_on_the_next_stone_the_words_say_that_a_tap_plays_even_with_a_mark_there():
    tab = tap(Tab(Store(), PUZZLE), "stone-4", "dealt-6").throws(2)
    assert tap(tab, "stone-4").said[-1].endswith("Tap a throw to play it.")
    tab.throws(6, 4, 3, 1)
    assert tab.values("table", ".stone", "data-key") == ["ArrowRight"]


def test_edited_marks_that_cannot_be_are_not_drawn():
    store = tap(Tab(Store(), PUZZLE), "stone-9", "dealt-1").store
    stored = json.loads(store["threedice:puzzles"])
    stored["puzzles"][0]["pencil"] |= {"9": 9, "2": 99, "3": 0, "6": 5}
    store["threedice:puzzles"] = json.dumps(stored)
    assert pencilled(Tab(store, PUZZLE)) == ["4-5-6 is saved for 9."]


def test_the_tiny_puzzle_leads_into_the_greedy_order_and_out_of_it():
    tab = on("2027-01-04")
    query, puzzles = tab.query, tab.store.under("puzzles")
    assert "See how far 1-2-6 gets you." in tab.press("tiny puzzle", "table").said[-1]
    assert tab.throws(1, 2).said[-1] == "Stuck! Tap stone 6 to find out why."
    assert tap(tab, "stone-6").said[-1].startswith("Only 1-2-6 makes 6!")
    assert tap(tab, "dealt-1").said[-1].startswith("Take throws back until 1-2-6 is free again.")
    tab.press("Take back", "controls").press("Take back", "controls")
    assert tab.said[-1].startswith("Let 1-2-6 wait for 6.")
    assert "1-2-6 had to wait for 6." in tab.throws(3, 2, 1).wait().text("dialog")
    tab.press("On to the real puzzle", "dialog")
    assert (tab.dialog, tab.text("caption")) == ("", "4 January Today · Try 1")
    assert (tab.query, tab.store.under("puzzles")) == (query, puzzles)
    assert not tab.reload().find("table", "#lesson")


def test_the_tiny_puzzle_stands_before_no_link_and_can_be_skipped_or_asked_for():
    tab = Tab(Store(), PUZZLE)
    assert (tab.dialog, len(tab.find("table", "#lesson"))) == ("", 1)
    assert not Tab(tab.throws(2).store, "centennial/puzzle/").find("table", "#lesson")
    tab.send("Open", "rules")
    assert tab.press("tiny puzzle", "dialog").text("caption").startswith("A tiny puzzle")
    assert tab.throws(1).press("Skip", "controls").model.puzzle.played == (2,)
    tab.send("BeginLesson")
    assert tab.link("share").endswith("?level=2&seed=123")
