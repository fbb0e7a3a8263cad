"""The daily as a game alone, which it was before the puzzle, and the streak."""

import json
import re
from datetime import date, timedelta

import pytest

from app.core.device import Day
from app.daily.document import Dailies, Finish
from support.tab import SITE, Store, Tab
from support.tables import ALONE, DAILY, done_on, on, results
from threedice.dailies import daily_for
from threedice.solo import misses


def streak(tab):
    tab.send("Open", "calendar")
    return int(re.search(r"(\d+) days? in a row", tab.text("dialog"))[1])


def run_of(first, days):
    result = Finish("id", 20, 20, 60, 0, "0" * 20)
    return Dailies().merged(Dailies({first + timedelta(n): result for n in range(days)}))


def test_misses_are_counted_beyond_the_last_square():
    tab = Tab(Store(), ALONE).read(overlook=range(1, 150))
    missed = sum(misses(tab.match))
    assert missed > sum(misses(tab.match)[:60])
    assert f"You missed a sum in {missed} turns." in tab.text("dialog")


def test_the_daily_opens_continues_and_then_shows_its_result():
    tab = on("2026-12-25").read(throws=4)
    assert tab.query == "players=1&manual=1&seed=2026-12-25-2"
    tab.send("Set", "strict", "1")
    assert not tab.match.switched
    Tab(tab.store, "centennial/?seed=another").play(2)
    tab = on("2026-12-25", tab.store)
    assert tab.match.turns == 4
    Tab(tab.read().store, "centennial/?seed=another")
    assert "The daily is done. 1 day in a row" in on("2026-12-25", tab.store).text("dialog")


def test_only_the_first_finish_counts_and_is_shared():
    tab = on("2026-12-25").read(overlook={1, 2, 3, 4, 5})
    first, link, message = tab.match.turns, tab.link("share"), tab.message
    tab.send("SameDiceAgain")
    assert "This try is practice" in tab.text("table")
    assert f"Your first try counts: {first} turns." in tab.read().text("dialog")
    assert results(tab) == {"2026-12-25": first} != {"2026-12-25": 20}
    assert tab.link("share") == link
    assert tab.message == message
    assert "challenge=" not in tab.link("challenge")
    for key in tab.store.under("game:"):
        del tab.store[key]
    tab = on("2026-12-25", tab.store)
    assert tab.link("share") == link
    assert tab.message == message


def test_the_message_has_the_day_the_score_and_the_squares_and_no_dice():
    tab = on("2026-12-25").read(overlook={20})
    assert tab.link("share") == f"{SITE}centennial/?players=1&manual=1&seed=2026-12-25-2"
    n = tab.match.turns
    assert tab.message.split("\n") == [
        "Centennial daily, 25 December 2026",
        f"{n} turns (perfect: 20) · 0:{2 * n} · no hints",
        "🟩" * 19 + "⚪" + "🟩" * (n - 20),
    ]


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
    assert 'aria-disabled="true" id="day-2027-01-05"' in tab.screen["dialog"]
    tab.send("TurnMonth", -1)
    assert "31 December 2026: " in tab.screen["dialog"]
    tab.send("PlayDaily", "2026-12-29")
    tab.follow()
    assert "Practice. A daily counts only on its own day." in tab.read().text("dialog")
    assert tab.link("result").endswith(tab.match.seed) and "(practice)" in tab.message
    assert len(results(tab)) == 4
    tab.send("PlayDaily", "2026-12-29")
    assert tab.match.turns == 0


@pytest.mark.parametrize("then", ["2026-12-26", "2026-12-24", "2001-01-01", "2090-01-01"])
@pytest.mark.parametrize("throws", [0, 5])
def test_a_daily_counts_for_its_day_whatever_the_date_becomes(then, throws):
    tab = on("2026-12-25").read(throws=throws)
    tab.store.today = then, 0
    tab.send("Today", then, 0)
    assert results(tab.reload().read()) == {"2026-12-25": 20}


def test_yesterdays_daily_does_not_pass_for_todays():
    begun, done = on("2026-12-25").read(throws=3), on("2026-12-25").read()
    for tab in begun, done:
        tab.store.today = "2026-12-26", 0
    assert "This was the daily for 25 December 2026." in done.reload().text("dialog")
    tab = begun.reload()
    assert "25 December" in tab.text("table")
    assert tab.text("caption").startswith("3 turns")
    [(text, _topic, (label, message))] = tab.standing
    assert text[:25] == "This is from another day."
    assert label == "Play today’s puzzle"
    tab.send(*message)
    assert "The daily for 26 December" in tab.text("table")
    assert tab.standing == []


