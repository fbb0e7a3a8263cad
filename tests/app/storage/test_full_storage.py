"""Storage that refuses writes loses nothing, and the page says only what is so."""

import json
from functools import cache
from itertools import chain, count, cycle

import pytest

from app.learn.learning import Learning
from app.storage.safe_storage import RefusedError
from support.child import Child
from support.games import after
from support.tab import Store, Tab, stocked
from support.tables import EARLY_DAILY, on, results
from threedice import start

QUICK = "lcr/?players=3&chips=1"


def do(tab, *message):
    tab.send(*message)
    return tab


def play(tab, seed):
    return do(tab, "PlayTypedSeed", str(seed)).finish()


@cache
def a_file():
    tab = play(Tab(Store(), QUICK), "theirs")
    tab.send("Prefer", "speed", "fast")
    tab.rename(["", "", "Robot"])
    tab.send("PlayTypedSeed", "half")
    return tab.play(1).export()


def script(store):
    """Two tabs' evening, a step at a time. Each yields the tab that acted."""
    yield (a := Tab(store, f"{QUICK}&seed=a"))
    yield (b := Tab(store, f"{QUICK}&mode=device&seed=b"))
    yield a.finish()
    yield b.rename(["Erased"])
    yield do(b, "Erase")
    yield do(a, "Sync")
    yield (a := Tab(store, f"{QUICK}&seed=1"))
    yield a.finish()
    yield (b := Tab(store, f"{QUICK}&mode=device&seed=1"))
    yield b.finish()
    yield b.rename(["", "Ann"])
    yield do(a, "Prefer", "theme", "dark")
    yield a.rename(["Me"])
    yield do(b, "Prefer", "mute", "1")
    yield b.press("Same dice again", "panels").finish()
    yield do(b, "MoveSeat", 2, 3)
    yield do(a, "PlayTypedSeed", "left").play(1)
    yield a.import_file(a_file())
    yield play(do(b, "SetSeats", "mode", "cpu"), 2)
    yield play(a, 3)
    yield play(b, 4)
    for tab in (a, b):  # as their timers do while anything waits
        yield do(tab, "Sync")


def on_disk(store):
    """What a new tab would find, if all the others were closed now."""
    tab = Tab(Store(store), "lcr/?seed=looking")
    people = tab.people
    assert tab.notices == []
    return {
        "games": tab.kept,
        "record": (tab.record.setups, tab.record.yours),
        "names": {*people.everyone, *filter(None, people.computers)},
        "preferences": tab.model.preferences,
        "evening": [(win.person.name, n) for win, n in tab.evening.at(tab.storage.now()).tally()],
    }


def stored_games(store):
    saves = map(json.loads, store.under("game:").values())
    return {save["id"]: save["turns"] for save in saves if save["turns"]}


def test_each_write_of_a_two_tab_evening_is_refused_in_turn():
    """Alone, or with the next 6 or 39."""
    store = Store()
    steps = len(list(script(store)))
    wanted = on_disk(store)
    assert len(wanted["games"]) == 9
    assert wanted["evening"] == [("Ann", 1)]
    # Tabs share nothing, an erase included, until storage has taken their first game.
    for first, span in zip(range(store.writes), chain([1, 1], cycle([1, 7, 40])), strict=False):
        store, games, tabs = Store(), {}, []
        store.refusing = range(first, first + span)
        for step, tab in enumerate(script(store)):
            tabs += [tab] * (tab not in tabs)
            before, games = games, stored_games(store)
            if step != 4:  # which erases
                assert all(games.get(id, -1) >= turns for id, turns in before.items()), first
            says_so = any("cannot save" in text for text, *_ in tab.standing)
            assert says_so == tab.storage.waits(""), (first, step)
            if step == steps - 3:
                store.refusing = ()
        for tab in tabs:
            tab.send("Sync")
        assert on_disk(store) == wanted, first
        assert [tab.standing for tab in tabs] == [[]] * len(tabs), first


