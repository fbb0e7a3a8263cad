"""The puzzle as the daily."""

import json
from datetime import date, timedelta
from itertools import count

import pytest

from app.core.device import Day
from app.daily import puzzles
from app.daily.puzzles import KEPT, PUZZLES, Puzzles, Tries
from support.tab import SITE, Store, Tab
from support.tables import EARLY_DAILY, PUZZLE, done_on, on, results, with_games_alone
from threedice import daily
from threedice.games.centennial.puzzle.rules import deal

FRIDAY = "2027-01-01"


def one_throw(tab):
    return tab.throws(tab.model.puzzle.playable[0])


def door(store):
    return Tab(store, "").text("table").partition("Today’s puzzle ")[2].partition(" Learn")[0]


def test_either_address_of_the_daily_leads_to_the_page_that_has_it():
    tab = Tab(Store(), "centennial/puzzle/#daily")
    assert tab.going_to == [EARLY_DAILY]  # by a clock that is behind
    tab = on(FRIDAY)
    assert (tab.page, tab.query) == ("centennial/puzzle", f"level=4&seed={FRIDAY}")
    assert tab.text("caption") == "1 January Today · Try 1"


def test_the_streak_runs_on_from_the_games_alone():
    store = done_on("2026-12-30", with_games_alone("2026-12-28", "2026-12-29")).store
    assert door(store) == "✓ Solved in 1 try. 3 days in a row Result"
    tab = on("2026-12-31", store)
    assert door(store) == "3 days in a row Play"
    one_throw(tab)
    assert door(store) == "Still open: you can finish it. 3 days in a row Continue"
    assert "4 days in a row" in tab.solve().text("dialog")
    tab.send("Open", "calendar")
    assert "29 December 2026: 20 turns" in tab.text("dialog")
    assert "31 2× 31 December 2026: 2 tries · no hints" in tab.text("dialog")
    tab.send("PlayDaily", "2026-12-29")
    assert tab.follow().match.turns == 0
    tab.send("Open", "calendar")
    tab.send("PlayDaily", "2026-12-30")
    assert tab.follow().dialog == "end"


def test_a_game_alone_that_was_a_later_days_daily_still_makes_it_done():
    store = with_games_alone("2026-12-31")
    before = results(on("2026-12-31", store))
    assert door(store).endswith("turns. 1 day in a row Play")
    assert results(done_on("2026-12-31", store)) == before != {"2026-12-31": 1}


def test_the_message_names_the_day_and_so_does_its_link():
    tab = done_on(FRIDAY)
    assert tab.link("share") == f"{SITE}centennial/puzzle/?level=4&seed={FRIDAY}"
    assert tab.message.split("\n") == [
        "Centennial puzzle, 1 January 2027",
        "Level 4 · 1 try · no hints",
        "🎲" * 9 + "🏁",
        "⭐ 9 throws: the shortest way!",
        "🔥 1 day in a row",
    ]


@pytest.mark.parametrize(
    ("their_day", "caption", "counts"),
    [
        (FRIDAY, "1 January Today · Try 1", True),
        ("2027-01-02", "1 January Practice · Try 1", False),
        ("2028-01-01", "1 January 2027 Practice · Try 1", False),
        ("2026-12-31", "1 January Tomorrow · Try 1", True),
    ],
)
def test_a_shared_daily_is_the_same_puzzle_on_any_day(their_day, caption, counts):
    mine, store = done_on(FRIDAY), Store()
    store.today = their_day, 0
    theirs = Tab(store, mine.link("share"))
    assert theirs.model.puzzle.throws == mine.model.puzzle.throws
    assert theirs.text("caption") == caption
    assert ("Play today’s puzzle" in theirs.text("controls")) == (their_day != FRIDAY)
    if their_day != FRIDAY:
        declined = Tab(store, mine.link("share")).press("Play today’s puzzle", "controls")
        assert declined.follow().query.endswith(their_day)
    assert results(theirs.solve()) == ({FRIDAY: 1} if counts else {})


@pytest.mark.parametrize("then", ["2027-01-02", "2026-12-31", "2001-01-01", "2090-01-01"])
def test_it_counts_for_the_day_that_it_was_opened_on(then):
    tab = one_throw(on(FRIDAY))
    tab.store.today = then, 0
    tab = tab.reload()
    assert tab.values("table", ".offer") == ["Play today’s puzzle"]
    assert "1 January" in tab.text("caption") and "Practice" not in tab.text("caption")
    assert results(tab.solve()) == {FRIDAY: 2}


