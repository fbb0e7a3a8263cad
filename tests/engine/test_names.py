import pytest
from hypothesis import given
from hypothesis import strategies as st

from threedice import start
from threedice.names import clean_name


def seat_names(mode, seats, chosen=()):
    players = start("centennial", mode=mode, players=seats).seating.players(chosen)
    return tuple(player.name for player in players)


FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "character", ["x", "é", "🎲", FAMILY, "🇳🇿", "👍🏽", "q\u0323\u0307", "क्षि"]
)
def test_the_limit_never_cuts_a_character(character):
    assert clean_name("a" * 13 + character * 3) == "a" * 13 + character
    assert clean_name(character * 20) == character * 14


@pytest.mark.parametrize("blank", ["", "   ", "\t\n", "\u200b", "\u202e"])
def test_a_blank_name_is_the_default(blank):
    assert seat_names("cpu", 3, [clean_name(blank), "Bo"]) == ("You", "Bo", "CPU 2")


def test_default_names_on_one_device():
    assert seat_names("device", 2) == ("Player 1", "Player 2")


def test_right_to_left_names_are_fenced_in():
    assert seat_names("cpu", 2, ["נועה"])[0] == "\u2068נועה\u2069"


@given(st.text(st.characters(), max_size=40))
def test_a_stored_name_reads_back_unchanged(text):
    name = clean_name(text)
    assert clean_name(name) == name
    assert name.encode().decode() == name


def test_who_is_spoken_to():
    def spoken_to(mode, *chosen):
        return [p.is_you for p in start("centennial", mode=mode, players=2).seating.players(chosen)]

    assert spoken_to("cpu") == spoken_to("device", "You", "Me") == [True, False]
    assert spoken_to("cpu", "Ann") == spoken_to("device") == [False, False]


@pytest.mark.parametrize(
    ("chosen", "shown"),
    [
        (["Ann", "ann", "A\u200bnn"], ("Ann", "ann (2)", "A\u200bnn (3)")),
        (["Player 2"], ("Player 2", "Player 2 (2)", "Player 3")),
        (["Bo (3)", "Bo", "Bo"], ("Bo (3)", "Bo", "Bo (3) (3)")),
    ],
)
def test_no_two_seats_have_one_name(chosen, shown):
    assert seat_names("device", 3, chosen) == shown
