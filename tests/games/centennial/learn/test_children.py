import re

from support.child import HILL, LEARN, Child
from support.tab import Store, Tab


def report(child, name=None):
    child.send("Open", "stats")
    return (child.press(name, "dialog") if name else child).text("dialog")


def test_a_first_name_takes_the_stars_so_far_and_a_new_child_starts_with_none():
    child = Child().climb()
    n = child.stars["No name yet"]
    assert child.name("Mia", new=False).name("Tom").stars == {"Mia": n, "Tom": 0}
    assert child.query.startswith("hill=1&") and child.asked == "Tom’s turn"
    assert Child(child.store, HILL).tap("rb").stars == {"Mia": n, "Tom": 1}
    assert child.choose("Mia").query.startswith("hill=2&")
    assert "Hill 2 of 6 · Mia" in Tab(child.store, "").text("table")
    assert child.name(" tom ").asked == "Can you make 2?" and len(child.stars) == 2


def test_they_are_the_people_of_whos_playing():
    child = Child().tap("rb")
    table = Tab(child.store, "centennial/?mode=device").rename(["Mia", "Tom"])
    assert child.stars == {"Mia": 1, "Tom": 0}
    for message in ("Open", "players"), ("Rename", 1, "Maja"), ("SamePerson", 1), ("Close",):
        table.send(*message)
    assert child.name("Ivy").stars == {"Maja": 1, "Tom": 0, "Ivy": 0}
    table = table.reload()
    table.send("Open", "players")
    assert "+ Ivy" in table.text("dialog") and table.names == ("Maja", "Tom")


def test_a_child_whom_the_device_has_forgotten_finds_their_stars_by_name():
    child = Child().name("Ivy").climb(answers=2).choose("No name yet")
    Tab(child.store, "centennial/").send("ForgetNames")
    assert "Ivy" not in child.stars
    assert child.name("Ivy").stars["Ivy"] == child.model.climb.stars_of(1) == 2


def test_a_name_stays_text_and_an_empty_one_is_asked_for_again():
    child = Child().name("<b>{number}")
    assert "&lt;b&gt;{number}" in child.screen["table"] and "<b>{" not in child.screen["table"]
    for message in ("Open", "players"), ("AskForName", True), ("NameChild", " \u200b"):
        child.send(*message)
    assert "Type a name first." in child.text("dialog")


def test_two_children_race_each_other_and_each_has_their_own_stars():
    child = Child().name("Mia", new=False).name("Tom").choose("Mia", seat=2)
    child = Child(child.store, f"{LEARN}?hill=3&seed=1")
    child.climb(misses=lambda number: child.model.question.seat == 1)
    tom, mia = (child.model.climb.answers_of(seat) for seat in (1, 2))
    assert child.match.seating.shared and "Mia: Can you steal" in " ".join(child.said)
    assert child.stars == {"Tom": sum(not each.number for each in tom), "Mia": len(mia)}
    assert "Needs practice" in report(child) and "Comes easily" not in report(child)
    assert "Needs practice" not in report(child, "Mia")
    assert child.evening.wins == ()


def test_a_child_has_their_own_pawn_in_either_seat():
    def pawns(child):
        return re.findall(r'class="climber".*?data-look="(\d+)"', child.screen["table"])

    child = Child().name("Mia", new=False)
    mia, robot = pawns(child)
    tom, _robot = pawns(child.name("Tom"))
    assert len({mia, tom, robot}) == 3
    assert pawns(child.choose("Mia", seat=2)) == [tom, mia]
    assert pawns(child.choose("Mia")) == [mia, tom]


def test_a_parent_sees_what_is_hard_and_sees_it_get_easier():
    def practise(times, misses):
        for _ in range(times):
            child.send("ClimbHill", 4)
            child.climb(misses)

    child = Child(Store(), LEARN)
    assert "After a hill or two" in report(child)
    practise(3, lambda number: number in (7, 8))
    assert re.search("Comes easily 1, 2, 3, 4, 5(,| and) 6.*Needs practice 7 and 8", report(child))
    assert 'href="../worksheet/?top=9"' in child.screen["dialog"]
    practise(9, lambda number: False)
    assert "Needs practice" not in report(child) and "7: 10 of 10" in report(child)
