import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.saves.save import Save
from app.storage.safe_storage import RefusedError
from support.fuzz import damaged
from support.games import FIXTURES, after, seed_where
from support.tab import Store, Tab
from threedice import start
from threedice.versions import VERSION

STORED = json.loads((FIXTURES / "v1" / "storage.json").read_text("utf-8"))


def test_a_link_with_a_seed_ignores_the_readers_own_settings():
    store = Store()
    Tab(store, "lcr/?players=7&wild=1").play(1)
    assert Tab(store, "lcr/?seed=5").match == start("lcr", 5)


def test_a_result_counts_once():
    tab = Tab(Store(), "lcr/?seed=123").finish().reload()
    assert tab.dialog == "end"
    tab.send("SameDiceAgain")
    assert tab.match == start("lcr", 123)
    assert tab.finish().record.games == 1


def test_a_finished_games_overlay_does_not_cover_the_notice():
    store = Store()
    Tab(store, "lcr/?seed=123").finish()
    tab = Tab(store, "lcr/?players=99")
    assert len(tab.notices) == 1
    assert tab.screen["dialog"] == ""
    assert bool(tab.match.winner)


def test_a_stale_tab_catches_up_and_rolls_nothing_back():
    store = Store()
    stale = Tab(store, "lcr/?mode=device&seed=123").play(1)
    fresh = Tab(store, "lcr/?mode=device&seed=123").play(2)
    stale.send("Roll")  # meant for a table that has gone, though a person could roll at this one
    assert stale.match.turns == stale.reload().match.turns == 3
    assert stale.play(1).match.turns == 4
    fresh.send("Sync")
    fresh.finish()
    stale.send("Roll")
    assert stale.match == fresh.match
    assert len(stale.evening.wins) == 1


def test_two_tabs_never_play_a_computers_turn_twice():
    store = Store()
    tabs = Tab(store, "lcr/?seed=123").play(1), Tab(store, "lcr/?seed=123")
    for tab in tabs:
        tab.tick()
    assert [tab.match for tab in tabs] == [after(start("lcr", 123), 2)] * 2
    seed = seed_where("lcr", lambda match: not match.all_turns()[1].after.piles[1], chips=1)
    tabs = Tab(store, f"lcr/?chips=1&seed={seed}").play(1), Tab(store, f"lcr/?chips=1&seed={seed}")
    tabs[0].tick()
    assert tabs[1].press("Skip to my turn", "controls").match.turns == 2


@pytest.mark.parametrize(
    ("query", "theirs", "mine"),
    [
        ("lcr/?dice=own&mode=device", ("TapFace", 1), ("TapFace", 5)),
        ("lcr/?dice=own&mode=device", ("TapFace", 1), ("Undo",)),
        ("centennial/?manual=1&mode=device&seed=123", ("Roll",), ("Choose", "done")),
    ],
)
def test_no_kind_of_move_is_made_on_a_table_that_its_player_has_not_seen(query, theirs, mine):
    store = Store()
    stale, fresh = Tab(store, query), Tab(store, query)
    fresh.send(*theirs)
    stale.send(*mine)
    assert stale.match == stale.reload().match == fresh.match


def test_a_late_write_rolls_no_game_back():
    store = Store()
    tab = Tab(store, "lcr/?mode=device&seed=123").play(1)
    late = store.under("game:")
    tab.play(2)
    store.update(late)
    tab.send("Sync")
    assert tab.match.turns == tab.reload().match.turns == 3


@pytest.mark.parametrize("key", [key for key in STORED if "centennial" not in key])
def test_a_newer_releases_data_stays_under_its_key(key):
    newer = STORED[key].replace('"version":1', '"version":99')
    store = Store({**STORED, key: newer})
    for mode in ("cpu", "device"):
        tab = Tab(store, f"lcr/?mode={mode}&seed=1")
        tab.rename(["Ann"])
        tab.send("Prefer", "mute", "1")
        assert newer in json.loads(tab.finish().export())["aside"].values()
        assert not any("storage" in notice for notice in tab.notices)
    assert store[key] == newer


def test_a_page_says_what_it_cannot_save_for_a_newer_release():
    tab = Tab(Store({"threedice:names": '{"version":99}'}), "lcr")
    tab.rename(["Ann"])
    tab.send("Sync")
    assert [notice[:42] for notice in tab.notices] == [
        "The list of names could not be opened: it ",
        "The list of names belongs to a newer versi",
    ]
    assert tab.names[0] == "Ann"


@pytest.mark.parametrize("spoiled", ['{"version":99}', "{broken"])
def test_a_game_on_the_table_outlives_its_save(spoiled):
    store = Store()
    tab = Tab(store, "lcr/?seed=123").play(4)
    (key,) = store.under("game:")
    store[key] = spoiled
    Tab(store, "centennial").export()  # another tab finds it first
    tab.send("Sync")
    assert tab.reload().match.turns == 4
    assert spoiled in store.values()


def test_a_save_whose_moves_are_wrong_is_set_aside():
    save = Save.of(start("lcr", 1).roll(), "id", 1, 1)._replace(turns=2)
    store = Store({"threedice:game:lcr:id": (text := json.dumps(save.as_json()))})
    tab = Tab(store, "lcr/?seed=1")
    assert tab.match.turns == 0
    assert tab.kept == []
    assert list(store.under("aside:").values()) == [text]


