import json

import pytest

from app.saves.kept_games import FINISHED_KEPT
from support.tab import Store, Tab
from support.tables import PUZZLE, with_games_alone

PROGRESS = "4 turns played so far. Continue"


def links(tab):
    """Each link's address, by its words, the second game's after the first's."""
    found = {}
    for link in tab.find("table", "a[href]"):
        found.setdefault(link.text(), []).append(link.attributes["href"])
    return found


def daily(tab):
    return tab.values("table", ".state")[0]


def test_the_loop_draws_the_home_page_in_the_readers_language_and_stores_nothing():
    tab = Tab(store := Store(), "")
    assert "Today’s puzzle" in tab.text("table")
    assert "Tagesrätsel" in tab.speak("de").text("table")
    assert store == {}


def test_a_card_tells_of_the_game_that_it_opens():
    tab = Tab(Store(), "lcr/?seed=123").play(4)
    assert PROGRESS in tab.go("").text("table")
    assert tab.go("lcr/").match.turns == 4
    assert "Continue" not in tab.go("lcr/?seed=1").finish().go("").text("table")
    assert tab.go("lcr/").match.winner


def test_it_follows_another_tab():
    home = Tab(store := Store(), "")
    Tab(store, "lcr/?seed=123").play(4)
    home.send("Sync")
    assert PROGRESS in home.text("table")


def test_play_continues_the_latest_game_and_with_friends_their_last_table():
    tab = Tab(Store(), "")
    for settings in ("players=8&mode=device", "players=5"):
        tab.go(f"lcr/?{settings}&seed=123").play(3)
    found = links(tab.go(""))
    assert tab.go(found["Continue"][0]).query == "players=5&seed=123"
    assert tab.go(found["With friends"][1]).query == "players=8&mode=device&seed=123"
    assert tab.match.turns == 3


@pytest.mark.parametrize(
    ("door", "table", "dialog"),
    [("Play", "players=5", ""), ("With friends", "players=8&mode=device", "players")],
)
def test_after_a_finished_game_a_door_starts_another_at_that_kind_of_table(door, table, dialog):
    tab = Tab(Store(), "")
    for players, mode in (5, "cpu"), (8, "device"):
        tab.go(f"lcr/?mode={mode}&seed=123").send("Set", "players", str(players))
        tab.finish()
    tab.go(links(tab.go(""))[door][1])
    assert (tab.match.turns, tab.dialog) == (0, dialog)
    assert tab.query == f"{table}&seed={tab.match.seed}" and tab.match.seed != "123"


FRIENDS_LINKS = [
    *("players=6&wild=1&seed=x", "seed=x", "players=6&wild=1", "dice=own&mode=device"),
    *("mode=device&wild=1&seed=x", "first=2&chips=5&seed=x", "mode=device&me=2&seed=x"),
]


def where_the_doors_lead(store):
    """Play, With friends and the bare address: each one's settings, and its turns so far."""
    found = links(Tab(store, ""))
    ways = [each for to in found.values() for each in to if each.startswith("lcr/")]
    tabs = [Tab(Store(store), way) for way in (*ways, "lcr/")]
    return [(tab.match.settings, tab.match.turns, tab.match.seed == "x") for tab in tabs]


@pytest.mark.parametrize("link", FRIENDS_LINKS)
@pytest.mark.parametrize("mine", ["none", "chosen", "unfinished", "finished"])
def test_a_link_that_is_only_opened_changes_no_door(mine, link):
    store = Store()
    if mine != "none":
        (tab := Tab(store, "lcr/")).send("Set", "players", "5")
        tab.finish() if mine == "finished" else tab.play(3 * (mine == "unfinished"))
    before, home = where_the_doors_lead(store), Tab(store, "").text("table")
    tab = Tab(store, f"lcr/?{link}")
    while tab.timer:  # the others roll until it is our turn
        tab.tick()
    assert tab.reload().match == tab.match
    assert tab.screen["only_by_link"]
    assert (where_the_doors_lead(store), Tab(store, "").text("table")) == (before, home)


def test_a_links_game_is_continued_once_played_but_its_rules_stay_the_links():
    tab = Tab(store := Store(), "lcr/")
    tab.send("Set", "players", "5")
    tab.go("lcr/?players=6&wild=1&seed=x").play(1)
    assert not tab.screen["only_by_link"]
    assert tab.go(links(tab.go(""))["Continue"][0]).match == Tab(store, "lcr/").match
    assert tab.query == "players=6&wild=1&seed=x"
    tab.finish().press("Play again", "dialog").finish()
    assert tab.go(links(tab.go(""))["Play"][1]).query.startswith("players=5&seed=")
    tab.go("lcr/?players=6&wild=1&seed=y").send("Set", "chips", "2")
    assert "chips=2" in links(tab.finish().go(""))["Play"][1]