def test_tomorrows_daily_that_is_finished_early_counts_when_its_day_comes():
    tab = Tab(Store(), "centennial/?players=1&manual=1&seed=2026-12-26-4").read()
    assert results(tab) == {}
    tab = on("2026-12-26", tab.store)
    assert results(tab) == {"2026-12-26": 26}
    assert "The daily is done." in tab.text("dialog")


def test_export_works_out_no_dailys_seed():
    store = on("2026-12-25").read().store
    tab = Tab(store, "lcr")
    daily_for.cache_clear()
    assert len(json.loads(tab.export())["games"]) == 1
    assert daily_for.cache_info().misses == 0


def test_tomorrows_daily_from_a_friend_counts_once_it_is_tomorrow():
    tab = Tab(Store(), "centennial/?players=1&manual=1&seed=2026-12-26-4").read(throws=3)
    tab.send("Today", "2026-12-26", 0)
    assert results(tab.read()) == {"2026-12-26": 26}


@pytest.mark.parametrize("wrong", ["1970-01-01", "2090-06-01"])
def test_a_wrong_clock_costs_no_result_and_no_streak(wrong):
    store = Store()
    for day in "2026-12-24", "2026-12-25", wrong, "2026-12-26":
        tab = done_on(day, store)
    assert len(results(tab)) == 4
    assert streak(tab) == 3


def test_a_traveller_keeps_the_streak_both_ways_over_the_date_line():
    store = Store()
    on("2026-12-25", store, zone=-480).read()
    assert streak(on("2026-12-27", Store(store), zone=-300)) == 0
    assert streak(on("2026-12-27", store, zone=660)) == 1
    assert streak(on("2026-12-27", store, zone=660).read()) == 2
    assert streak(on("2026-12-26", store, zone=-480)) == 2


def test_a_day_from_long_ago_joins_two_streaks():
    first = date(2020, 1, 1)
    dailies = run_of(first, 500).merged(run_of(first + timedelta(501), 1000))
    dailies = Dailies.read(json.loads(json.dumps(dailies.as_json())))
    dailies, last = dailies.merged(run_of(first + timedelta(500), 1)), max(dailies.results)
    assert dailies.streak(Day(str(last))) == dailies.best(Day(str(last))) == 1501


def test_two_devices_results_merge_once_and_the_earlier_finish_stands():
    phone, tablet = Store(), Store()
    on("2026-12-24", phone).read()
    slow = on("2026-12-25", phone).read(overlook={20})
    tablet.clock = phone.clock
    on("2026-12-25", tablet).read()
    tab = on("2026-12-26", tablet).read()
    file = slow.export()
    tab.import_file(file).import_file(file).import_file(tab.export())
    assert ["1 score" in toast for toast in tab.toasts] == [True, False, False, False]
    assert results(tab)["2026-12-25"] == slow.match.turns
    assert streak(tab) == 3
    assert results(slow.import_file(tab.export())) == results(tab)


@pytest.mark.parametrize("refusing", [{"dailies"}, {"dailies", "friends", "game"}])
def test_a_result_that_could_not_be_stored_is_not_lost(refusing):
    store = Store()
    store.refusing = refusing
    tab = on("2026-12-25", store).read()
    store.refusing = ()
    if "game" in refusing:
        tab.send("Sync")
    assert results(on("2026-12-26", store)) == {"2026-12-25": 20}


def test_damaged_results_are_set_aside_and_counted_again_from_the_kept_games():
    store = on("2026-12-25").read().store
    store["threedice:dailies"] = store["threedice:dailies"].replace('"missed":"0', '"missed":"x')
    tab = on("2026-12-25", store)
    assert len(store.under("aside:dailies")) == 1
    assert results(tab) == {"2026-12-25": 20}
    assert tab.notices[0].startswith("The list of dailies could not be opened")


@pytest.mark.parametrize("address", [DAILY, "lcr/?seed=1"])
@pytest.mark.parametrize("attempt", [{"day": "soon"}, {"day": "2026-12-24"}, {"challenge": "zz"}])
def test_a_save_with_an_edited_attempt_is_set_aside_or_refused(address, attempt):
    tab = Tab(store := Store(), address)
    file = json.loads((tab.read() if address == DAILY else tab.play(2)).export())
    file["games"][0]["attempt"] = attempt
    [key] = store.under("game:")
    store = Store({key: json.dumps(file["games"][0])})
    Tab(store, f"{tab.page}/?seed=another")
    Tab(store, f"{tab.page}/?{tab.query}")
    assert len(store.under("aside:game")) == 1
    importing = Tab(Store(), "lcr").import_file(json.dumps(file).encode())
    assert importing.notices[0].startswith("That file was not imported: game 1: ")
