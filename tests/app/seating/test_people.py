"""A person is their name, and not a seat: games and wins stay with whoever played them."""

from random import Random

import pytest

from support.games import seed_where
from support.tab import Store, Tab

FOR_THREE = "lcr/?mode=device&players=3"
FAMILY = ("Ann", "Bo", "Cy")


def won_by(seat, store=None, names=FAMILY, after=""):
    """`after` is a seed that must not come again."""
    seed = seed_where("lcr", lambda m: m.winner == seat and m.seed != after, players=3)
    tab = Tab(Store() if store is None else store, f"{FOR_THREE}&seed={seed}")
    return tab.rename(names).finish()


def in_the_sheet(tab, *messages):
    for message in ("Open", "players"), *messages, ("Close",):
        tab.send(*message)
    return tab


@pytest.mark.parametrize("phones", [("Bo", "Cy", "Ann"), ("Di", "Ed", "Flo"), ()], ids=str)
def test_a_game_keeps_its_people_on_another_device(phones):
    tablet = Tab(Store(), f"{FOR_THREE}&seed=7").rename(FAMILY).play(3)
    phone = Tab(Store(), FOR_THREE).rename(phones).import_file(tablet.export())
    assert phone.names == phone.reload().names == FAMILY
    assert phone.finish().winners == tablet.finish().winners


def test_a_file_with_the_old_spelling_brings_another_name_that_can_be_joined():
    tablet = won_by(1)
    phone = won_by(3, names=("Bo", "Cy", "a NN")).import_file(tablet.export())
    assert phone.winners == ["a NN: 2 wins"]
    in_the_sheet(tablet, ("Rename", 1, "Anna"), ("SamePerson", 1))
    assert tablet.import_file(phone.export()).winners == ["Anna: 1 win", "a NN: 1 win"]
    assert tablet.correct("a NN", "anna").winners == ["Anna: 2 wins"]
    assert tablet.people.everyone == ("Anna", "Bo", "Cy")


def test_two_who_have_played_each_other_are_never_joined():
    tab = Tab(won_by(1).store, "centennial/?mode=device")
    for message in ("Open", "players"), ("Rename", 1, "Cy"), ("SamePerson", 1):
        tab.send(*message)
    assert "Ann and Cy have played each other, so they are two people." in tab.text("dialog")
    assert tab.correct("Ann", "Cy").people.everyone == FAMILY
    assert [win.person.name for win in tab.evening.wins] == ["Ann"]


def test_a_correction_that_runs_into_a_known_name_asks_again():
    tab = Tab(won_by(1).store, "centennial/?mode=device").rename(["Di"])
    in_the_sheet(tab, ("Rename", 1, "Dee"), ("SamePerson", 1), ("Rename", 1, "Ann"))
    assert tab.people.everyone == (*FAMILY, "Di")


@pytest.mark.parametrize("game", ["lcr", "centennial"])
def test_naming_a_seat_gives_nobody_a_game_that_they_lost(game):
    tab = won_by(2, names=["Ann"])
    tab.send("NewGame")
    tab = Tab(tab.store, f"{game}/?mode=device&players=3").rename(["Di"]).rename(["Di", "Ann"])
    assert tab.names[1] == "Ann"
    assert [win.person.name for win in tab.evening.wins] == [""]


@pytest.mark.parametrize("table", ["centennial/?mode=device", "lcr/?players=3"])
def test_naming_a_seat_takes_no_win_from_another_table(table):
    tab = Tab(won_by(1, names=()).store, table).rename(["Dad"])
    assert [win.person.name for win in tab.evening.wins] == [""]


@pytest.mark.parametrize("finished", [True, False])
def test_a_game_from_before_a_change_of_chairs_hands_out_no_win_by_the_new_order(finished):
    tab = won_by(1, names=())
    kept = tab.model.save.id if finished else tab.go(f"{FOR_THREE}&seed=7").play(1).model.save.id
    in_the_sheet(tab, ("MoveSeat", 1, 2))
    tab = Tab(tab.store, "lcr/", kept).rename(FAMILY)
    assert [win.person.name for win in tab.evening.wins] == ["Ann" * finished]


def test_a_spelling_that_is_being_corrected_is_not_free_for_another_seat():
    tab = Tab(Store(), FOR_THREE).rename(FAMILY)
    in_the_sheet(
        tab, ("Rename", 2, "Bob"), ("SamePerson", 2), ("Rename", 1, "Bo"), ("SamePerson", 1)
    )
    assert tab.names == tab.people.everyone == ("Ann", "Bob", "Cy")