def test_a_chosen_table_outlasts_the_game_in_which_it_was_chosen():
    tab = Tab(Store(), "lcr/")
    tab.send("Set", "chips", "1")
    tab.finish().go("lcr/?mode=device").send("Set", "players", "3")
    for _ in range(FINISHED_KEPT + 1):
        assert tab.go(links(tab.go(""))["Play"][1]).match.settings["chips"] == 1
        tab.finish()


def test_a_rule_that_is_switched_before_the_first_throw_is_a_choice():
    tab = Tab(Store(), "centennial/?seed=x")
    tab.send("Set", "strict", "1")
    assert "strict=1" in links(tab.finish().go(""))["Play"][0]


def test_continue_leads_to_the_game_that_was_last_on_the_table_before_a_puzzle():
    tab = Tab(Store(), "centennial/?mode=device&seed=a").play(4)
    tab.go("centennial/?seed=b").play(2).menu("Kept games").press("Player 1", "dialog")
    tab.go(PUZZLE).throws(2).go("")
    assert tab.go(links(tab)["Continue"][0]).query == "mode=device&seed=a"


@pytest.mark.parametrize("dialog", ["kept", "settings"])
def test_the_menu_leads_straight_to_a_dialog(dialog):
    assert Tab(Store(), f"lcr/#{dialog}").dialog == dialog


def test_a_link_says_that_its_dice_are_shared_until_they_are_rolled():
    tab, told = Tab(Store(), "lcr/?seed=1"), "Everyone with this link gets the same dice."
    assert told in tab.text("table")
    assert told not in tab.play(1).text("table") + Tab(Store(), "lcr/").text("table")


@pytest.mark.parametrize("message", ["Close", "RollEarly"])
def test_with_friends_asks_who_is_there_and_a_link_does_not(message):
    tab = Tab(Store(), "")
    assert tab.go(links(tab)["With friends"][0]).dialog == "players"
    assert tab.reload().dialog == Tab(Store(), f"centennial/?{tab.query}").dialog == ""
    tab.send(message)
    assert (tab.dialog, tab.match.turns) == ("", message == "RollEarly")


@pytest.mark.parametrize("query", ["seed=a%20b", "x=1&amp;SEED=a%20b", "seed=a%20b?utm_source=x"])
def test_a_seed_is_handed_on(query):
    tab = Tab(Store(), "lcr/?players=8&mode=device&seed=1").play(1).go(f"?{query}")
    assert tab.text("table").count("Play with the dice from your link") == 2
    found = links(tab)
    assert found["With friends"][1] == "lcr/?mode=device&seed=a%20b#who"
    assert tab.go(found["Play"][1]).match.seed == "a b"


def test_how_the_daily_stands():
    assert daily(Tab(Store(), "")) == "The same dice for everyone."
    tab = Tab(with_games_alone("2026-12-25"), "")
    assert daily(tab) == "✓ Done in 20 turns. 1 day in a row"
    tab.send("Today", "2026-12-26", 0)
    assert daily(tab) == "1 day in a row"
    tab.send("Today", "2026-12-27", 0)
    assert daily(tab) == "The same dice for everyone."


def test_a_table_sums_the_home_page_up_for_the_next_visit():
    tab = Tab(store := with_games_alone("2026-12-25"), "").go("lcr/?seed=123").play(4)
    model, stored = tab.model, dict(store)
    [(kind, today, later)] = tab.send("SumUp")
    assert (kind, tab.model, store) == ("KeepHome", model, stored)
    assert today == Tab(store, "").screen["table"]
    assert "✓ Done" in today and "Done" not in later and "Continue" in later


def test_damage_is_left_for_the_table_to_find_and_tell():
    store = Tab(Store(), "lcr/?seed=123").play(4).store
    [key] = store.under("game:")
    store[key], store["threedice:dailies"] = store[key][:50], json.dumps([])
    stored, tab = dict(store), Tab(store, "")
    tab.send("SumUp")
    assert (store, tab.notices) == (stored, [])
    assert "it is cut off" in tab.go("lcr/").notices[0]
