"""Who's playing: seats, people, names and order, and the table with our own dice."""

import json

import pytest

from support.games import FIXTURES, seed_where
from support.tab import Store, Tab
from threedice import start

FAMILY = ["Ann", "Bo", "Cy", "Di"]
L, C, R = 4, 5, 6


def sheet(query="mode=device", names=FAMILY, store=None):
    tab = Tab(Store() if store is None else store, f"lcr/?{query}&seed=1").rename(names)
    return tab.menu("Who’s playing")


def do(tab, *message):
    tab.send(*message)
    return tab


def field(tab, seat):
    return do(tab, "ChoosePawn", seat).values("dialog", "#name", "value")[0]


def offered(tab):
    labels = tab.values("dialog", "[aria-label^='Add ']", "aria-label")
    return [label.removeprefix("Add ") for label in labels if label != "Add a player"]


def tally(tab):
    return {
        win.person.name or win.person.key: n for win, n in tab.evening.at(tab.storage.now()).tally()
    }


def test_a_couple_plays_with_a_computer_and_the_record_is_left_alone():
    tab = do(do(sheet("players=3", []), "SwitchSeat", 2), "Close")
    assert tab.query == "players=3&people=2&seed=1"
    assert tab.names == ("Player 1", "Player 2", "CPU 1")
    assert tab.play(1).timer is None
    assert tab.play(1).timer is not None
    assert tab.finish().match.winner == start("lcr", 1, players=3).finish().winner
    assert tab.record.games == 0


@pytest.mark.parametrize(
    ("query", "message", "then"),
    [
        ("mode=device", ("CountSeats", 1), "players=5&mode=device"),
        ("mode=device", ("AddPerson",), "players=5&mode=device"),
        ("players=3&first=2", ("AddPerson",), "people=2&first=3"),
        ("players=10", ("AddPerson",), "players=10"),
        ("players=3", ("SwitchSeat", 1), "players=3"),
        ("players=3", ("Leave", 2), "players=3"),
        ("players=5", ("Leave", 2), ""),
        ("people=2&first=2", ("MoveSeat", 2, 3), "people=2&first=2"),
        ("mode=device", ("SwitchSeat", 4), "people=3"),
        ("people=2", ("SwitchSeat", 1), ""),
        ("people=3&first=4", ("CountSeats", -1), "players=3&mode=device"),
        ("players=9&people=7", ("Set", "players", "5"), "players=5&mode=device"),
        ("players=3", ("CountSeats", -1), "players=3"),
        ("people=2", ("SetSeats", "mode", "cpu"), ""),
        ("people=2", ("SetSeats", "mode", "device"), "mode=device"),
        ("mode=device&first=3", ("MoveSeat", 2, 3), "mode=device&first=2"),
        ("mode=device&first=3", ("Leave", 1), "players=3&mode=device&first=2"),
        ("mode=device&players=3", ("Leave", 3), "players=3&people=2"),
        ("mode=device&players=3&first=3", ("Leave", 1), "players=3&people=2&first=2"),
        ("people=2&players=3&first=3", ("Leave", 1), "players=3&first=2"),
        ("mode=device&players=3&dice=own", ("Leave", 1), "players=3&mode=device&dice=own"),
    ],
)
def test_what_a_change_in_the_sheet_does_to_the_table(query, message, then):
    tab = do(sheet(query), *message)
    assert tab.query.removesuffix("seed=1").rstrip("&") == then
    assert tab.dialog == "players"


def test_a_name_that_is_being_typed_is_kept_when_the_page_goes():
    tab = do(sheet(names=[]), "Rename", 2, "Grandma ")
    assert field(tab, 2) == "Grandma "
    assert do(tab, "Hidden").reload().names[1] == "Grandma"


@pytest.mark.parametrize("same", [False, True])
def test_a_name_that_is_typed_over_outlasts_a_tab_that_is_closed_unasked(same):
    tab = do(do(do(sheet(), "Close").play(3), "Open", "players"), "Rename", 1, "Ivy")
    if same:
        tab.press("Still ", "dialog")
    tab = do(tab, "Hidden").reload().reload()
    assert tab.names[0] == "Ivy"
    assert tab.match.turns == (3 if same else 0)
    assert Tab(tab.store, "lcr/?mode=device&seed=1").names[0] == ("Ivy" if same else "Ann")


