import html
import json
import re

import pytest

from support.tab import Store, Tab
from support.tables import DAILY

PROGRESS = "Game in progress: 4 turns played"


def links(tab):
    """Each link's address, by its words, the second game's after the first's."""
    found = {}
    for address, words in re.findall('<a[^>]* href="(.*?)".*?>(.*?)</a>', tab.screen["table"]):
        found.setdefault(re.sub("<.*?>", "", words), []).append(html.unescape(address))
    return found


def daily(tab):
    return re.search('class="state">(.*?)<', tab.screen["table"])[1]


def test_the_loop_draws_the_home_page_in_the_readers_language_and_stores_nothing():
    tab = Tab(store := Store(), "")
    assert "Today’s daily" in tab.text("table")
    assert "Tagesspiel" in tab.speak("de").text("table")
    assert store == {}


def test_a_card_tells_of_the_game_that_it_opens():
    tab = Tab(Store(), "lcr/?seed=123").play(4)
    assert PROGRESS in tab.go("").text("table")
    assert tab.go("lcr/").match.turns == 4
    assert "in progress" not in tab.go("lcr/?seed=1").finish().go("").text("table")
    assert tab.go("lcr/").match.winner


def test_it_follows_another_tab():
    home = Tab(store := Store(), "")
    Tab(store, "lcr/?seed=123").play(4)
    home.send("Sync")
    assert PROGRESS in home.text("table")


@pytest.mark.parametrize(
    ("last", "computer", "friends"),
    [
        ("players=6", "lcr/", "lcr/?players=8&mode=device"),
        ("people=1", "lcr/", "lcr/?players=8&mode=device"),
        ("people=2", "lcr/?players=5", "lcr/"),
        ("mode=device&me=2", "lcr/?players=5", "lcr/?players=8&mode=device"),
    ],
)
def test_each_way_to_play_leads_back_to_its_last_table(last, computer, friends):
    tab = Tab(Store(), "")
    for settings in ("players=3", "players=5", "players=8&mode=device", last):
        tab.go(f"lcr/?{settings}&seed=123").play(3)
    found = links(tab.go(""))
    assert found["Against the computer"] == ["centennial/?mode=cpu", computer]
    assert found["With friends"] == ["centennial/?mode=device", friends]


def test_the_usual_table_is_asked_for_by_name_when_another_was_the_last():
    tab = Tab(Store(), "lcr/?seed=123").play(4).go("lcr/?mode=device").go("")
    assert tab.go(links(tab)["Against the computer"][1]).match.seed == "123"


@pytest.mark.parametrize("query", ["seed=a%20b", "x=1&amp;SEED=a%20b", "seed=a%20b?utm_source=x"])
def test_a_seed_is_handed_on(query):
    tab = Tab(Store(), "lcr/?players=8&mode=device&seed=1").play(1).go(f"?{query}")
    assert tab.text("table").count("Play with the dice from your link") == 2
    found = links(tab)
    assert found["With friends"][1] == "lcr/?mode=device&seed=a%20b"
    assert found["How to play"][1] == "lcr/guide/?seed=a%20b"
    assert tab.go(found["Play alone"][0]).match.seed == "a b"


def test_how_the_daily_stands():
    tab = Tab(Store(), "")
    assert daily(tab) == "Not done yet. Two minutes!"
    assert daily(tab.go(DAILY).read(throws=1).go("")) == "Begun, and not finished"
    assert daily(tab.go(DAILY).read().go("")) == "✓ Done: 20 throws, par 20. Streak: 1 day"
    tab.send("Today", "2026-12-26", 0)
    assert daily(tab) == "Not done yet. Streak: 1 day"
    assert daily(tab.go(DAILY).finish().go("")) == "Auto-rolled, so no score today. Streak: 1 day"
    tab.send("Today", "2026-12-27", 0)
    assert daily(tab) == "Not done yet. Two minutes!"


def test_a_table_sums_the_home_page_up_for_the_next_visit():
    tab = Tab(store := Store(), DAILY).read().go("lcr/?seed=123").play(4)
    model, stored = tab.model, dict(store)
    [(kind, today, later)] = tab.send("SumUp")
    assert (kind, tab.model, store) == ("KeepHome", model, stored)
    assert today == Tab(store, "").screen["table"]
    assert "✓ Done" in today and "Done" not in later and PROGRESS in later


def test_damage_is_left_for_the_table_to_find_and_tell():
    store = Tab(Store(), "lcr/?seed=123").play(4).store
    [key] = store.under("game:")
    store[key], store["threedice:dailies"] = store[key][:50], json.dumps([])
    stored, tab = dict(store), Tab(store, "")
    tab.send("SumUp")
    assert (store, tab.notices) == (stored, [])
    assert "it is cut off" in tab.go("lcr/").notices[0]