def test_a_correction_holds_through_a_change_of_chairs():
    tab = in_the_sheet(won_by(1), ("Rename", 1, "Anna"), ("SamePerson", 1), ("MoveSeat", 1, 2))
    assert (tab.names, tab.people.everyone) == (("Bo", "Anna", "Cy"), ("Anna", "Bo", "Cy"))


def test_a_game_that_was_named_on_two_devices_is_theirs_who_finished_it():
    tablet = Tab(Store(), f"{FOR_THREE}&seed=7").play(3)
    phone = Tab(Store(), FOR_THREE).import_file(tablet.export()).rename(["Di", "Ed", "Flo"])
    tablet.rename(FAMILY).import_file(phone.finish().export())
    assert (tablet.names, tablet.winners) == (phone.names, phone.winners)


def test_unnamed_winners_of_another_device_are_not_this_ones():
    phone = won_by(1).import_file(won_by(2, names=()).export())
    assert phone.winners == ["Ann: 1 win", "Player 2: 1 win"]


@pytest.mark.parametrize(
    "sheets",
    [
        [[("Rename", 1, "I"), ("Rename", 1, "Ivy")]],
        [[("Rename", 1, ""), ("Rename", 1, "Ivy")]],
        [[("Rename", 1, "")], [("Rename", 1, "Ivy")]],
        [[("Rename", 1, "Ivy"), ("SamePerson", 1), ("SamePerson", 1)]],
    ],
    ids=["typed over", "cleared", "cleared earlier", "not the same after all"],
)
def test_someone_new_takes_a_winners_chair_and_not_her_win(sheets):
    tab = won_by(1)
    for messages in sheets:
        in_the_sheet(tab, *messages)
    assert tab.names == tab.reload().names == ("Ivy", "Bo", "Cy")
    assert won_by(2, tab.store, ()).winners == ["Bo: 1 win", "Ann: 1 win"]


def test_a_new_name_for_the_same_person_keeps_the_game_and_the_wins():
    tab = Tab(won_by(1).store, f"{FOR_THREE}&seed=7").play(3)
    tab.send("Open", "players")
    tab.send("Rename", 1, "Anna")
    assert "Someone else, so a new game starts." in tab.text("dialog")
    assert "a new name. Still Ann" in tab.press("Still ", "dialog").text("dialog")
    tab = tab.press("Done", "dialog").reload()
    assert tab.names == ("Anna", "Bo", "Cy")
    assert tab.match.turns == 3
    assert any(row.startswith("Anna: ") for row in tab.finish().winners)


@pytest.mark.parametrize("query", [FOR_THREE, "lcr/?players=3"])
def test_an_unfinished_game_waits_for_whoever_began_it(query):
    tab = Tab(Store(), f"{query}&seed=7").rename(["Ann"]).play(3).rename(["Ivy"])
    assert tab.names[0] == "Ivy"
    assert tab.match.turns == 0
    assert tab.toasts == ["That starts a new game. The unfinished one is kept."]
    tab.press("Back to your unfinished game", "table")
    assert tab.names[0] == "Ann"
    assert tab.match.turns == 3


@pytest.mark.parametrize("name", ["Ann", "Di"], ids=["known", "new"])
def test_a_first_name_in_mid_game_keeps_the_game_and_the_wins(name):
    store = in_the_sheet(won_by(1), ("Rename", 1, "")).store
    first = won_by(1, store, (), after=won_by(1).match.seed)
    tab = Tab(first.store, f"{FOR_THREE}&seed=7").play(3).rename([name])
    assert tab.names[0] == name
    assert tab.match.turns == 3
    first.send("Sync")
    assert first.winners == (["Ann: 2 wins"] if name == "Ann" else ["Ann: 1 win", "Di: 1 win"])


@pytest.mark.parametrize("message", [("Rejoin", "Ann"), ("Rename", 2, "Ann")], ids=str)
def test_someone_who_comes_back_does_not_get_the_win_of_a_guest_without_a_name(message):
    tab = in_the_sheet(won_by(3, names=("Ann", "Bo")), ("Leave", 1))
    assert "Ann" in in_the_sheet(tab, message).names
    rows = won_by(1, tab.store, ()).winners
    assert rows[0] == "Bo: 1 win"
    assert rows[1][:6] == "Player"