@pytest.mark.parametrize("names", [[], ["Anm"]], ids=["first name", "correction"])
def test_a_look_at_another_app_in_the_middle_of_a_name_ends_no_game(names):
    tab = do(do(sheet(names=names), "Close").play(3), "Open", "players")
    for message in ("Rename", 1, "An"), ("Hidden",), ("Visible",), ("Rename", 1, "Ann"):
        tab.send(*message)
    if names:
        tab.press("Still ", "dialog")
    assert do(tab, "Close").reload().names[0] == "Ann"
    assert tab.match.turns == 3


def test_the_field_stops_at_14_whole_characters():
    tab = do(sheet(), "Rename", 1, "👨‍👩‍👧" * 15)
    assert field(tab, 1) == "👨‍👩‍👧" * 14
    assert "up to 14 letters" in tab.text("dialog")


def test_names_stay_with_their_people_and_their_computers():
    tab = do(sheet("mode=device", ["Ann", "Bo"]), "SetSeats", "mode", "cpu")
    do(do(tab, "Rename", 2, "Robot"), "SwitchSeat", 3)
    assert tab.names == ("Ann", "Bo", "Robot", "CPU 2")
    assert do(tab, "MoveSeat", 1, 2).names == ("Bo", "Ann", "Robot", "CPU 2")
    assert field(tab, 1) == "Bo"
    assert field(tab, 2) == "Ann"
    assert do(tab, "SetSeats", "mode", "cpu").reload().names == ("Bo", "Robot", "CPU 2", "CPU 3")


@pytest.mark.parametrize(
    ("messages", "then"),
    [
        ([("SwitchSeat", 2)], ("Ann", "Bo", "Cy", "CPU 2")),
        ([("SwitchSeat", 2), ("SwitchSeat", 3)], ("Ann", "Bo", "Cy", "CPU 1")),
        ([("SetSeats", "mode", "device")], ("Ann", "Bo", "Cy", "Player 4")),
    ],
)
@pytest.mark.parametrize("later", [False, True])
def test_names_typed_before_their_seats_became_people_stay_in_their_rows(messages, then, later):
    tab = sheet("mode=cpu", [])
    for seat, name in enumerate(FAMILY[:3], 1):
        tab.send("Rename", seat, name)
    if later:
        tab = do(tab, "Close").play(2).reload().menu("Who’s playing")
    for message in messages:
        tab.send(*message)
    assert [field(tab, seat) for seat in (1, 2, 3, 4)] == [*FAMILY[:3], ""]
    assert tab.reload().names == then


def test_released_names_that_differ_by_mode_stay_as_they_were():
    store = Store(json.loads((FIXTURES / "v1" / "storage.json").read_text("utf-8")))
    alone, shared = (Tab(store, f"lcr/?mode={mode}&seed=x") for mode in ("cpu", "device"))
    assert alone.names[0] == "Zoë 🎲"
    assert shared.names[0] == "North"
    do(shared.rename(["Ann"]).menu("Who’s playing"), "Leave", 4)
    assert alone.reload().names[0] == "Zoë 🎲"
    assert {"North", "Zoë 🎲"} <= set(offered(shared))
    assert alone.rename(["Zo"]).names[0] == "Zo"
    assert shared.reload().names[0] == "Ann"


def test_two_who_share_a_name_are_asked_to_tell_themselves_apart():
    tab = do(do(sheet(), "Rename", 3, "a nn"), "ChoosePawn", 1).press("Play", "dialog")
    assert "Ann is here already. For another Ann, add a letter" in tab.text("dialog")
    assert do(tab, "Close").names == tuple(FAMILY)
    assert tab.toasts == ["Two players cannot both be called a nn, so that seat is as it was."]
    assert do(tab, "Rename", 3, "Ann B").names == ("Ann", "Bo", "Ann B", "Di")


def test_a_name_that_is_a_seats_default_is_said_at_its_field():
    tab = do(sheet(names=[]), "Rename", 3, "Player 1")
    assert "That name is taken, so this seat is Player 1 (3) ." in tab.text("dialog")


