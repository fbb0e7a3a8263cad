"""Settings over the home page. tests/app/playing has the pages that are played."""

import pytest

from support.child import HILL
from support.tab import Store, Tab
from support.tables import PUZZLE


def in_settings(store, address=""):
    tab = Tab(store, address)
    tab.send("Open", "settings")
    return tab


@pytest.mark.parametrize("address", ["", PUZZLE, HILL])
def test_it_has_no_house_rules_and_stores_no_game(address):
    tab = in_settings(Store(), address)
    assert "House rules" not in tab.text("dialog")
    assert tab.find("dialog", "[data-testid=erase]") and tab.find("dialog", "[type=file]")
    tab.press("Export", "dialog").send("Prefer", "theme", "dark")
    assert tab.screen["theme"] == "dark"
    assert list(tab.store) == ["threedice:preferences"]


def test_the_doors_show_what_import_brings_and_erase_takes():
    file = Tab(Store(), "lcr/?seed=123").play(4).export()
    tab = in_settings(Store()).import_file(file)
    assert (tab.dialog, tab.toasts) == ("", ["Added from the file: 1 game."])
    assert "4 turns played" in tab.text("table")
    tab.send("Open", "erase")
    assert tab.press("Yes, erase everything", "dialog").dialog == ""
    assert "turns played" not in tab.text("table")
    assert list(tab.store) == ["threedice:erased"]


def test_a_bad_file_is_refused_in_full_view():
    tab = in_settings(Store()).import_file(b"{}")
    assert (tab.dialog, tab.store) == ("", {})
    assert tab.notices[0].startswith("That file was not imported: it is not a Three Dice export")
    tab.send("Erase")
    assert tab.standing == []


def test_the_home_page_speaks_of_full_storage_only_once_settings_needs_it():
    tab = Tab(store := Store(), "lcr/?seed=123")
    store.full = True
    assert tab.play(1).go("").standing == []
    tab.send("Open", "settings")
    tab.send("Prefer", "mute", "1")
    assert [topic for _text, topic, _offer in tab.standing] == ["saving"]
    tab.send("Close")
    store.full = False
    tab.send("Sync")
    assert tab.standing == []
    assert Tab(store, "").model.preferences["mute"] == 1


def test_an_import_that_has_to_wait_for_room_says_so_until_it_is_saved():
    file = Tab(Store(), "lcr/?seed=123").play(4).export()
    tab = in_settings(store := Store())
    store.full = True
    assert {topic for _text, topic, _offer in tab.import_file(file).standing} == {
        "saving",
        "unsaved import",
    }
    store.full = False
    tab.send("Sync")
    assert (tab.standing, Tab(store, "lcr/").match.turns) == ([], 4)