@pytest.mark.parametrize("names", [("Bo", "Cy", "Ann"), ("Di", "Ed", "Flo")], ids=str)
def test_a_table_without_names_is_named_differently_on_two_devices(names):
    tablet = Tab(Store(), f"{FOR_THREE}&seed=7").play(3)
    phone = Tab(Store(), FOR_THREE).import_file(tablet.export())
    for tab in tablet, phone:
        tab.send("NewGame")
    won_by(1, phone.store, names)
    file = Tab(phone.store, f"{FOR_THREE}&seed=8").play(2).export()
    tab = Tab(tablet.rename(FAMILY).import_file(file).store, f"{FOR_THREE}&seed=8")
    assert tab.names == names
    assert won_by(3, tab.store, ()).winners[1] == f"{names[0]}: 1 win"


def test_names_given_after_an_export_follow_with_the_next():
    tablet = won_by(1, names=())
    phone = Tab(Store(), FOR_THREE).import_file(tablet.export())
    phone.import_file(tablet.rename(FAMILY).export())
    assert [save.people for save in phone.saves if save.winner] == [FAMILY]
    assert won_by(2, phone.store).winners == ["Bo: 1 win", "Ann: 1 win"]


def test_a_move_in_another_tab_unseats_nobody():
    other = Tab(Store(), "centennial/?mode=device&players=3").rename(FAMILY).play(1)
    tab = Tab(other.store, FOR_THREE).rename(["Ivy"])
    other.play(1)
    tab.send("Sync")
    assert tab.names == ("Ivy", "Bo", "Cy")
    assert other.names == FAMILY


def test_two_names_are_swapped_one_at_a_time():
    tab = won_by(2).rename(["Bo"]).rename(["Bo", "Ann"])
    assert won_by(1, tab.store, ()).winners == ["Bo: 2 wins"]


def test_a_mistyped_name_is_joined_to_its_owner():
    tab = in_the_sheet(won_by(2), ("Rename", 2, ""))
    tab = won_by(2, tab.store, ("Ann", "Boo"), after=won_by(2).match.seed)
    assert in_the_sheet(tab, ("Rename", 2, "Bo"), ("SamePerson", 2)).winners == ["Bo: 2 wins"]


def test_no_two_rows_of_the_scoreboard_have_one_name():
    tab = won_by(2, names=())
    first = tab.match.seed
    in_the_sheet(tab, ("Leave", 2))
    assert won_by(2, tab.store, (), after=first).winners == [
        "Player 2: 1 win",
        "Player 2 (earlier): 1 win",
    ]


def test_a_computers_wins_do_not_go_to_the_person_who_takes_its_seat_and_name():
    seed = seed_where("lcr", lambda match: match.winner == 3, players=3)
    tab = Tab(Store(), f"lcr/?players=3&people=2&seed={seed}").rename(["Ann", "Bo", "Tom"]).finish()
    assert in_the_sheet(tab, ("SwitchSeat", 3)).names == ("Ann", "Bo", "Tom")
    assert won_by(1, tab.store, ()).winners == ["Ann: 1 win", "Tom (earlier): 1 win"]


@pytest.mark.parametrize("seed", range(12))
def test_nothing_done_in_the_sheet_moves_a_win_or_seats_anyone_twice(seed):
    random, tab = Random(seed), won_by(1)
    kept = Tab(tab.store, f"{FOR_THREE}&seed=7").play(2)
    tab = Tab(tab.store, "centennial/?mode=device&players=4")
    for _ in range(40):
        seat, name = random.randint(1, tab.match.players), random.choice([*FAMILY, "Di", "Ed", ""])
        step = random.choice((1, -1))
        message = random.choice(
            [
                *[("Rename", seat, name)] * 4,
                *[
                    ("MoveSeat", seat, seat + step),
                    ("Leave", seat),
                    ("Rejoin", name),
                ],
                *[
                    ("SwitchSeat", seat),
                    ("AddPerson",),
                    ("PickLook", seat, random.randint(1, 10)),
                    ("CountSeats", step),
                    ("Close",),
                ],
            ]
        )
        tab.send("Open", "players")
        tab.send(*message)
        assert len({person.key for person in tab.model.persons}) == tab.match.players
        assert sorted(tab.model.looks) == list(range(11))
    tab.send("Close")
    assert tab.names == tab.reload().names
    assert kept.reload().names == FAMILY
    assert any(row.startswith("Ann: ") for row in kept.reload().finish().winners)