def test_a_save_under_another_name_is_set_aside():
    text = json.dumps(Save.of(start("lcr", 1).roll(), "id", 1, 1).as_json())
    tab = Tab(Store({"threedice:game:lcr:other": text}), "lcr")
    assert tab.kept == []
    assert "another game’s name" in tab.notices[0]


def test_the_chosen_starter_outlives_a_damaged_save():
    tab = Tab(store := Store(), "lcr/?seed=1").finish().press("Play again", "dialog")
    store.update(dict.fromkeys(store.under("game:"), "{broken"))
    assert tab.match.seat == 2
    assert Tab(store, "lcr").match.seat == 1


def test_an_erase_is_noticed_once():
    store = Store()
    Tab(store, "centennial")
    tab = Tab(store, "lcr/?seed=1")
    tab.import_file(tab.export())  # so it has seen the other game's keys too
    Tab(store, "lcr").send("Erase")
    tab.send("Sync")
    tab.send("Roll")
    tab.send("Open", "rules")
    tab.send("Sync")
    assert tab.match.turns == 1
    assert tab.dialog == "rules"


def test_a_reload_keeps_its_own_game_where_two_share_an_address():
    store = Store()
    first = Tab(store, "lcr/?seed=1").play(4)
    second = Tab(store, "lcr/?seed=1#again").play(1)
    assert [tab.reload().match.turns for tab in (first, second)] == [4, 1]


def test_seats_beyond_todays_table_keep_their_names():
    store = Store()
    Tab(store, "lcr/?mode=device").rename(["Ann", "Bo", "Cy", "Di"])
    Tab(store, "centennial/?mode=device").rename(["Ed", ""])
    assert Tab(store, "lcr/?mode=device").names == ("Ed", "Player 2", "Cy", "Di")


def test_a_clock_before_1970_spoils_no_save():
    store = Store()
    store.clock = lambda: -5
    assert Tab(store, "lcr/?seed=1").play(2).reload().match.turns == 2


def test_two_tabs_with_different_games_both_count():
    store = Store()
    one, two = Tab(store, "lcr/?seed=1").play(2), Tab(store, "lcr/?seed=2").play(2)
    assert one.finish().record.games == 1
    assert two.finish().record.games == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: text.replace('"r ', '"'),
        lambda text: text.replace(f'"version":{VERSION}', '"version":99'),
    ],
)
def test_a_bad_save_is_set_aside_and_takes_nothing_with_it(damage):
    store = Store()
    tab = Tab(store, "lcr/?seed=1").finish()
    tab.rename(["Ann"])
    Tab(store, "lcr/?seed=123").play(3)
    key, text = next((k, v) for k, v in store.under("game:").items() if '"123"' in v)
    store[key] = bad = damage(text)
    tab = Tab(store, "lcr/?seed=123").play(2)
    assert len(tab.notices) == 1
    assert tab.notices[0].startswith("A saved game could not be opened: ")
    assert tab.names[0] == "Ann"
    assert tab.record.games == 1
    assert list(store.under("aside:").values()) == [bad]
    assert bad in json.loads(tab.export())["aside"].values()
    assert tab.reload().notices == []


def test_a_bad_save_is_not_lost_when_there_is_no_room_for_a_copy():
    store = Store({"threedice:record:lcr": "{broken"})
    store.full = True
    tab = Tab(store, "lcr/?seed=1")
    assert tab.notices[-1].endswith("It has been left as it is, and Export includes it.")
    store.full, store.refusing = False, {"aside"}
    assert tab.finish().store["threedice:record:lcr"] == "{broken"
    store.refusing = ()
    tab.send("Sync")
    assert list(store.under("aside:").values()) == ["{broken"]
    assert tab.record.games == 1


@settings(max_examples=150)
@given(st.data())
def test_any_damage_to_storage_leaves_a_page_that_plays(data):
    key = data.draw(st.sampled_from(sorted(STORED)))
    store = Store({**STORED, key: data.draw(damaged(json.loads(STORED[key])))})
    for game in ("lcr", "centennial"):
        tab = Tab(store, f"{game}/?seed=fresh").play(1)
        for dialog in ("stats", "kept"):
            tab.send("Open", dialog)
            assert tab.dialog == dialog


def test_erase_leaves_other_apps_alone_and_other_tabs_do_not_undo_it():
    store = Store({**STORED, "another-app": "theirs"})
    tab, other = Tab(store, "lcr"), Tab(store, "centennial/?seed=1").play(2)
    tab.send("Erase")
    other.send("Roll")
    assert store["another-app"] == "theirs"
    assert json.loads(tab.export())["games"] == []
    assert tab.record.games == 0
    assert tab.names[0] == "You"


def test_another_tab_storing_the_same_position_leaves_the_picking_alone():
    store = Store()
    a, b = (Tab(store, "centennial/?manual=1&seed=123") for _ in "ab")
    store.full = True
    a.play(1)
    b.play(1).send("Hint")
    store.full = False
    a.send("Sync")
    b.send("Sync")
    assert b.model.picks.nudged


def test_just_the_dice_needs_no_storage_and_says_nothing_of_it():
    def blocked(key):
        raise RefusedError(full=False)

    store = Store()
    store.get = blocked
    assert [len(Tab(store, address).notices) for address in ("lcr/dice/", "lcr/")] == [0, 1]