def test_a_daily_that_was_begun_is_open_and_not_a_lost_streak():
    store = one_throw(on(FRIDAY, done_on("2026-12-31").store)).store
    tab = on("2027-01-02", store)
    told = "1 January is still open too. Finish it for 2 days in a row."
    assert door(store) == f"{told} Play"
    assert f"Not over yet Best: 1 {told}" in tab.menu("Calendar").text("dialog")
    assert tab.values("dialog", "[data-open] .unseen")[0] == "1 January 2027: still open"
    tab.send("Close")
    assert tab.values("table", ".offer") == ["Finish 1 January"]
    tab.solve()
    assert door(store).endswith("Finish it for 3 days in a row. Result")
    tab.press("1 January is still open.", "dialog").follow()
    assert tab.text("caption") == "1 January Still open · Try 1"
    assert (tab.notices, tab.find("table", ".offer")) == ([], [])
    assert "3 days in a row" in tab.solve().text("dialog")
    assert door(store) == "✓ Solved in 1 try. 3 days in a row Result"


def test_only_the_calendar_shows_one_that_was_left_open_long_ago():
    store = one_throw(on(FRIDAY)).store
    on("2027-01-02", store)  # which is only looked at
    assert (
        door(on("2027-01-08", store).store)
        == "1 January is still open too. You can finish it. Play"
    )
    tab = on("2027-01-09", store).menu("Calendar")
    assert door(store) == "The same dice for everyone. Play"
    still_count = [f"day-2027-01-0{day}" for day in (1, 2, 8, 9)]
    assert tab.values("dialog", "[data-open]", "id") == still_count


def test_the_end_of_a_daily_has_the_tries_of_all_days():
    store = done_on("2026-12-30", with_games_alone("2026-12-29")).store
    tab = on("2026-12-31", store)
    for _ in range(6):
        one_throw(tab).send("TakeBack")
    done_on(FRIDAY, tab.solve().store)
    tab = one_throw(on("2027-01-02", store)).solve()
    assert tab.values("dialog", ".tries-chart .unseen") == [
        *("1 try: 2 days", "2 tries: 1 day", "3 tries: 0 days", "4 tries: 0 days"),
        "5 tries or more: 1 day",
    ]
    assert tab.values("dialog", "[aria-current] .unseen") == ["2 tries: 1 day"]
    assert "5 days in a row Next puzzle in" in tab.text("dialog")
    store.today = "2027-01-03", 0
    assert "5 days in a row Play today’s puzzle" in tab.reload().text("dialog")


def test_practice_changes_no_result_of_a_daily():
    tab = one_throw(on(FRIDAY)).solve()
    before = tab.dailies, door(tab.store), tab.link("share") and tab.message
    tab.press("Practice", "controls").press("Hint", "controls")
    assert (tab.dailies, door(tab.store), tab.link("share") and tab.message) == before
    tab.send("Close")
    assert "Practice." not in tab.solve().text("dialog")
    assert (tab.dailies, door(tab.store), tab.link("share") and tab.message) == before


def test_back_to_the_calendar_finds_it_open_whatever_has_to_be_dealt():
    tab = done_on(FRIDAY).menu("Calendar")
    assert tab.find("dialog", "[data-place]")
    here = f"{tab.page}/?{tab.query}"
    tab.send("PlayDaily", "2026-12-31")
    assert tab.follow().go(here, left_with="calendar").dialog == "calendar"
    tab.send("PlayDaily", FRIDAY)
    assert (tab.dialog, tab.going_to) == ("", [])
    assert [tab.go(here, left_with=left).dialog for left in ("", "end")] == ["", "end"]


def test_an_earlier_days_is_practice():
    store = on("2026-12-31").store
    tab = one_throw(Tab(store, "centennial/puzzle/?level=3&seed=2026-12-30")).solve()
    assert "Practice. A daily counts only on its own day." in tab.text("dialog")
    assert "(practice)" in (tab.link("share") and tab.message)
    assert results(Tab(store, "centennial/puzzle/?level=1&seed=2026-12-31").solve()) == {}


@pytest.mark.parametrize("version", [3, 4])
def test_one_that_is_solved_early_counts_when_its_day_comes(version):
    def door(day):
        store.today = day, 0
        return Tab(store, "").text("table")

    store = Store()
    store.clock = count(1_798_720_000).__next__  # on 31 December
    today = dict(done_on("2026-12-31", store).store)
    tab = Tab(store, f"centennial/puzzle/?level=4&seed={FRIDAY}").solve()
    assert "You are early! It counts on 1 January." in tab.text("dialog")
    if version == 3:
        old = json.loads(store["threedice:puzzles"])
        old["puzzles"][-1]["day"] = ""
        store |= {**today, "threedice:puzzles": json.dumps({**old, "version": 3})}
    assert "1 day in a row" in door("2026-12-31")
    assert tab.dailies.best(Day("2026-12-31")) == 1
    assert "Solved in 1 try. 2 days in a row" in door(FRIDAY)
    assert done_on("2027-01-02", store).dailies.streak(Day("2027-01-02")) == 3


