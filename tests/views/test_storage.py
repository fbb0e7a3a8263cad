import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.fuzz import damaged
from support.games import FIXTURES, after
from support.tab import Store, Tab
from threedice import start

STORED = json.loads((FIXTURES / "v1" / "storage.json").read_text("utf-8"))


def games_counted(tab):
    return tab.runner.keeper.record(tab.match.game).total().games


def test_a_link_never_costs_a_game():
    store = Store()
    first = Tab(store, "lcr/?seed=123").play(5).match
    other = Tab(store, "lcr/?seed=pizza")
    assert "You have an unfinished game, 5 turns in." in other.text("table")
    other.play(1)
    assert Tab(store, "lcr/?seed=123").match == first
    assert Tab(store, "lcr").match == first


def test_a_link_with_a_seed_ignores_the_readers_own_settings():
    store = Store()
    Tab(store, "lcr/?players=7&wild=1").play(1)
    assert Tab(store, "lcr/?seed=5").match == start("lcr", 5)


def test_a_result_counts_once():
    tab = Tab(Store(), "lcr/?seed=123").finish().reload()
    assert tab.model.dialog == "end"
    tab.send("again")
    assert tab.match == start("lcr", 123)
    assert games_counted(tab.finish()) == 1


def test_a_finished_games_overlay_does_not_cover_the_notice():
    store = Store()
    Tab(store, "lcr/?seed=123").finish()
    tab = Tab(store, "lcr/?players=99")
    assert (len(tab.notices), tab.screen["dialog"], bool(tab.match.winner)) == (1, "", True)


def test_a_stale_tab_catches_up_and_rolls_nothing_back():
    store = Store()
    stale = Tab(store, "lcr/?seed=123").play(1)
    fresh = Tab(store, "lcr/?seed=123").play(8)
    stale.tick()
    assert stale.match == fresh.match == stale.reload().match == after(start("lcr", 123), 9)
    fresh.finish()
    stale.send("roll")
    assert (stale.match, games_counted(stale)) == (fresh.match, 1)


def test_two_tabs_never_play_a_computers_turn_twice():
    store = Store()
    tabs = Tab(store, "lcr/?seed=123").play(1), Tab(store, "lcr/?seed=123")
    for tab in tabs:
        tab.tick()
    assert [tab.match.turns for tab in tabs] == [2, 2]


def test_two_tabs_with_different_games_both_count():
    store = Store()
    one, two = Tab(store, "lcr/?seed=1").play(2), Tab(store, "lcr/?seed=2").play(2)
    assert (games_counted(one.finish()), games_counted(two.finish())) == (1, 2)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: text.replace('"r ', '"'),
        lambda text: text.replace('"version":1', '"version":2'),
    ],
)
def test_a_bad_save_is_set_aside_and_takes_nothing_with_it(damage):
    store = Store()
    tab = Tab(store, "lcr/?seed=1").finish()
    tab.send("names", "", "Ann")
    Tab(store, "lcr/?seed=123").play(3)
    key, text = next((k, v) for k, v in store.under("game:").items() if '"123"' in v)
    store[key] = bad = damage(text)
    tab = Tab(store, "lcr/?seed=123").play(2)
    assert len(tab.notices) == 1
    assert tab.notices[0].startswith("A saved game could not be opened: ")
    assert (tab.model.names[0], games_counted(tab)) == ("Ann", 1)
    assert list(store.under("aside:").values()) == [bad]
    assert bad in json.loads(tab.export())["aside"].values()
    assert tab.reload().notices == []


def test_a_bad_save_is_not_lost_when_there_is_no_room_for_a_copy():
    store = Store({"threedice:record:lcr": "{broken"})
    store.full = True
    tab = Tab(store, "lcr/?seed=1")
    store.full = False
    tab.finish()
    assert store["threedice:record:lcr"] == "{broken"


@settings(max_examples=150)
@given(st.data())
def test_any_damage_to_storage_leaves_a_page_that_plays(data):
    key = data.draw(st.sampled_from(sorted(STORED)))
    store = Store({**STORED, key: data.draw(damaged(json.loads(STORED[key])))})
    for game in ("lcr", "centennial"):
        tab = Tab(store, f"{game}/?seed=fresh").play(1)
        tab.send("open", "stats")
        assert "Kept games" in tab.text("dialog")


def test_full_storage_is_said_once_and_the_game_goes_on():
    store = Store()
    tab = Tab(store, "lcr/?seed=123").play(2)
    store.full = True
    assert tab.finish().match == start("lcr", 123).finish()
    assert len(tab.notices) == 1
    assert "storage is full, so Three Dice cannot save" in tab.notices[0]
    assert json.loads(tab.export())["games"][0]["winner"] == tab.match.winner


def test_ten_games_are_kept():
    store = Store()
    Tab(store, "lcr/?seed=unfinished").play(1)
    for seed in range(30):
        Tab(store, f"lcr/?players=3&chips=1&seed={seed}").finish()
        Tab(store, f"lcr/?seed=unplayed{seed}")
    assert len(store.under("game:")) == 11
    assert Tab(store, "lcr/?seed=unfinished").match.turns == 1


def test_erase_leaves_other_apps_alone_and_other_tabs_do_not_undo_it():
    store = Store({**STORED, "another-app": "theirs"})
    tab, other = Tab(store, "lcr"), Tab(store, "centennial/?seed=1").play(2)
    tab.send("erase")
    other.send("roll")
    assert store["another-app"] == "theirs"
    assert json.loads(tab.export())["games"] == []
    assert (games_counted(tab), tab.model.names[0]) == (0, "You")


def test_the_evening_counts_wins_by_name():
    store = Store()
    tab = Tab(store, "centennial/?mode=device&seed=123")
    tab.send("names", "", "Ann", "Bo")
    tab.finish().send("again")
    assert "This evening Ann : 1 win " in tab.finish().text("dialog")
    tab = Tab(store, "lcr/?players=3&mode=device&dice=own&chips=1&first=2")
    tab.send("face", 5)
    tab.send("face", 5)
    assert "This evening Ann : 2 wins " in tab.reload().text("dialog")
    tab.send("undo")
    assert tab.runner.keeper.evening().tally(0) == [("Ann", 1)]
    assert games_counted(tab) == 0
