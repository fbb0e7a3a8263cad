"""A pawn goes with its person."""

import json

import pytest

from support.tab import Store, Tab

FAMILY = ["Ann", "Bo", "Cy", "Di"]


def do(tab, *messages):
    for message in messages:
        tab.send(*message)
    return tab


def pawns(tab):
    """By name, as they are drawn at the seats."""
    drawn = tab.values("table", "[data-testid=seat] .pawn", "data-look")
    return dict(zip(tab.names, map(int, drawn), strict=True))


@pytest.fixture
def tab():
    return Tab(Store(), "lcr/?mode=device&seed=1").rename(FAMILY)


def test_a_picked_pawn_is_worn_in_both_games_and_on_another_device(tab):
    do(tab.play(2), ("PickLook", 2, 7))
    assert tab.match.turns == 2
    assert '[data-seat="2"]{--seat:var(--look-7)}' in tab.values("table", "style")[0]
    elsewhere = Tab(Store(), "lcr").import_file(tab.export())
    for each in tab.reload(), elsewhere, Tab(tab.store, "centennial/?mode=device&players=4"):
        assert pawns(each) == {"Ann": 1, "Bo": 7, "Cy": 3, "Di": 4}


def test_picking_another_players_pawn_swaps_the_two(tab):
    assert pawns(do(tab, ("PickLook", 1, 3))) == {"Ann": 3, "Bo": 2, "Cy": 1, "Di": 4}


@pytest.mark.parametrize("change", [("MoveSeat", 4, 1), ("Leave", 1), ("SwitchSeat", 2)])
def test_everyone_keeps_their_pawn_when_the_chairs_change(tab, change):
    before, after = pawns(tab), pawns(do(tab, change))
    assert list(after) != list(before)
    assert all(look == before.get(name, 2) for name, look in after.items())


def test_a_pawn_that_was_picked_before_the_name_was_typed_stays():
    tab = do(Tab(Store(), "lcr/?mode=device"), ("PickLook", 1, 9))
    assert pawns(tab.rename(["Ann"]).reload())["Ann"] == 9


def test_a_computer_gives_way_to_a_person_with_its_pawn(tab):
    do(tab, ("PickLook", 1, 2), ("SetSeats", "mode", "cpu"))
    assert pawns(tab) == {"Ann": 2, "CPU 1": 1, "CPU 2": 3, "CPU 3": 4}


def test_a_step_follows_the_pawn_and_stops_at_the_computers():
    tab = Tab(Store(), "lcr/?people=3").rename(FAMILY[:3]).menu("Who’s playing")
    for _ in range(3):
        tab.press("Move right", "dialog")
    assert tab.names == ("Bo", "Cy", "Ann", "CPU 1")
    assert tab.said.count("Ann is now in seat 3.") == 1


def test_a_pawn_that_does_not_exist_is_refused(tab):
    names = json.loads(tab.store["threedice:names"])
    tab.store["threedice:names"] = json.dumps({**names, "looks": {"cpu1": 11}})
    assert "The list of names could not be opened" in tab.reload().notices[0]