def test_a_full_list_takes_a_files_newer_puzzles_and_says_when_older_do_not_fit(monkeypatch):
    monkeypatch.setattr(puzzles, "KEPT", 2)
    phone, tablet = Store(), Store()
    for day, store in ("2027-01-04", phone), ("2027-01-05", phone), ("2027-01-06", tablet):
        done_on(day, store)
    old, tab = Tab(phone, "lcr/").export(), Tab(phone, "lcr/")
    tab.import_file(Tab(tablet, "lcr/").export()).import_file(old)
    assert tab.toasts[0] == "Added from the file: 1 game and 1 score."
    assert tab.toasts[1].startswith("1 game in the file did not fit.")
    assert on("2027-01-06", phone).model.puzzle.winner


@pytest.mark.parametrize("finished", [False, True])
def test_late_practice_on_another_device_does_not_replace_the_tries_that_count(finished):
    phone, tablet = Store(), Store()
    tablet.clock, tablet.today = phone.clock, ("2027-01-02", 0)
    tab = one_throw(on(FRIDAY, phone))
    file = Tab(tablet, f"centennial/puzzle/?{tab.query}").solve().export()
    tab = (tab.solve() if finished else tab).import_file(file).reload()
    assert results(tab) == ({FRIDAY: 2} if finished else {})
    assert "Solved! 2 tries" in tab.solve().text("dialog")


def test_a_result_outlasts_its_tries_and_comes_back_from_them():
    store = one_throw(on(FRIDAY)).solve().store
    tries = store.pop("threedice:puzzles")
    tab = done_on(FRIDAY, store)
    assert "Practice. Only a first try counts." in tab.text("dialog")
    assert "Practice" in tab.text("caption")
    assert "2 tries · no hints\n🔥" in (tab.link("share") and tab.message)
    assert results(tab) == results(Tab(Store({"threedice:puzzles": tries}), "lcr/")) == {FRIDAY: 2}


def test_import_brings_tries_and_results_once_and_the_first_to_be_solved_stays():
    phone, tablet = Store(), Store()
    tablet.clock = phone.clock
    one_throw(on(FRIDAY, phone)).solve()
    Tab(phone, PUZZLE).throws(2, 1).press("Hint", "controls")
    done_on(FRIDAY, tablet).go(PUZZLE).throws(4)
    file = Tab(phone, "lcr/").export()
    tab = Tab(tablet, "lcr/").import_file(file).import_file(file)
    assert [toast[:29] for toast in tab.toasts] == [
        "Added from the file: new move",
        "Nothing new: all that is in t",
    ]
    assert results(tab) == {FRIDAY: 2}
    assert on(FRIDAY, tablet).model.try_number == 2
    assert tab.go(PUZZLE).model.tries.history == "21h"


@pytest.mark.parametrize(
    "edit",
    [
        *({"history": "<b>"}, {"level": 9}, {"day": FRIDAY}, {"solved": -1}, {"practice": "x"}),
        *({"pencil": [1]}, {"pencil": {"12": 9}}, {"pencil": {"1": "9"}}),
    ],
)
def test_a_file_with_impossible_tries_is_refused(edit):
    file = json.loads(Tab(Store(), PUZZLE).throws(2).go("lcr/").export())
    file["puzzles"]["puzzles"][0] |= edit
    tab = Tab(Store(), "lcr/").import_file(json.dumps(file).encode())
    assert tab.notices[0].startswith("That file was not imported: the puzzles: ")
    assert PUZZLES.get(tab.storage) == Puzzles()


def test_other_puzzles_never_push_a_dailys_tries_out():
    days = [daily(date(2027, 1, 4) + timedelta(7 * n)) for n in range(KEPT + 1)]
    dailies = (Tries(each.seed, each.level, "1", day=Day(each.seed)) for each in days)
    kept = (
        Puzzles().with_tries(*dailies).with_tries(*(Tries(str(n), 1, "1") for n in range(3 * KEPT)))
    )
    assert len(kept.tried) == 2 * KEPT
    assert [bool(kept.at(each.seed, 2).history) for each in days] == [False] + [True] * KEPT


def test_the_daily_is_dealt_while_the_home_page_is_idle():
    store = on(FRIDAY).store
    deal.cache_clear()
    tab = Tab(store, "")
    assert ["AwaitIdle"] in tab.send("Sync") and deal.cache_info().misses == 0
    tab.send("Idle")
    assert deal.cache_info().misses == 1
    assert tab.go("centennial/puzzle/#daily").model.puzzle.seed == FRIDAY
    assert deal.cache_info().misses == 1


def test_the_home_page_the_calendar_export_and_import_deal_nothing():
    store = done_on(FRIDAY).store
    deal.cache_clear()
    tab = Tab(store, "").go("centennial/")
    tab.send("Open", "calendar")
    assert "1 January 2027: 1 try" in tab.text("dialog")
    assert results(Tab(Store(), "lcr/").import_file(tab.export())) == {FRIDAY: 1}
    assert deal.cache_info().misses == 0
