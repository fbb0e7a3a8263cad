"""Dice that have been seen cannot score afresh, and each race counts once on both sides."""

import json

import pytest

from app.ui.sounds import LOSE, WIN
from support.tab import Store, Tab
from support.tables import ALONE, EARLY_DAILY, with_games_alone


def challenge(address, name, **playing):
    return Tab(Store(), address).read(**playing).link("challenge", name)


def scores(tab):
    return sorted(tab.friends.scores().values())


def throws_kept(tab):
    return [first.throws for first in tab.friends.tries.values() if first.throws]


def without_its_saves(store):
    for key in store.under("game:"):
        del store[key]
    return store


@pytest.mark.parametrize("by_seed", [False, True])
def test_any_link_continues_the_first_try_and_then_shows_its_result(by_seed):
    theirs = challenge(EARLY_DAILY, "Ann")
    link = EARLY_DAILY if by_seed else theirs
    first = Tab(store := Store(), theirs).read(overlook=range(1, 15), throws=15)
    Tab(store, f"{EARLY_DAILY}#again").read(throws=17)
    tab = Tab(store, link)
    assert tab.match == first.match
    assert throws_kept(tab.read()) == [tab.match.turns] != [20]
    Tab(store, f"{EARLY_DAILY}#again").read()
    assert Tab(store, link).match == tab.match


def test_a_game_in_progress_races_every_friend_whose_challenge_comes():
    Tab(store := Store(), EARLY_DAILY).read(throws=15)
    for name, seconds in ("Ann", 1), ("Cy", 3):
        tab = Tab(store, challenge(EARLY_DAILY, name, seconds=seconds))
    assert scores(tab.reload().read()) == [("Ann", 0, 1, 0), ("Cy", 1, 0, 0)]


@pytest.mark.parametrize("way", ["Same dice again", "Try it", "removed", "another tab", "rules"])
@pytest.mark.parametrize("link", [EARLY_DAILY, "challenge"])
def test_starting_over_is_practice(link, way):
    link = challenge(ALONE, "Ann") if link == "challenge" else link
    tab = Tab(store := Store(), link)
    again = f"centennial/?{tab.query}#again"
    waiting = Tab(store, again) if way == "another tab" else None
    if way == "rules":
        tab.send("Set", "manual", "0")
    tab.read(throws=5)
    if way == "Same dice again":
        tab.send("SameDiceAgain")
    else:
        without_its_saves(store) if way == "removed" else None
        tab = waiting or Tab(store, again if way == "Try it" else link)
    assert "Practice" in tab.read(throws=1).text("table")
    assert throws_kept(tab.read()) == []
    assert scores(tab) == []
    assert "answer=" not in tab.link("answer") and "challenge=" not in tab.link("challenge")


def test_the_first_try_still_counts_after_a_practice():
    link = challenge(EARLY_DAILY, "Ann")
    tab = Tab(Store(), link).read(overlook=range(1, 15), throws=15)
    tab.send("SameDiceAgain")
    tab = Tab(tab.read().store, link).read()
    assert throws_kept(tab) == [tab.match.turns] != [20]


@pytest.mark.parametrize("kept", [True, False], ids=["", "after its save has made room"])
def test_a_challenge_sent_back_meets_the_game_that_began_it(kept):
    ann = Tab(Store(), ALONE).read(overlook={6})
    bo = Tab(Store(), ann.link("challenge", "Ann")).read()
    store = ann.store if kept else without_its_saves(ann.store)
    ann = Tab(store, bo.link("challenge", "Bo")).read(seconds=1)
    assert scores(ann) == [("Bo", 0, 1, 0)]
    assert scores(bo) == [("Ann", 1, 0, 0)]
    assert kept or "Your first try counts: " in ann.text("dialog")


@pytest.mark.parametrize(("seed", "seen"), [("2026-12-25-2", True), ("2026-12-25-1", False)])
def test_a_daily_that_version_2_counted_has_been_seen(seed, seen):
    link = challenge(f"centennial/?players=1&manual=1&seed={seed}", "Ann")
    tab = Tab(with_games_alone("2026-12-25"), link).read()
    assert (scores(tab) == []) == seen
    assert ("Send the answer" not in tab.text("dialog")) == seen


def test_a_first_try_under_other_rules_is_no_answer():
    bo = Tab(Store(), ALONE).read(throws=3)
    bo.send("Set", "strict", "1")
    tab = Tab(bo.store, challenge(ALONE, "Ann"))
    assert "You have seen these dice, so this is practice." in tab.text("table")
    assert scores(tab.read()) == scores(bo.read()) == []