def test_full_storage_is_said_once_and_the_game_goes_on():
    store = Store()
    tab = Tab(store, "lcr/?seed=123").play(2)
    store.full = True
    assert tab.finish().match == start("lcr", 123).finish()
    assert len(tab.notices) == 1
    assert "storage is full, so Three Dice cannot save" in tab.notices[0]
    assert json.loads(tab.export())["games"][0]["winner"] == tab.match.winner
    assert ["SyncSoon"] in tab.send("Sync")
    assert "Not saved" in tab.text("dialog")
    store.full = False
    assert ["SyncSoon"] not in tab.send("Sync")
    assert "Not saved" not in tab.text("dialog")
    assert tab.standing == []
    assert tab.toasts[1:] == ["There is room again, so Three Dice is saving."]


def test_an_import_on_full_storage_removes_nothing_and_says_so():
    mine, theirs = ([start("lcr", f"{who}{n}").roll() for n in range(100)] for who in "ab")
    file = Tab(stocked([after(m, 1) for m in theirs[:10]], at=500), "lcr").export()
    tab = Tab(store := stocked(mine), "lcr")
    store.full, before = True, dict(store)
    tab.import_file(file)
    assert tab.toasts == []
    assert store == before
    assert tab.notices[-1].startswith("The import is not complete: 0 of 10 games and 0 of 0 scores")
    store.full = False
    tab.send("Sync")
    assert [text[:21] for text, *_ in tab.standing] == ["100 unfinished games "]
    assert sum(seed[0] == "b" for seed, _ in tab.reload().kept) == 10


def test_no_game_makes_room_for_one_that_is_not_stored():
    games = [start("lcr", n, players=3, chips=1).finish() for n in range(20)]
    tab = Tab(store := stocked(games), f"{QUICK}&seed=new")
    store.full, before = True, dict(store)
    assert tab.finish().store == before
    store.full = False
    tab.send("Sync")
    assert [seed for seed, _ in tab.kept] == sorted(["new", *map(str, range(1, 20))])


def test_results_that_waited_join_another_tabs():
    store = Store()
    a, b = Tab(store, QUICK), Tab(store, QUICK)
    store.full = True
    play(a, 1).rename(["Ann"])
    store.full = False
    for seed in (2, 3, 4):
        play(b, seed)
    b.rename(["", "Bo"])
    tab = play(a, 5).reload()
    assert tab.record.games == 5
    assert tab.names == ("Ann", "Bo", "CPU 2")


def test_every_change_that_waited_is_made():
    tab = Tab(store := Store(), QUICK)
    store.full = True
    do(do(tab, "Prefer", "theme", "dark"), "Prefer", "mute", "1")
    tab.rename(["Ann"]).rename(["Ann", "Bo"])
    store.full = False
    tab = do(tab, "Sync").reload()
    assert tab.model.preferences["theme"] == "dark"
    assert tab.model.preferences["mute"] == 1
    assert tab.names[:2] == ("Ann", "Bo")


def test_a_page_that_is_closing_stores_what_waits_and_begins_nothing():
    tab = Tab(store := Store(), QUICK)
    store.full = True
    tab.play(1)
    store.full = False
    assert do(tab, "Hidden").reload().match.turns == 1
    store.clear()
    assert do(tab, "Hidden").store == {}


def test_a_game_removed_while_it_waits_is_not_stored():
    tab = Tab(store := Store(), QUICK)
    store.full = True
    do(tab.play(1), "NewGame").menu("Kept games").press("Remove", "dialog")
    store.full = False
    assert do(tab, "Sync").kept == []
    assert tab.standing == []


def test_results_counted_on_a_later_visit_keep_their_order():
    games = [start("lcr", seed).finish() for seed in range(20)]
    in_order = sorted(games, key=lambda match: match.winner == 1)
    wins = sum(match.winner == 1 for match in games)
    assert Tab(stocked(in_order), "lcr/?seed=new").record.streak == wins > 0


def test_storage_that_was_blocked_for_a_moment_is_not_said_to_stay_so():
    def blocked(_):
        raise RefusedError(full=False)

    tab = Tab(store := Store(), QUICK)
    store.get = blocked
    assert len(do(tab, "Sync").standing) == 1
    del store.get
    assert tab.play(1).standing == []


