"""Seed 123 at level 2 deals 4-5-6, 2-1-6, 2-6-6, 6-1-5, 6-2-6 and 4-4-4."""

import json
import re

import pytest

from app.ui.sounds import LOSE
from support.page_html import values
from support.tab import SITE, Store, Tab
from support.tables import PUZZLE
from threedice.games.centennial.puzzle.rules import deal

BEST = 2, 6, 4, 3, 1, 5
GREEDY = 2, 1, 4, 3  # the 4-5-6 goes on 4, 5 and 6, and nothing is left for 9


def table(tab):
    names = "tries", "turns", "winner", "steps"
    return {name: tab.values("table", f"[data-{name}]", f"data-{name}")[-1] for name in names}


def marks(tab):
    marked = tab.find("table", "[id^=dealt-][data-mark]")
    return {each.id.removeprefix("dealt-"): each.attributes["data-mark"] for each in marked}


def back(tab, throws=1):
    for _ in range(throws):
        tab.press("Take back", "controls")
    return tab


def test_a_throw_hops_through_its_sums_and_shows_what_it_was_spent_on():
    tab = Tab(Store(), PUZZLE, still=False).throws(2)
    assert table(tab) == {"turns": "1", "tries": "1", "winner": "", "steps": "3"}
    assert tab.said[-1] == "2-1-6 takes 1, 2 and 2+1=3. Pick a throw that makes 4."
    assert "2-1-6, spent on 1, 2, 3" in tab.text("table")
    assert (len(tab.find("table", ".hop")), len(tab.sounds[-1])) == (3, 3)
    tab.tick()
    assert not tab.find("table", ".hop")


def test_a_throw_that_makes_nothing_or_has_been_played_costs_nothing():
    tab = Tab(store := Store(), PUZZLE).throws(2)
    before = dict(store), table(tab)
    assert "2-6-6 has no 4. Its dice and their sums make 2, 6, 8, 12 and 14." in (
        tab.throws(3).text("table")
    )
    assert marks(tab) == {"3": "refused"}
    assert "2+1=3" in tab.throws(2).text("table")
    assert (store, table(tab)) == before


def test_being_stuck_is_said_and_the_next_try_can_learn_from_the_last():
    tab = Tab(Store(), PUZZLE).throws(*GREEDY)
    assert tab.said[-1].endswith("No throw left makes 9.")
    tab.press("Start again", "controls").send("StartAgain")  # a try needs a throw
    assert table(tab) == {"turns": "0", "tries": "2", "winner": "", "steps": "0"}
    tab.press("Your tries", "table")
    assert tab.text("dialog").endswith("Try 1 1, 2, 3 4, 5, 6 7 8 No throw left makes 9")


def test_throws_that_are_taken_back_in_a_row_begin_one_try():
    tab = back(Tab(Store(), PUZZLE))
    assert (table(tab)["tries"], tab.store.under("puzzles")) == ("1", {})
    back(tab.throws(*GREEDY))
    assert tab.said[-1] == "You took back 2-6-6. Try 2. Pick a throw that makes 8."
    tab = back(tab.reload(), 2)
    assert table(tab) == {"turns": "1", "tries": "2", "winner": "", "steps": "3"}
    assert table(tab.press("Start again", "controls"))["tries"] == "2"
    assert table(back(tab.throws(2), 2)) == {"turns": "0", "tries": "3", "winner": "", "steps": "0"}
    assert "Solved! 3 tries · no hints" in tab.solve().text("dialog")


def test_earlier_tries_show_where_they_parted():
    tab = back(Tab(Store(), PUZZLE).throws(*GREEDY), 3).throws(6, 4)
    assert tab.values("table", "#open-tries i", "style") == ["--same:25%;--far:67%"]
    tab.press("Your tries", "table")
    assert tab.values("dialog", "h3") == ["Try 2 parted from try 1 after stone 3", "Try 1"]
    assert tab.values("dialog", "[data-alike] b") == ["1, 2, 3"]


def test_a_mistake_that_a_hint_has_shown_is_marked_until_it_is_taken_back():
    tab = Tab(Store(), PUZZLE).throws(*GREEDY).press("Hint", "controls")
    assert [marks(back(tab)) for _ in range(3)] == [{"1": "wrong"}, {"1": "wrong"}, {}]
    assert (tab.model.tries.hints, table(tab)["tries"]) == (1, "2")


def test_the_goal_comes_first_and_the_shortest_route_is_shown_once_with_its_key():
    tab = Tab(Store(), PUZZLE)
    assert tab.said[-1].startswith(tab.values("table", ".goal")[0])
    assert tab.said[-1].startswith("It can be done in 6 throws.")
    told = "6 throws: the shortest way! The key: 4-5-6 had to wait for 9, 10 and 11."
    assert told in tab.solve().text("dialog")
    assert len(tab.find("dialog", ".route")) == 1
    assert tab.values("dialog", "[data-key-throw] b") == ["9, 10, 11"]