def test_each_tab_keeps_its_own_card():
    own = Tab(store := Store(), EARLY_DAILY).read()
    ann, cy = (Tab(store, challenge(EARLY_DAILY, name, seconds=1)) for name in ("Ann", "Cy"))
    for tab, card in (own, "Challenge a friend"), (ann, "Ann wins!"), (cy, "Cy wins!"):
        tab.send("Sync")
        assert card in tab.text("dialog")
        assert card in tab.reload().text("dialog")
    for address in EARLY_DAILY, "centennial":
        assert "Challenge a friend" in Tab(store, address).text("dialog")


@pytest.mark.parametrize("later", [{"overlook": {20}}, {"overlook": range(9, 40), "throws": 35}])
def test_a_game_finished_on_two_devices_keeps_the_finish_that_counted(later):
    phone = Tab(Store(), EARLY_DAILY).read(throws=5)
    tablet = Tab(Store(), "centennial").import_file(phone.export())
    tablet.storage._clock = phone.store.clock
    files = phone.read().export(), tablet.read(**later).export()
    for tab, file in zip((tablet, phone), files, strict=True):
        tab = tab.import_file(file).reload()
        assert throws_kept(tab) == [20]
        assert tab.text("dialog")[:8] == "20 turns"


def with_races(races):
    races = {id: dict(zip(("name", "outcome", "game", "at"), r, strict=True)) for id, r in races}
    friends = {"version": 2, "races": races, "own": ["a", "b"]}
    return Store({"threedice:friends": json.dumps(friends)})


def test_the_running_score_has_no_limit():
    store = with_races(
        [("0", ("Gran", 1, "a", 0)), *((f"r{n}", ("Ann", 1, "a", n)) for n in range(999))]
    )
    tab = Tab(store, challenge(ALONE, "Ann")).read(seconds=1)
    assert scores(tab) == [("Ann", 1000, 0, 0), ("Gran", 1, 0, 0)]
    newest = Tab(with_races([("new", ("Cy", -1, "b", 5000))]), "lcr").export()
    assert scores(tab.import_file(newest)) == [
        ("Ann", 1000, 0, 0),
        ("Cy", 0, 1, 0),
        ("Gran", 1, 0, 0),
    ]


def test_of_two_races_against_one_game_an_import_keeps_the_earlier():
    first, second = ([("r", race)] for race in (("Ann", -1, "b", 1), ("Ann", 1, "a", 2)))
    for here, there in (first, second), (second, first):
        tab = Tab(with_races(here), "lcr").import_file(Tab(with_races(there), "lcr").export())
        assert scores(tab) == [("Ann", 0, 1, 0)]


@pytest.mark.parametrize("kept", [True, False])
def test_a_race_that_comes_again_signed_gets_its_name(kept):
    ann = Tab(Store(), ALONE).read()
    bo = Tab(Store(), ann.link("challenge")).read(seconds=1)
    Tab(ann.store, bo.link("answer"))
    links = (ann.store, bo.link("answer", "Bo")), (bo.store, ann.link("challenge", "Ann"))
    seen = [Tab(store if kept else without_its_saves(store), link) for store, link in links]
    assert [scores(tab) for tab in seen] == [[("Bo", 0, 1, 0)], [("Ann", 1, 0, 0)]]


def test_an_answer_counts_as_the_first_page_after_a_refused_write():
    store = Store()
    store.refusing = {"friends"}
    answer = Tab(Store(), Tab(store, ALONE).read().link("challenge")).read().link("answer", "Bo")
    store.refusing = ()
    assert scores(Tab(store, answer)) == [("Bo", 0, 0, 1)]


@pytest.mark.parametrize("still", [True, False])
@pytest.mark.parametrize(
    ("playing", "won"),
    [({"seconds": 1}, True), ({"seconds": 3}, False), ({"overlook": {6}}, False), ({}, True)],
    ids=["quicker", "slower", "more throws", "dead heat"],
)
def test_a_race_ends_with_the_sound_of_its_result(playing, won, still):
    tab = Tab(Store(), challenge(ALONE, "Ann"), still=still).read(**playing)
    heard = [sound for cues in tab.sounds for sound, _delay in cues]
    endings = json.loads(json.dumps([WIN, LOSE]))
    assert [sound for sound in heard if sound in endings] == [endings[not won]]
