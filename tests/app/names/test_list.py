"""The list of names: correcting, joining, removing and putting back."""

from itertools import count

import pytest

from app.learn import document
from support.child import HILL, LEARN, Child
from support.tab import Store, Tab

TABLE = "centennial/?mode=device&seed=123"  # seat 1 wins


@pytest.fixture
def tab():
    """Ann has a win, a game and two stars, and has raced Bo."""
    tab = Tab(Store(), TABLE).rename(["Ann", "Bo"]).finish()
    tab.send("PickLook", 1, 7)
    child = Child(tab.store).name("Ann").go(HILL).climb(answers=1).choose("Bo", seat=2)
    child.go(f"{LEARN}?hill=1&seed=race").climb(answers=4)
    return tab


def everything(store):
    tab = Tab(Store(store), TABLE)
    stars = {name: n for name, n in Child(Store(store)).stars.items() if n}
    return tab.names, tab.winners, stars, tab.people.looks.get("ann")


def test_removing_says_what_goes_and_takes_nothing_from_anyone_else(tab):
    stars = Child(tab.store).stars
    tab.send("Open", "names")
    tab.press("Ann", "dialog").press("Remove", "dialog")
    told = f"This goes too: {stars['Ann']} stars 1 win this evening Their name in 1 kept game"
    assert told in tab.text("dialog")
    assert "Ann" in tab.press("Keep", "dialog").people.everyone
    assert tab.remove("Ann").names == ("Player 1", "Bo")
    assert everything(tab.store) == (("Player 1", "Bo"), [], {"Bo": stars["Bo"]}, None)
    assert "ann" not in tab.export().decode().lower()


def test_they_are_put_back_whole_after_a_reload(tab):
    before = everything(tab.store)
    tab = tab.remove("Ann").remove("Bo").reload().menu("Who’s playing")
    assert "Removed" in tab.press("Change or remove a name", "dialog").text("dialog")
    assert everything(tab.put_back("Ann").put_back("Bo").store) == before
    tab.send("Open", "names")
    assert "Removed" not in tab.text("dialog")


def test_after_a_day_nothing_of_them_is_left(tab):
    tab.remove("Ann").store.clock = count(1_800_100_000).__next__
    assert "ann" not in "".join(tab.reload().store.values()).lower()


def test_a_correction_leaves_the_old_spelling_nowhere(tab):
    *_, stars, look = everything(tab.store)
    tab.correct("Ann", "Ivy")
    assert "ann" not in "".join(tab.store.values()).lower()
    assert (tab.names, tab.winners) == (("Ivy", "Bo"), ["Ivy: 1 win"])
    assert Child(tab.store).stars == {"Bo": stars["Bo"], "Ivy": stars["Ann"]}
    assert tab.people.looks["ivy"] == look


def test_a_known_name_is_joined_only_after_a_yes():
    child = Child(address=LEARN).name("Mia").climb(answers=2).name("Mya").climb(answers=1)
    stars = child.stars
    for message in ("Open", "names"), ("ShowPerson", "Mya"), ("Respell", " mia"):
        child.send(*message)
    assert child.stars == stars
    query = child.query
    assert child.press("Mya and Mia are one person", "dialog").stars == {"Mia": sum(stars.values())}
    assert (child.names[0], child.query) == ("Mia", query)


def test_the_child_who_is_climbing_is_removed():
    child = Child().name("Mia").climb(answers=2).remove("Mia")
    assert (child.names[0], child.turns, child.stars) == ("You", 0, {"No name yet": 0})
    assert (child.put_back("Mia").names[0], child.model.climb.answered) == ("Mia", 2)


@pytest.mark.parametrize("refused", ["removed", "stars", "game", "names"])
def test_on_full_storage_a_name_changes_everywhere_or_nowhere(tab, refused, monkeypatch):
    monkeypatch.setattr(document, "KEPT", 1)
    Child(tab.store, f"{LEARN}?hill=2&seed=1").tap("r")
    before, tab.store.refusing = everything(tab.store), {refused}
    tab.remove("Ann") if refused == "removed" else tab.correct("Ann", "Annie")
    assert tab.toasts == ["This browser’s storage is full, so that name is as it was."]
    assert everything(tab.store) == before


def test_someone_who_is_put_back_is_not_joined_to_whoever_has_their_name_by_then(tab):
    stars = Child(tab.store).stars
    tab.remove("Ann").correct("Bo", "Ann").put_back("Ann")
    assert (tab.names, tab.winners) == (("Ann 2", "Ann"), ["Ann 2: 1 win"])
    assert Child(tab.store).stars == {"Ann": stars["Bo"], "Ann 2": stars["Ann"]}


def test_put_back_gives_them_their_chair_and_what_it_has_won_meanwhile():
    tab = Tab(Store(), TABLE).rename(["Ann", "Bo"]).play(2).remove("Ann").finish().put_back("Ann")
    assert tab.winners == ["Ann: 1 win"]
    assert tab.go("lcr/?mode=device").names[:2] == ("Ann", "Bo")


def test_a_win_that_went_with_them_is_not_counted_anew_from_an_export(tab):
    elsewhere = Tab(Store(), "centennial/")
    elsewhere.store.clock = elsewhere.storage._clock = tab.store.clock
    assert elsewhere.import_file(tab.remove("Ann").export()).evening == tab.evening


def test_a_game_that_they_had_finished_is_theirs_again_whoever_was_typed_into_its_seat(tab):
    tab.remove("Ann").rename(["Eve"]).put_back("Ann")
    assert (tab.names, tab.winners) == (("Ann", "Bo"), ["Ann: 1 win"])
