"""The same people go on, from the end of a game and from the home page."""

from itertools import count

import pytest

from support.tab import Store, Tab
from threedice.dice import seed_after

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
SHORT = {"centennial": "top=6&oneway=1", "lcr": "chips=1"}


def played(game, people, named=True):
    tab = Tab(Store(), f"{game}/?players={people}&mode=device&{SHORT[game]}&seed=1")
    return tab.rename(NAMES[: people * named]).finish()


def from_the_end(tab):
    tab.send("Open", "end")
    return tab.press("Now play", "dialog").follow()


def from_home(tab):
    other = "lcr" if tab.page == "centennial" else "centennial"
    return tab.go(tab.go("").values("table", f"#friends-{other}", "href")[0])


either_way = pytest.mark.parametrize("go_on", [from_the_end, from_home])


@either_way
@pytest.mark.parametrize(("game", "people"), [("centennial", 8), ("lcr", 6)])
def test_everyone_has_a_seat_in_the_other_game(go_on, game, people):
    tab = go_on(played(game, people))
    assert tab.page != game
    assert (tab.names, tab.match.turns) == (NAMES[:people], 0)
    assert tab.dialog == ("players" if go_on is from_home else "")


@either_way
def test_two_people_are_told_that_a_third_is_needed_and_the_computer_does_not_follow_them(go_on):
    tab = go_on(played("centennial", 2))
    assert "Left Right Center needs 3 players." in tab.text("dialog")
    assert tab.names == ("Ann", "Bo", "CPU 1")
    tab.send("Close")
    assert go_on(tab.finish()).names == ("Ann", "Bo")


def test_the_third_seat_can_go_to_a_person():
    tab = from_the_end(played("centennial", 2)).press("Person", "dialog")
    assert tab.names == ("Ann", "Bo", "Player 3")
    assert "needs 3" not in tab.text("dialog")


@either_way
def test_ten_people_choose_who_sits_out_and_are_all_back_for_the_next_game(go_on):
    tab = go_on(played("lcr", 10))
    assert "There are 10 of you, and Centennial has 8 seats." in tab.reload().text("dialog")
    assert tab.press("Bo", "dialog").press("Pick 1 more", "dialog").dialog == "sitting-out"
    tab.press("Ed", "dialog").press("Ann", "dialog").send("SeatTheRest")
    assert tab.names == ("Ann", "Cy", "Di", "Flo", "Gus", "Hal", "Ivy", "Jo")
    assert tab.model.looks[1:4] == (1, 3, 4)
    assert {row.split(":")[0] for row in tab.finish().scoreboard} == set(NAMES)
    assert go_on(tab).names == NAMES  # in their old chairs


def test_a_winner_without_a_name_keeps_the_win_when_others_sit_out():
    tab = played("lcr", 10, named=False)
    winner = tab.match.winner
    assert winner > 2
    from_the_end(tab).press("Player 1", "dialog").press("Player 2", "dialog").send("SeatTheRest")
    assert tab.text("caption") == f"Wins: Player {winner - 2} 1"
    assert from_the_end(tab.finish()).model.looks == tuple(range(11))
    assert f"Player {winner} " in tab.text("caption")


@either_way
def test_a_half_played_game_of_other_people_is_kept_but_not_gone_on_with(go_on):
    store = Store()
    Tab(store, "lcr/?players=3&mode=device").rename(NAMES[3:6]).play(2)
    tab = Tab(store, "centennial/?players=3&mode=device").rename(NAMES[:3]).finish()
    assert (go_on(tab).names, tab.match.turns) == (NAMES[:3], 0)
    assert [turns for _seed, turns in tab.kept] == [2]


def test_the_other_game_keeps_its_house_rules_and_takes_on_our_own_dice():
    store = Store()
    Tab(store, "lcr/?mode=device").send("Set", "wild", "1")
    tab = Tab(store, "centennial/?players=3&mode=device&top=6&oneway=1&dice=own")
    for face in (1, 2, 3):
        tab.send("TapFace", face)
    assert from_the_end(tab).query == "players=3&mode=device&dice=own&wild=1"


def test_one_person_goes_on_against_computers_and_phones_all_come_to_the_same_game():
    assert from_the_end(Tab(Store(), "lcr/?seed=1").finish()).names == ("You", "CPU 1")
    for me in (1, 2):
        tab = from_the_end(Tab(Store(), f"centennial/?mode=device&me={me}&seed=1").finish())
        assert tab.query == f"players=3&people=2&me={me}&seed={seed_after('1')}"


def test_with_friends_is_not_swayed_by_a_table_only_looked_at_nor_by_last_weeks():
    tab = Tab(Store(), "centennial/?mode=device")
    assert from_home(tab).match.players == 4
    tab = played("centennial", 8)
    tab.store.clock = count(tab.store.clock() + 7 * 24 * 60 * 60).__next__
    assert from_home(Tab(tab.store, "centennial")).match.players == 4