def test_what_waited_gives_way_to_what_another_tab_did_later():
    store = Store()
    a, b = (Tab(store, "lcr/?mode=device&seed=1") for _ in "ab")
    store.full = True
    a.play(1).rename(["Early"])
    a.send("Prefer", "theme", "dark")
    store.full = False
    b.play(3).rename(["Late"])
    b.send("Prefer", "theme", "light")
    a.send("Sync")
    for tab in (a, a.reload()):
        assert tab.match.turns == 3
        assert tab.names[0] == "Late"
        assert tab.model.preferences["theme"] == "light"


@pytest.mark.parametrize("erased_while_full", [False, True])
def test_what_waited_is_not_written_back_after_an_erase(erased_while_full):
    store = Store()
    a, b = Tab(store, QUICK), Tab(store, "centennial")
    store.full = True
    play(a, 1).rename(["Ann"])
    store.full = erased_while_full
    b.send("Erase")
    store.full = False
    a.send("Sync")
    store.full = True
    a.send("Prefer", "mute", "1")  # after the erase, so not to be dropped when its mark arrives
    store.full = False
    for tab in (b, a):
        tab.send("Sync")
    found = on_disk(store)
    assert found["games"] == []
    assert found["names"] == set()
    assert found["record"][0] == {}
    assert found["preferences"]["mute"] == 1


def test_what_waited_is_not_written_back_after_a_removal():
    store = Store()
    a, b = Tab(store, "lcr/?mode=device&seed=1").play(1), Tab(store, "lcr/?seed=2")
    store.full = True
    a.play(1)
    store.full = False
    b.send("Open", "kept")
    b.press("Remove", "dialog")
    a.send("Sync")
    assert on_disk(store)["games"] == []


@pytest.mark.parametrize(("key", "mode"), [("record", "cpu"), ("evening", "device")])
def test_a_result_whose_write_alone_was_refused_counts_on_the_next_visit(key, mode):
    store = Store()
    store.refusing = {key}
    tab = Tab(store, f"{QUICK}&mode={mode}")
    for seed in range(21):
        play(tab, seed)
    store.refusing = ()
    tab = tab.reload().reload()
    assert tab.record.games + len(tab.evening.wins) == 21


def test_a_half_saved_import_done_again_counts_nothing_twice():
    store = Store()
    store.refusing = {"record"}
    tab = Tab(store, QUICK).import_file(a_file())
    assert "not complete: 2 of 2 games and 0 of 1 score are saved" in tab.notices[-1]
    store.refusing = ()
    assert tab.reload().import_file(a_file()).record.games == 1


@pytest.mark.parametrize("refusing", [{"record"}, {"record", "game"}])
@pytest.mark.parametrize("before", [0, 1])
def test_an_export_made_on_full_storage_brings_each_result_back_once(refusing, before):
    tab = Tab(store := Store(), QUICK)
    for seed in range(before):
        play(tab, seed)
    store.refusing = refusing
    file = play(play(tab, "waits"), "too").export()
    store.refusing = ()
    assert play(tab.reload(), "later").import_file(file).record.games == before + 3


def test_a_damaged_record_and_its_backup_count_each_game_once():
    tab = Tab(store := Store(), QUICK)
    file = play(play(tab, 1), 2).export()
    store["threedice:record:lcr"] = "{broken"
    tab = play(tab.reload(), 3)
    assert tab.record.games == tab.import_file(file).record.games == 3


def test_games_that_were_never_begun_do_not_wait_for_room():
    tab = Tab(store := Store(), QUICK)
    store.full = True
    for _ in range(8):
        tab.send("NewGame")
    tab.play(1)
    store.full, writes = False, store.writes
    tab.send("Sync")
    assert store.writes - writes == 3  # the game, which is the latest, and the tip that it brought
    assert len(store.under("game:")) == 1


def test_room_is_not_announced_until_something_has_been_stored():
    tab = do(Tab(store := Store(), QUICK), "Prefer", "theme", "dark")
    store.full = True
    assert do(do(tab, "Prefer", "mute", "1"), "Prefer", "mute", "0").toasts == []


