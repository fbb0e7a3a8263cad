"""What must hold on every page that is played. A new one needs its line in `PAGES`."""

import json
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pytest

from app.table.game_view import USUAL_MENUS, PageToPlay
from games import VIEWS
from games.centennial.learn.model import LearnTable
from support.child import HILL
from support.page_html import parsed
from support.tab import Store, Tab
from support.tables import PUZZLE
from threedice import start
from threedice.replays import write_replay

REGIONS = "caption", "table", "controls", "panels"
DECLARED = {
    f"{name}/{page.folder}": page
    for name, view in VIEWS.items()
    for page in view.subpages
    if isinstance(page, PageToPlay)
}


class Played(NamedTuple):
    address: str | Callable
    move: Callable  # the next good one, by a person
    ends: bool = True  # with an overlay, and is saved on the way


def roll(tab):
    tab.send("Roll") if tab.model.waits_for_person else tab.tick()


def throw(tab):
    tab.throws(tab.model.puzzle.way_on[0])


def answer(tab):
    if not (question := tab.model.question):
        tab.send("Roll")
    for letter in tab.model.way or "-" if question else "":
        tab.send(*(("NotThere",) if letter == "-" else ("PickDie", letter)))


def step(tab):
    tab.send("Seek", "0")
    tab.send("Step", 1)


@cache
def a_race():
    theirs = Tab(Store(), "centennial/?players=1&top=6&seed=1").read().link("challenge")
    return Tab(Store(), theirs).read().link("answer")


PAGES = {
    "centennial": Played("centennial/?top=6&oneway=1&mode=device&seed=1", roll),
    "lcr": Played("lcr/?players=3&chips=1&mode=device&seed=1", roll),
    "puzzle": Played(PUZZLE, throw),
    "learn": Played(HILL, answer),
    "dice": Played("lcr/dice/", lambda tab: tab.send("RollDice", 3), ends=False),
    "replay": Played(f"lcr/?replay={write_replay(start('lcr', 5).finish())}", step, ends=False),
    "answer": Played(a_race, step, ends=False),
}
EVERY_PAGE = pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
ENDING = {name: page for name, page in PAGES.items() if page.ends}
THAT_END = pytest.mark.parametrize("page", ENDING.values(), ids=ENDING)


def opened(page, store=None, still=False):
    address = page.address() if callable(page.address) else page.address
    tab = Tab(Store() if store is None else store, address, still=still)
    if not page.ends:
        tab.send("Close")
    return tab


def just_won(page, **more):
    """The winning move has been made, and is still to be watched."""
    tab = opened(page, **more)
    while not tab.model.is_over:
        page.move(tab.wait())
    return tab


def test_no_page_is_missing_here():
    assert {opened(page).page for page in PAGES.values()} == {*VIEWS, *DECLARED}


@EVERY_PAGE
@pytest.mark.parametrize("mute", [0, 1])
def test_mute_silences_it_from_first_to_last(page, mute):
    store = Store({"threedice:preferences": json.dumps({"version": 4, "mute": mute})})
    tab = just_won(page, store=store) if page.ends else opened(page, store)
    if not page.ends:
        page.move(tab)
    assert bool(tab.wait().sounds + opened(page, store).sounds) != bool(mute)


@EVERY_PAGE
def test_under_reduced_motion_a_move_is_shown_all_at_once(page):
    tab = opened(page, still=True)
    page.move(tab)
    assert not (tab.model.wait and tab.model.wait.is_motion)


@EVERY_PAGE
def test_a_late_tick_changes_nothing(page):
    tab = opened(page)
    page.move(tab)
    token = tab.timer[0] if tab.timer else 0
    assert tab.send("Tick", token - 1) == []
    assert tab.wait().send("Tick", token) == []


@THAT_END
def test_its_timer_goes_by_the_speed(page):
    waits = []
    for speed in "normal", "slow":
        tab = opened(page)
        tab.send("Prefer", "speed", speed)
        page.move(tab)
        waits.append(tab.timer[1])
    assert waits[1] == 2 * waits[0] > 0


@THAT_END
def test_a_change_of_speed_takes_effect_in_mid_wait(page):
    page.move(tab := opened(page))
    _token, wait = tab.timer
    tab.send("Prefer", "speed", "slow")
    assert tab.timer[1] == 2 * wait


@THAT_END
@pytest.mark.parametrize("still", [False, True])
def test_the_result_comes_after_the_winning_move_once_and_again_after_a_reload(page, still):
    tab = just_won(page, still=still)
    assert tab.dialog == ""
    assert tab.wait().dialog == "end"
    tab.send("Close")
    assert (tab.dialog, tab.timer) == ("", None)
    assert tab.reload().dialog == "end"