def test_names_used_before_are_offered_and_half_typed_ones_are_not():
    tab = sheet()
    for text in ("E", "Ed", "Edie"):
        tab.send("Rename", 2, text)
    tab = do(do(tab, "Leave", 1), "Close").reload().menu("Who’s playing")
    assert tab.names == ("Edie", "Cy", "Di")
    assert offered(tab) == ["Ann", "Bo"]
    assert tab.press("Add Bo", "dialog").names == ("Edie", "Cy", "Di", "Bo")
    assert do(tab, "Rename", 1, "").press("Ann", "dialog").names == ("Ann", "Cy", "Di", "Bo")
    elsewhere = Tab(Store(), "lcr/?mode=device").import_file(tab.export())
    assert offered(elsewhere.menu("Who’s playing")) == offered(tab) == ["Edie"]


@pytest.mark.parametrize(
    ("change", "then"),
    [(("MoveSeat", 1, 3), ("Bo", "Cy", "Ann", "Di")), (("Leave", 1), ("Bo", "Cy", "Di"))],
)
def test_moving_seats_in_mid_game_hands_nobody_anothers_chips(change, then):
    tab = do(sheet(), "Close").play(2).menu("Who’s playing")
    assert do(tab, *change).names == then
    assert tab.match.turns == 0
    assert tab.kept == [("1", 2)]
    assert tab.toasts == ["That starts a new game. The unfinished one is kept."]
    tab = do(tab, "Close").press("Back to your unfinished game", "table")
    assert do(tab, "NewGame").names == tuple(FAMILY)
    tab = tab.press("Back to your unfinished game", "table").reload()
    assert tab.names == tuple(FAMILY)
    assert tab.match.turns == 2
    assert tally(tab.finish()) == {FAMILY[tab.match.winner - 1]: 1}


def test_a_game_keeps_its_own_order_in_another_tab_and_on_another_device():
    tab = do(do(sheet(), "MoveSeat", 1, 2), "Close").play(2)
    other = Tab(tab.store, "centennial/?players=4&mode=device")
    assert do(other, "MoveSeat", 3, 4).names == ("Bo", "Ann", "Di", "Cy")
    elsewhere = Tab(Store(), "lcr").import_file(other.export())
    assert do(tab, "Sync").names == elsewhere.names == ("Bo", "Ann", "Cy", "Di")


def won_by_seat_2(names=FAMILY):
    seed = seed_where("lcr", lambda match: match.winner == 2)
    tab = Tab(Store(), f"lcr/?mode=device&seed={seed}").rename(names).finish()
    return do(tab, "Open", "players")


@pytest.mark.parametrize(
    "messages",
    [
        [("Leave", 2), ("AddPerson",), ("Rename", 4, "Ed")],
        [("Rename", 2, ""), ("Close",), ("Open", "players"), ("Rename", 2, "Ed")],
        [
            *[("SetSeats", "mode", "cpu")],
            *[("SetSeats", "mode", "device"), ("Rename", 2, "Ed")],
        ],
    ],
)
def test_a_newcomer_inherits_no_wins(messages):
    tab = won_by_seat_2()
    for message in messages:
        tab.send(*message)
    assert "Ed" in do(tab, "Close").names
    assert tally(tab) == {"Bo": 1}


def test_a_win_without_a_name_goes_with_its_pawn_to_another_chair():
    tab = do(do(do(won_by_seat_2([]), "Leave", 1), "Rename", 1, "Bo"), "Rename", 2, "Cy")
    assert tally(do(tab, "Close")) == {"Bo": 1}


def test_a_win_that_is_counted_late_goes_to_whoever_sat_there():
    tab = won_by_seat_2()
    del tab.store["threedice:evening"]
    assert tally(do(tab, "MoveSeat", 1, 2)) == {"Bo": 1}


def test_typing_the_name_of_someone_who_is_away_seats_them():
    tab = do(won_by_seat_2(), "SetSeats", "mode", "cpu")
    for text in ("B", "Bo"):
        tab.send("Rename", 1, text)
    assert do(tab, "SetSeats", "mode", "device").names == ("Bo", "Ann", "Cy", "Di")
    assert tally(tab) == {"Bo": 1}
    store = do(do(tab, "Leave", 1), "Close").store
    tab = Tab(store, "lcr/?players=3&mode=device&seed=1")
    assert tab.names == ("Ann", "Cy", "Di")
    tab = tab.rename(["Bo", "Cy", "Di"]).reload()
    assert tab.names == ("Bo", "Cy", "Di")
    assert tally(tab) == {"Bo": 1}
    assert offered(tab.menu("Who’s playing")) == ["Ann"]


