"""The streak, the calendar, and the days from before the daily was a puzzle."""

import json
import re
from datetime import date, timedelta

import pytest

from app.core.device import Day
from app.daily.document import Dailies, Finish
from support.tab import Store, Tab
from support.tables import EARLY_DAILY, done_on, on, results, with_games_alone


def streak(tab):
    tab.send("Open", "calendar")
    return int(re.search(r"(\d+) days? in a row", tab.text("dialog"))[1])


def run_of(first, days):
    result = Finish("id", 20, 20, 60, 0, "0" * 20)
    return Dailies().merged_with(Dailies({first + timedelta(n): result for n in range(days)}))


def test_an_earlier_day_is_an_ordinary_game_alone_and_changes_no_streak():
    tab = on("2026-12-25", with_games_alone("2026-12-24"))
    assert tab.query == "players=1&manual=1&seed=2026-12-25-2"
    assert tab.values("table", ".clock > small") == ["Playing alone"]
    assert "Challenge a friend" in tab.read().text("dialog")
    assert (results(tab), streak(tab)) == ({"2026-12-24": 20}, 1)


def test_a_stored_try_at_an_earlier_day_goes_on_as_an_ordinary_game_alone():
    begun = Tab(store := Store(), EARLY_DAILY).read(throws=4)
    [key] = store.under("game:")
    save = begun.saves[0].as_json(3)
    store[key] = json.dumps({**save, "attempt": {"time": 8000, "day": "2026-12-25", "zone": 60}})
    tab = on("2026-12-25", store)
    assert (tab.match, tab.clock[0], tab.notices) == (begun.match, 8000, [])
    assert "Challenge a friend" in tab.read().text("dialog")
    assert results(tab) == {}


def test_the_streak_and_practice_from_the_calendar():
    store = Store()
    for day in "2026-12-30", "2026-12-31", "2027-01-01":
        done_on(day, store)
    assert [streak(on(day, store)) for day in ("2027-01-01", "2027-01-02", "2027-01-03")] == [
        3,
        3,
        0,
    ]
    tab = done_on("2027-01-04", store)
    tab.send("Open", "calendar")
    assert "1 day in a row Best: 3 January 2027" in tab.text("dialog")
    assert tab.find("dialog", "#day-2027-01-05[aria-disabled]")
    assert "31 December 2026: 1 try" in tab.press("Month before", "dialog").text("dialog")
    assert tab.press("29 December 2026", "dialog").follow().match.seed.startswith("2026-12-29-")
    assert len(results(tab.read())) == 4


@pytest.mark.parametrize("wrong", ["2026-12-30", "2090-06-01"])
def test_a_wrong_clock_costs_no_result_and_no_streak(wrong):
    store = Store()
    for day in "2027-01-04", "2027-01-05", wrong, "2027-01-06":
        tab = done_on(day, store)
    assert len(results(tab)) == 4
    assert streak(tab) == 3


def test_a_traveller_keeps_the_streak_both_ways_over_the_date_line():
    store = Store()
    on("2027-01-05", store, zone=-480).solve()
    assert streak(on("2027-01-07", Store(store), zone=-300)) == 0
    assert streak(on("2027-01-07", store, zone=660)) == 1
    assert streak(on("2027-01-07", store, zone=660).solve()) == 2
    assert streak(on("2027-01-06", store, zone=-480)) == 2


def test_a_day_from_long_ago_joins_two_streaks():
    first = date(2020, 1, 1)
    dailies = run_of(first, 500).merged_with(run_of(first + timedelta(501), 1000))
    dailies = Dailies.read(json.loads(json.dumps(dailies.as_json())))
    dailies, last = dailies.merged_with(run_of(first + timedelta(500), 1)), max(dailies.results)
    assert dailies.streak(Day(str(last))) == dailies.best(Day(str(last))) == 1501


def test_two_devices_results_merge_once_and_the_earlier_finish_stands():
    phone, tablet = Store(), Store()
    on("2027-01-04", phone).solve()
    slow = on("2027-01-05", phone).throws(1, 2, 3).solve()
    tablet.clock = phone.clock
    on("2027-01-05", tablet).solve()
    tab = on("2027-01-06", tablet).solve()
    file = slow.export()
    tab.import_file(file).import_file(file).import_file(tab.export())
    assert ["1 score" in toast for toast in tab.toasts] == [True, False, False, False]
    assert results(tab)["2027-01-05"] == 2
    assert streak(tab) == 3
    assert results(slow.import_file(tab.export())) == results(tab)


@pytest.mark.parametrize("refusing", [{"dailies"}, {"dailies", "puzzles"}])
def test_a_result_that_could_not_be_stored_is_not_lost(refusing):
    store = Store()
    store.refusing = refusing
    tab = on("2027-01-05", store).solve()
    store.refusing = ()
    if "puzzles" in refusing:
        tab.send("Sync")
    assert results(on("2027-01-06", store)) == {"2027-01-05": 1}


def test_damaged_results_are_set_aside_and_counted_again_from_the_tries():
    store = on("2027-01-05").solve().store
    store["threedice:dailies"] = store["threedice:dailies"].replace('"tries":1', '"tries":"x"')
    tab = on("2027-01-05", store)
    assert len(store.under("aside:dailies")) == 1
    assert results(tab) == {"2027-01-05": 1}
    assert tab.notices[0].startswith("The list of dailies could not be opened")


@pytest.mark.parametrize("address", [EARLY_DAILY, "lcr/?seed=1"])
@pytest.mark.parametrize("attempt", [{"time": "soon"}, {"challenge": "zz"}])
def test_a_save_with_an_edited_attempt_is_set_aside_or_refused(address, attempt):
    tab = Tab(store := Store(), address)
    file = json.loads((tab.read() if address == EARLY_DAILY else tab.play(2)).export())
    file["games"][0]["attempt"] = attempt
    [key] = store.under("game:")
    store = Store({key: json.dumps(file["games"][0])})
    Tab(store, f"{tab.page}/?seed=another")
    Tab(store, f"{tab.page}/?{tab.query}")
    assert len(store.under("aside:game")) == 1
    importing = Tab(Store(), "lcr").import_file(json.dumps(file).encode())
    assert importing.notices[0].startswith("That file was not imported: game 1: ")


def test_each_day_stands_under_its_weekday():
    squares = on("2027-01-04").menu("Calendar").find("dialog", ".days > *")
    column = [square.id for square in squares].index("day-2027-01-01") % 7
    assert squares[column].text() == "Fri"


@pytest.mark.parametrize("missed", ["0x", "0" * 61])
def test_an_earlier_days_result_with_impossible_misses_is_set_aside(missed):
    store = with_games_alone("2026-12-25")
    store["threedice:dailies"] = store["threedice:dailies"].replace("0" * 20, missed)
    assert Tab(store, "centennial/").notices[0].startswith("The list of dailies could not be")