@THAT_END
@pytest.mark.parametrize("away", [("Open", "menu"), ("Open", "rules"), ("Hidden",)], ids=str)
def test_the_result_waits_while_the_page_cannot_be_seen(page, away):
    tab = just_won(page)
    tab.send(*away)
    if tab.dialog or away == ("Hidden",):  # Learn to add has no Rules
        assert tab.wait().dialog != "end"
        tab.send("Close" if tab.dialog else "Visible")
    assert tab.wait().dialog == "end"


@THAT_END
def test_there_is_no_result_before_the_end(page):
    tab = opened(page)
    tab.send("Open", "end")
    assert tab.dialog == ""


@THAT_END
@pytest.mark.parametrize(("left_with", "shown"), [(None, "end"), ("", ""), ("menu", "menu")])
def test_back_finds_it_with_the_dialog_that_it_was_left_with(page, left_with, shown):
    tab = just_won(page).wait()
    assert tab.go("").go(page.address, left_with=left_with).wait().dialog == shown


@THAT_END
def test_another_tabs_move_is_shown_and_a_press_that_has_not_seen_it_is_dropped(page):
    tab = opened(page)
    page.move(tab)
    other = opened(page, tab.wait().store)
    page.move(other)
    stored = dict(other.wait().store)
    first = tab.find("table", "[data-testid=dealt]:not([data-seat]), [id^=die-]") or None
    tab.send(*(json.loads(first[0].attributes["data-do"]) if first else ["Roll"]))
    assert tab.store == stored
    assert tab.screen["table"] == opened(page, tab.store).screen["table"]


@THAT_END
@pytest.mark.parametrize(("open_here", "shown"), [("", "end"), ("menu", "menu")])
def test_another_tabs_finish_brings_the_result_but_closes_no_dialog(page, open_here, shown):
    page.move(tab := opened(page))
    tab.wait().send("Open", open_here)
    just_won(page, store=tab.store)
    tab.send("Sync")
    assert (tab.model.is_over, tab.dialog) == (True, shown)


@THAT_END
def test_it_says_when_it_cannot_save_and_when_it_can_again(page):
    tab = opened(page)
    tab.store.full = True
    page.move(tab)
    assert [topic for _text, topic, _offer in tab.standing] == ["saving"]
    tab.store.full = False
    tab.send("Sync")
    assert tab.standing == []


@THAT_END
def test_another_tabs_preferences_are_taken_up(page):
    tab = opened(page)
    Tab(tab.store, "").send("Prefer", "theme", "dark")
    tab.send("Sync")
    assert tab.screen["theme"] == "dark"


@THAT_END
def test_its_menu_opens_settings_over_it_and_erase_and_import_show_at_once(page):
    page.move(tab := opened(page))
    address = tab.wait().query
    assert tab.menu("Settings").dialog == "settings"
    assert (tab.going_to, tab.query) == ([], address)
    file = tab.press("Export", "dialog").downloads[-1].encode()
    tab.press("Erase everything", "dialog").press("Yes, erase everything", "dialog")
    assert (tab.dialog, tab.values("table", "[data-testid=table]", "data-turns")) == ("", ["0"])
    tab.menu("Settings").import_file(file)
    assert tab.dialog != "settings"
    assert tab.toasts[-1].startswith("Added from the file: 1 game")
    if isinstance(tab.model, LearnTable):  # a hill stays on show until another is asked for
        tab.go(tab.page)
    assert (tab.query, tab.values("table", "[data-testid=table]", "data-turns")) == (address, ["1"])


@EVERY_PAGE
def test_every_button_that_names_a_dialog_opens_one(page):
    tab = just_won(page).wait() if page.ends else opened(page)
    tab.send("Close")
    known = [dialog.name for dialog in tab.model.dialogs]
    named = set(DECLARED[tab.page].menus if tab.page in DECLARED else USUAL_MENUS)
    for name in known:
        tab.send("Open", name)
        assert tab.dialog
        drawn = "".join(tab.screen.get(part, "") for part in (*REGIONS, "dialog"))
        sent = (json.loads(each.attributes["data-do"]) for each in parsed(drawn).css("[data-do]"))
        named |= {message[1] for message in sent if message[0] == "Open"}
        named |= set(tab.values("dialog", ".sheet", "data-name"))
        tab.send("Close")
    assert len(set(known)) == len(known)
    assert named <= set(known)