@pytest.mark.parametrize("twist", ["none", "its own mark waits", "the clock goes back"])
def test_an_erase_at_the_same_game_is_noticed(twist):
    store = Store()
    a, b = Tab(store, QUICK), Tab(store, QUICK)
    store.full = True
    if twist == "its own mark waits":
        a.send("Erase")
    play(a, 1).rename(["Ann"])
    store.full = False
    if twist == "the clock goes back":
        b.storage._clock = count(1000).__next__
    b.send("Erase")
    a.send("Sync")
    assert on_disk(store)["games"] == []
    assert on_disk(store)["names"] == set()


def test_blocked_storage_is_not_said_to_be_erased():
    class Blocked:
        clock, today = count().__next__, Store.today

        def __getattr__(self, _):
            raise RefusedError(full=False)

    tab = play(Tab(Blocked(), QUICK), 1)
    assert tab.record.games == 1
    assert ["SyncSoon"] not in tab.send("Erase")
    assert tab.toasts == []
    assert [text[:31] for text in tab.notices] == ["This browser blocks storage, so"] * 2
    assert tab.notices[1].endswith("could not be erased.")


def test_the_writes_of_a_game_alone_a_challenge_and_an_answer_are_refused_in_turn():
    theirs = Tab(Store(), "centennial/?players=1&oneway=1&seed=3").play(1)
    challenge = theirs.read().link("challenge", "Bo")

    def evening(store):
        alone = Tab(store, EARLY_DAILY).read(throws=2).press("Hint", "controls")
        do(alone, "Hidden").send("Visible")
        answer = Tab(Store(), alone.read().link("challenge", "Ann")).read().link("answer", "Cy")
        store.refusing, refusing = (), store.refusing  # or the next tabs could not know of it
        alone.send("Sync")
        store.refusing = refusing
        tabs = alone, Tab(store, answer), Tab(store, challenge).read()
        store.refusing = ()
        for tab in tabs:
            tab.send("Sync")
        later = Tab(Store(store), "lcr")
        return later.friends.first_try("2026-12-25-2")[2:], sorted(later.friends.scores().values())

    wanted = evening(store := Store())
    assert wanted == ((20, 40), [("Bo", 0, 1, 0), ("Cy", 0, 0, 1)])
    for first in range(2, store.writes, 6):
        refusing = Store()
        refusing.refusing = range(first, first + 8)
        assert evening(refusing) == wanted, first


def test_the_writes_of_a_daily_puzzle_are_refused_in_turn():
    def evening(store):
        tab = on("2027-01-01", store).throws(5).press("Hint", "controls").solve()
        store.refusing = ()
        tab.send("Sync")
        later = on("2027-01-01", Store(store))
        return later.model.tries.history, results(later)

    wanted = evening(store := Store())
    assert wanted == ("5h 548123697", {"2027-01-01": 2})
    for first in range(store.writes):
        refusing = Store()
        refusing.refusing = range(first, first + 4)
        assert evening(refusing) == wanted, first


def test_a_tap_on_full_storage_does_no_more_work_than_the_one_before(monkeypatch):
    """Counted in changes made and writes tried."""
    playing, made = Learning.with_latest, []
    monkeypatch.setattr(Learning, "with_latest", lambda *both: made.append(1) or playing(*both))
    child = Child(store := Store())
    store.full, work = True, []
    for _ in range(6):
        child.send("ClimbHill", 1)
        before = len(made), store.writes
        child.tap("r")
        work.append((len(made) - before[0], store.writes - before[1]))
        child.climb()
    assert work == [(1, 1)] * 6
    tab, writes = Tab(store, QUICK), []
    for seed in range(45):
        play(tab, seed).send("PlayTypedSeed", "next")
        before = store.writes
        writes.append(tab.play(1).store.writes - before)
    assert max(writes[20:]) <= writes[2] and len(tab.saves) < 70
    store.full = False
    assert do(tab, "Sync").reload().record.games == 45