def test_an_open_sheet_does_not_bring_erased_names_back():
    tab = do(sheet(), "Rename", 1, "Anna")
    Tab(tab.store, "lcr").send("Erase")
    assert not any("Ann" in text for text in do(tab, "Sync").store.values())


def test_wins_stay_with_whoever_won_them_and_computers_have_theirs():
    store = Store()
    for winner in (1, 2, 4):
        seed = seed_where("lcr", lambda match, winner=winner: match.winner == winner)
        tab = Tab(store, f"lcr/?people=3&seed={seed}").rename(FAMILY[:3]).finish()
    wins = {"Ann": 1, "Bo": 1, "cpu seat 1": 1}
    tab.send("Open", "players")
    for message in (
        ("MoveSeat", 1, 2),
        ("Leave", 2),
        ("Rejoin", "Ann"),
        ("SetSeats", "mode", "device"),
    ):
        assert tally(do(tab, *message)) == wins
    for seat, text in ((1, "A"), (1, "Ann"), (3, "B"), (3, "Bo")):  # they swap by typing
        tab.send("Rename", seat, text)
    assert do(tab, "Close").names == ("Ann", "Cy", "Bo")
    assert tally(tab) == wins


@pytest.mark.parametrize("query", ["mode=cpu", "people=2"])
def test_our_own_dice_seats_no_computers(query):
    tab = do(Tab(Store(), f"lcr/?{query}"), "Set", "dice", "own")
    assert tab.query == "mode=device&dice=own"
    assert do(tab, "SwitchSeat", 4).query.startswith("people=3&seed=")
    assert len(tab.toasts) == 2


def test_a_link_with_our_own_dice_and_computers_opens_and_says_who_throws():
    tab = Tab(Store(), "lcr/?dice=own&chips=1")
    assert "For CPU 1 tap in 1 die" in do(tab, "TapFace", 2).reload().text("controls")
    assert "Throw for CPU 1, and tap in 1 die." in tab.said[-1]


def test_skips_never_hold_up_the_keypad():
    tab = Tab(Store(), "lcr/?mode=device&dice=own&chips=1", still=False).rename(FAMILY)
    for face in (C, 2, 2, R):
        tab.send("TapFace", face)
    assert tab.match.turns == 5
    assert tab.timer is None
    assert not tab.find("table", "[aria-disabled]")
    assert "Bo tap in 1 die" in tab.text("controls")
    assert tab.said[-1] == "Ann has no chips, so the turn is skipped. Bo’s turn: tap in 1 die."


def test_who_taps_in_is_said_beside_the_way_back_too():
    tab = Tab(Store(), "lcr/?mode=device&seed=1").play(1)
    tab.send("Set", "dice", "own")
    assert "Back to your unfinished game" in tab.text("table")
    assert "Player 1 tap in 3 dice" in tab.text("controls")


@pytest.mark.parametrize("faces", [(1, 2), (1, 2, 4), (6, 6, 6, 1)], ids=str)
def test_undo_takes_back_a_die_and_leaves_a_rule_as_it_was_switched(faces):
    tab = Tab(Store(), "centennial/?mode=device&dice=own")
    for face in (5, 5, 5, *faces):
        tab.send("TapFace", face)
    for value in "101":
        tab.send("Set", "strict", value)
    for left in reversed(range(3 + len(faces))):
        match = do(tab, "Undo").reload().match
        assert match.entries.count("d") == left
        assert match.settings_now["strict"] == 1


def test_a_file_that_arrives_late_keeps_what_is_being_typed():
    file = Tab(Store(), "lcr/").export()
    tab = do(sheet(names=[]), "Rename", 1, "Ann").import_file(file)
    assert tab.names[0] == "Ann"


def test_whoever_leaves_a_table_of_two_gives_their_chair_to_a_computer():
    tab = Tab(Store(), "centennial/?mode=device&seed=1")
    tab.send("Leave", 2)
    assert tab.names == ("You", "CPU 1")