def test_practice_goes_for_the_shortest_and_the_first_result_stands():
    tab = Tab(Store(), "centennial/puzzle/?level=1&seed=123").throws(3, 2, 1, 6, 5).wait()
    tab = tab.press("Go for 4", "dialog").throws(3).press("Hint", "controls").reload()
    assert (tab.dialog, tab.text("caption")) == ("", "Puzzle Level 1 · Practice")
    assert table(tab) == {"turns": "1", "tries": "1", "winner": "", "steps": "1"}
    first = "First result: 1 try · no hints"
    assert f"{first} 5 throws." in tab.press("Result", "table").text("dialog")
    tab.send("Close")
    assert f"{first} Practice · 4 throws: the shortest way!" in tab.solve().text("dialog")
    tab = Tab(Store(), "lcr/").import_file(tab.export()).go(tab.link("share"))
    assert (tab.link("share") and tab.message).split("\n")[1:] == [
        "Level 1 · 1 try · no hints",
        "🎲🎲🎲🎲🎲🏁",
        "5 throws. It can be done in 4. Then I found that way, in practice.",
    ]


def test_a_hint_points_on_or_back_and_is_counted_once_for_each_place():
    tab = Tab(Store(), PUZZLE).throws(2).press("Hint", "controls").press("Hint", "controls")
    assert (marks(tab), tab.said[-1]) == ({"6": "hinted"}, "Hint: play 4-4-4 next. (1 hint)")
    assert marks(tab.throws(1, 4)) == {}
    tab = tab.press("Hint", "controls").reload()
    assert "it went wrong when you spent 4-5-6 on 4, 5, 6." in tab.text("table")
    assert (marks(tab), tab.model.tries.hints) == ({"1": "wrong"}, 2)
    assert "it went wrong" not in tab.throws(3).text("table")
    assert "it went wrong" in tab.press("Hint", "controls").text("table")
    assert tab.text("controls").endswith("Hint 2")
    tab.press("Start again", "controls").press("Your tries", "table")
    assert tab.values("dialog", "s") == ["4, 5, 6"]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_hints_alone_get_there(level):
    tab = Tab(Store(), f"centennial/puzzle/?level={level}")
    while not tab.model.puzzle.winner:
        [place] = marks(tab.press("Hint", "controls"))
        tab.throws(int(place))
    assert table(tab)["tries"] == "1"


def test_the_end_of_a_longer_route_folds_the_shortest_away_and_leads_to_another_puzzle():
    tab = Tab(Store(), "centennial/puzzle/?level=1&seed=123").throws(3, 2, 1, 6, 5)
    assert (table(tab)["winner"], tab.dialog) == ("1", "")
    tab.tick()
    assert "Solved! 1 try · no hints 5 throws. It can be done in 4. 1 2 to 7" in tab.text("dialog")
    assert tab.values("dialog", "details .route b") == ["1 to 7", "8, 9", "10, 11", "12"]
    tab.send("StartAgain")
    tab.send("TakeBack")
    tab.send("AskForHint")
    assert tab.reload().text("dialog") == tab.text("dialog")
    first = tab.press("Another", "dialog").follow().query
    assert re.fullmatch("level=1&seed=[a-z0-9]{7}", first)
    assert re.fullmatch("level=2&seed=.{7}", tab.solve().press("Level 2", "dialog").follow().query)
    assert (tab.query[-7:] != first[-7:], tab.dialog, table(tab)["tries"]) == (True, "", "1")


def test_tries_outlast_a_reload_and_another_tabs_move_is_seen_before_this_ones():
    one = Tab(store := Store(), PUZZLE).throws(*GREEDY).press("Start again", "controls").throws(2)
    two = Tab(store, PUZZLE)
    assert table(two) == table(one) == {"turns": "1", "tries": "2", "winner": "", "steps": "3"}
    two.throws(6)
    assert table(one.throws(4)) == table(two)
    assert table(one.throws(4))["steps"] == "7"


def test_the_menu_leads_back_to_a_puzzle_that_was_left_unfinished():
    tab = Tab(Store(), PUZZLE).throws(2).menu("Level 1").follow().solve().menu("Level 4").follow()
    assert table(tab.menu("Back to your unfinished puzzle").follow())["steps"] == "3"
    tab.send("Open", "menu")
    assert "unfinished" not in tab.text("dialog")


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("", ["Arrive", "centennial/puzzle", SITE, "level=4&seed=1", ""]),
        ("", ["Arrive", "centennial/puzzles", SITE, "level=4&seed=1", ""]),
        ("centennial/puzzles/", ["SetOnPaper", "level", "4"]),
        ("centennial/puzzles/?level=4", ["OtherThrows"]),
    ],
)
def test_the_hardest_level_is_dealt_with_no_timer_to_wait_for(address, message):
    tab = Tab(Store(), address)
    deal.cache_clear()
    tab.send(*message)
    assert deal.cache_info().misses and "Dealing" not in tab.text("table")


def test_erase_in_another_tab_is_not_undone():
    tab = Tab(store := Store(), PUZZLE).throws(2)
    Tab(store, "lcr/").send("Erase")
    assert table(tab.throws(6))["turns"] == "0"
    assert store.under("puzzles") == {}


