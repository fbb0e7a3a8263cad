from app.players.people import Person
from app.saves.evening import BREAK, Evening, Win
from app.storage.checked_json import read_json, write_json

ANN, BO, CY = (Person(name, seat) for seat, name in enumerate(("Ann", "Bo", "Cy"), 1))
EVENING = Evening((Win("a", "a", ANN, 0), Win("b", "b", BO, 1), Win("c", "c", BO, 2)))


def tally(evening, now):
    return [(win.person.name, n) for win, n in evening.at(now).tally()]


def test_an_evening_ends_with_a_long_break():
    assert tally(EVENING.plus(EVENING.wins, 3), 3) == [("Bo", 2), ("Ann", 1)]
    assert tally(EVENING, 3 + BREAK) == []
    later = EVENING.plus([Win("d", "d", CY, 3 + BREAK)], 3 + BREAK)
    assert tally(later, 4 + BREAK) == [("Cy", 1)]


def test_a_win_dated_in_the_future_cuts_off_no_others():
    evening = Evening((Win("z", "z", CY, 9 * BREAK),)).plus(EVENING.wins, 2)
    assert sorted(tally(evening, 3)) == [("Ann", 1), ("Bo", 2), ("Cy", 1)]


def test_a_long_evening_keeps_every_win():
    evening = Evening().plus((Win(f"g{n}", f"g{n}", ANN, n) for n in range(500)), BREAK)
    assert tally(Evening.read(read_json(write_json(evening.as_json()))), 500) == [("Ann", 500)]
