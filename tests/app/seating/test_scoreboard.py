import json
from itertools import count

import pytest

from support.games import FIXTURES
from support.tab import Store, Tab
from threedice import start


def test_the_evening_counts_every_game_of_both_kinds():
    store = Store()
    tab = Tab(store, "centennial/?mode=device&seed=123").rename(["Ann", "Bo"])
    assert tab.finish().winners == ["Ann: 1 win"]
    for wins in (2, 3):  # real dice that fall the same way are another game
        tab = Tab(store, "lcr/?players=3&mode=device&dice=own&chips=1&first=2#again")
        tab.send("TapFace", 5)
        tab.send("TapFace", 5)
        assert tab.reload().winners == [f"Ann: {wins} wins"]
    tab.send("Undo")
    assert len(tab.evening.wins) == 2
    assert tab.record.games == 0


def test_same_dice_again_is_the_same_game_on_the_scoreboard():
    tab = Tab(Store(), "centennial/?mode=device&seed=123").rename(["Ann", "Bo"]).finish()
    assert "counts only once" not in tab.text("dialog")
    tab.unfold().press("Same dice again", "dialog").finish()
    assert tab.winners == tab.reload().winners == ["Ann: 1 win"]
    assert "The same game played again counts only once." in tab.text("dialog")


def test_the_same_dice_played_another_way_are_another_game():
    tab = Tab(Store(), "centennial/?mode=device&seed=123").finish()
    tab.unfold().press("Same dice again", "dialog").play(1).send("Set", "strict", "1")
    assert sum(int(row.split(": ")[1][0]) for row in tab.finish().winners) == 2


def test_the_same_game_counts_on_another_evening():
    tab = Tab(store := Store(), "centennial/?mode=device&seed=123").finish()
    store.clock = count(1_800_100_000).__next__
    tab = Tab(store, "centennial/?mode=device&seed=123#again").finish()
    assert tab.winners == ["Player 1: 1 win"]


def test_an_older_copy_of_a_removed_game_takes_no_win_away():
    tab = Tab(Store(), "lcr/?mode=device&seed=1").play(1)
    half = tab.export()
    tab.finish().press("New game", "dialog").menu("Kept games").press("Remove", "dialog")
    assert len(tab.import_file(half).evening.wins) == 1


def test_a_wrong_clock_costs_the_tally_nothing():
    store = Store()
    right, store.clock = store.clock, lambda: 1_900_000_000
    Tab(store, "centennial/?mode=device&seed=123").finish()
    store.clock = right
    for rule in ("oneway", "extra"):
        tab = Tab(store, f"centennial/?mode=device&{rule}=1&seed=123").finish()
    assert sum(int(row.split(": ")[1][0]) for row in tab.winners) == 3


def test_a_win_stored_by_its_seed_is_not_counted_again():
    store = Store(json.loads((FIXTURES / "v1" / "storage.json").read_text("utf-8")))
    store.clock = lambda: 1_800_000_200
    tab = Tab(store, "lcr/?players=3&mode=device&seed=game+night")
    assert tab.match == tab.match.restart()
    assert len(tab.evening.wins) == 1
    assert tab.finish().match.winner == start("lcr", "game night", players=3).finish().winner
    assert tab.winners == ["נועה: 1 win"]


@pytest.mark.parametrize(
    ("table", "faces"),
    [("lcr/?players=3&chips=1", (5, 5)), ("centennial/?top=6&oneway=1", (1, 2, 3))],
)
def test_undo_of_a_winning_throw_takes_the_win_off_the_screen(table, faces):
    tab = Tab(Store(), f"{table}&mode=device&dice=own")
    for face in faces:
        tab.send("TapFace", face)
    assert len(tab.winners) == 1 and "Wins:" in tab.text("caption")
    file = tab.export()
    tab.send("Undo")
    assert "Wins:" not in tab.text("caption")
    assert tab.import_file(file).evening.wins == ()


def test_the_wins_leave_the_table_after_a_night():
    tab = Tab(store := Store(), "centennial/?mode=device&seed=123").finish()
    assert "Wins:" in tab.reload().text("caption")
    store.clock = count(store.clock() + 7 * 60 * 60).__next__
    assert "Wins:" not in tab.reload().text("caption")


def test_everyone_who_has_played_is_listed_though_they_have_not_won_and_have_left():
    tab = Tab(Store(), "centennial/?players=3&mode=device&seed=123").rename(["Ann", "Bo"]).finish()
    tab.rename(["Ann", "Bo", "Cy"])
    first = tab.scoreboard
    assert sorted(row[-6:].strip() for row in first) == ["0 wins", "0 wins", "1 win"]
    tab.press("Play again", "dialog").rename(["Di", "Ed", "Flo"]).finish()
    assert set(first) < set(tab.scoreboard) and len(tab.scoreboard) == 6
    gone = next(row for row in first if "0" in row)
    assert gone not in tab.remove(gone.split(":")[0]).scoreboard