def test_with_full_storage_it_plays_on_says_so_and_saves_later():
    tab = Tab(store := Store(), PUZZLE)
    store.full = True
    assert "Not saved" in tab.throws(*GREEDY).solve().text("dialog")
    assert [topic for _text, topic, _offer in tab.standing] == ["saving"]
    store.full = False
    tab.send("Sync")
    assert (tab.standing, table(tab.reload())["tries"]) == ([], "2")


@pytest.mark.parametrize("query", ["LEVEL=2&amp;seed=123.", "seed=123&level=2?utm_source=x"])
def test_a_link_as_a_chat_app_leaves_it(query):
    assert Tab(Store(), f"centennial/puzzle/?{query}").query == "level=2&seed=123"


def test_a_bad_level_is_named_and_an_odd_seed_offers_the_plain_one():
    tab = Tab(Store(), "centennial/puzzle/?level=5&seed=123")
    assert "level must be a whole number from 1 to 4, not “5”" in tab.notices[0]
    assert re.fullmatch("seed=.{7}", tab.query)
    [(_text, _topic, (_label, message))] = tab.go(f"{PUZZLE}。").standing
    tab.send(*message)
    assert (tab.follow().query, tab.standing) == ("level=2&seed=123", [])


def test_an_edited_history_is_played_as_far_as_the_rules_allow():
    store = Tab(Store(), PUZZLE).throws(2).store
    stored = json.loads(store["threedice:puzzles"])
    stored["puzzles"][0]["history"] = "9h 3922h"
    store["threedice:puzzles"] = json.dumps(stored)
    assert table(Tab(store, PUZZLE).throws(*BEST[1:]))["winner"] == "1"


def test_the_message_has_a_row_for_each_of_the_last_six_tries():
    tab = Tab(Store(), PUZZLE)
    assert (tab.link("share"), tab.message) == (SITE + PUZZLE, "Centennial puzzle\nLevel 2")
    for _ in range(6):
        tab.throws(4).send("StartAgain")
    tab.throws(*GREEDY).press("Hint", "controls")
    back(tab, 3).throws(*BEST[1:]).link("share")
    assert tab.message.split("\n") == [
        "Centennial puzzle",
        "Level 2 · 8 tries · 1 hint",
        *["⬜↩️"] * 4,
        "🎲🎲🎲🎲❌",
        "⬜🎲🎲🎲🎲🎲🏁",
        "⭐ 6 throws: the shortest way!",
    ]


def test_a_page_of_puzzles_has_the_level_that_was_chosen_and_the_answers():
    tab = Tab(Store(), "centennial/puzzles/?seed=123")
    tab.send("SetOnPaper", "level", "2")
    questions, answers = tab.find("table", ".paper")
    assert values(answers, "h2") == ["Answers"]
    assert tab.query == "level=2&seed=123"
    assert values(questions, ".puzzles .box") == [""] * 36
    assert values(answers, ".box")[:6] == [str(BEST.index(n) + 1) for n in range(1, 7)]
    seeds = set(values(questions, "bdi"))
    others = tab.press("Other throws", "controls").values("table", "bdi")
    assert (len(seeds), seeds.intersection(others)) == (6, set())


@pytest.mark.parametrize(
    ("query", "level", "pages"),
    [("", 1, 1), ("utm_source=x", 1, 1), ("level=3", 3, 1), ("seed=123", 3, 2)],
)
def test_a_fresh_page_is_at_level_1_with_no_answers_and_a_link_keeps_its_own(query, level, pages):
    tab = Tab(Store(), f"centennial/puzzles/?{query}")
    for each in tab, tab.reload():
        assert each.values("table", "h2")[0].endswith(f"Level {level}")
        assert len(each.find("table", ".paper")) == pages
    assert tab.values("table", ".worked-puzzle .box") == ["3", "2", "1"]
    assert "seed" not in (tab.text("table") + tab.text("controls")).lower()


def test_only_a_first_try_without_hints_gets_a_crown():
    clean, hinted, second = (Tab(Store(), PUZZLE) for _ in range(3))
    tabs = clean, hinted.press("Hint", "controls"), second.throws(*GREEDY)
    assert [len(tab.solve().find("dialog", ".crowned .icon")) for tab in tabs] == [1, 0, 0]


def test_a_try_that_is_stuck_sounds_so():
    tab = Tab(Store(), PUZZLE).throws(*GREEDY)
    lose = json.loads(json.dumps(LOSE))
    assert [cues[-1][0] == lose for cues in tab.sounds] == [False, False, False, True]


@pytest.mark.parametrize(("still", "hops", "wait"), [(False, 3, 960), (True, 0, None)])
def test_under_reduced_motion_the_pawn_does_not_hop_and_nothing_waits(still, hops, wait):
    tab = Tab(Store(), PUZZLE, still=still).throws(2)
    assert (len(tab.find("table", ".hop")), tab.timer and tab.timer[1]) == (hops, wait)
