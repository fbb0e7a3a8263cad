import pytest

from support.child import HILL, LEARN, Child
from support.page_html import parsed, values
from support.tab import Store, Tab
from threedice.frozen import replace


def report(child, name=None):
    child.send("Open", "stats")
    return (child.press(name, "dialog") if name else child).text("dialog")


def test_a_first_name_takes_the_stars_so_far_and_a_new_child_starts_with_none():
    child = Child(address=LEARN).climb()
    n = child.stars["No name yet"]
    assert child.name("Mia", new=False).name("Tom").stars == {"Mia": n, "Tom": 0}
    assert child.query.startswith("hill=1&") and child.asked == "Tom’s turn"
    assert Child(child.store, HILL).tap("rb").stars == {"Mia": n, "Tom": 1}
    assert child.choose("Mia").query.startswith("hill=2&")
    assert "Hill 2 of 6 · Mia" in Tab(child.store, "").text("table")
    assert child.name(" tom ").asked == "Can you find 2?" and len(child.stars) == 2


def test_they_are_the_people_of_whos_playing():
    child = Child().tap("rb")
    table = Tab(child.store, "centennial/?mode=device").rename(["Mia", "Tom"])
    assert child.stars == {"No name yet": 1, "Mia": 0, "Tom": 0}
    assert child.reload().name("mia", new=False).stars == {"Mia": 1, "Tom": 0}
    for message in ("Open", "players"), ("Rename", 1, "Maja"), ("SamePerson", 1), ("Close",):
        table.send(*message)
    assert child.name("Ivy").stars == {"Maja": 1, "Tom": 0, "Ivy": 0}
    table = table.reload()
    table.send("Open", "players")
    assert "+ Ivy" in table.text("dialog") and table.names == ("Maja", "Tom")


def test_a_name_that_is_given_here_takes_the_stars_and_no_game():
    table = Tab(Store(), "centennial/?mode=device&seed=123").finish().go("lcr/?seed=1").play(1)
    child = Child(table.store).tap("rb").name("Mia", new=False)
    assert child.stars == {"Mia": 1} and child.query == HILL.partition("?")[2]
    assert table.reload().names[0] == "You"
    assert [win.person.name for win in table.evening.wins] == [""]


def test_a_child_is_not_given_the_name_of_one_whom_they_have_raced():
    child = Child().tap("rb").name("Tom").choose("", seat=2).tap("r")
    for message in ("Open", "players"), ("AskForName", False), ("NameChild", "tom"), ("SameChild",):
        child.send(*message)
    assert "Tom has raced this child" in child.text("dialog")
    assert child.stars == {"No name yet": 1, "Tom": 0}


def test_a_second_child_of_one_name_is_asked_for_another():
    child = Child().name("Mia", new=False).name("Tom")
    for message in ("Open", "players"), ("AskForName", True), ("NameChild", "MIA"):
        child.send(*message)
    assert "For another Mia, add a letter or a nickname." in child.text("dialog")
    child.send("NameChild", "Mia B")
    assert list(child.stars) == ["Mia", "Mia B", "Tom"]


def test_a_whole_class_keeps_its_stars():
    child, names = Child(), [f"Child {n}" for n in range(35)]
    for name in names:
        child.name(name).go(HILL).tap("rb")
    assert child.stars == dict.fromkeys(names, 1)


def test_a_name_stays_text_and_an_empty_one_is_asked_for_again():
    child = Child().name("<b>{number}")
    assert "&lt;b&gt;{number}" in child.screen["table"] and "<b>{" not in child.screen["table"]
    for message in ("Open", "players"), ("AskForName", True), ("NameChild", " \u200b"):
        child.send(*message)
    assert "Type a name first." in child.text("dialog")


def test_two_children_race_each_other_and_each_has_their_own_stars():
    child = Child().name("Mia", new=False).name("Tom").choose("Mia", seat=2)
    child = Child(child.store, f"{LEARN}?hill=3&seed=1")
    child.climb(misses=lambda number: child.model.race.seat == 1)
    tom, mia = (child.model.climb.answers_of(seat) for seat in (1, 2))
    assert "Mia: Can you steal" in " ".join(child.said)
    assert child.stars == {"Tom": sum(not each.number for each in tom), "Mia": len(mia)}
    assert "Needs practice" in report(child) and "Comes easily" not in report(child)
    assert "Needs practice" not in report(child, "Mia")
    assert child.evening.wins == ()
    child.send("Open", "end")
    assert child.text("dialog").startswith("Mia wins! Tom made it too! Mia 24 stars Tom 2 stars")
    child.send("Open", "hills")
    assert "With stealing Tom 2 Mia 24" in child.text("dialog")


def test_a_class_link_holds_whoever_is_added_or_chosen():
    link = "hill=3&seed=class5"
    child = Child(Child().name("Mia").climb(answers=2).store, f"{LEARN}?{link}")
    first = child.tap("r").wait().question
    assert child.climb(answers=3).name("Tom").query == link
    assert child.tap("r").wait().question == first
    assert child.reload().name("Ivy").choose("Tom", seat=2).query == link
    assert child.reload().choose(None, seat=2).choose("Mia").model.climb.answered == 3


def test_without_a_link_each_child_comes_to_their_own_hill_even_after_a_reload():
    child = Child(address=LEARN).name("Mia").climb().press("Next hill", "dialog").reload()
    assert child.query.startswith("hill=2&") and child.name("Tom").query.startswith("hill=1&")


def test_the_home_page_names_only_someone_who_has_climbed():
    store = Tab(Store(), "lcr/?mode=device").rename(["Grandma"]).store
    child = Child(store).choose("Grandma")
    assert Tab(store, "").text("table").endswith("Hill 1 of 6 Play")
    assert Tab(child.tap("rb").store, "").text("table").endswith("Hill 1 of 6 · Grandma Continue")


def test_a_child_has_their_own_pawn_in_either_seat():
    def pawns(child):
        return child.values("table", ".climber .pawn", "data-look")

    child = Child().name("Mia", new=False)
    mia, robot = pawns(child)
    tom, _robot = pawns(child.name("Tom"))
    assert len({mia, tom, robot}) == 3
    assert pawns(child.choose("Mia", seat=2)) == [tom, mia]
    assert pawns(child.choose("Mia")) == [mia, tom]


def eases(child):
    child.send("Open", "stats")
    groups = child.find("dialog", ".eases section")
    return {values(each, "h3")[0]: [*map(int, values(each, "b"))] for each in groups}


def test_a_child_who_never_misses_has_only_easy_numbers_and_those_not_asked_yet():
    child = Child()
    assert eases(child) == {"Not asked yet": [*range(1, 13)]}
    child.send("Close")
    assert eases(child.climb()) == {
        "Comes easily": [*range(1, 7)],
        "Not asked yet": [*range(7, 13)],
    }
    assert not child.find("dialog", "#practice") and "dice here are picked" in report(child)


def test_a_parent_sees_what_is_hard_and_a_short_climb_makes_it_easier():
    child = Child(address=f"{LEARN}?hill=4&seed=1").climb(lambda number: number in (7, 8))
    assert eases(child)["Needs practice"] == [7, 8] and "7: 0 of 2" in report(child)
    assert "../worksheet/?top=9" in child.values("dialog", "a", "href")
    child.press("Practice 7, 8", "dialog")
    assert child.values("table", ".stones i") == [*"787878"] and child.dialog == ""
    child = child.tap("r").reload()
    assert child.question[0] == 7 and child.climb().stars == {"No name yet": 15 + 6}
    assert "Needs practice" not in eases(child.press("Again", "dialog").climb())
    assert child.go(LEARN).query.startswith("hill=5&")  # practice finishes no hill


def test_practice_is_for_the_child_on_show_and_leaves_their_hill_where_it_stood():
    child = Child().name("Mia").climb(lambda number: number == 3, answers=4).name("Tom")
    report(child, "Mia")
    child.press("Practice 3", "dialog").climb().press("Hill 1", "dialog")
    assert child.stars == {"Mia": 3 + 6, "Tom": 0} and child.asked == "Can you find 5?"


def test_the_next_hill_is_after_the_highest_and_two_go_at_the_slower_ones_pace():
    child = Child().name("Tom").name("Mia")
    child.go(f"{LEARN}?hill=2&seed=1").climb()
    assert child.go(LEARN).query.startswith("hill=3&")
    assert child.choose("Tom", seat=2).query.startswith("hill=1&")


@pytest.mark.parametrize(("answers", "offered"), [("11+12-", "Next hill"), ("11+12-13-", "Again")])
def test_half_of_the_stars_is_enough_for_the_next_hill_to_be_offered_first(answers, offered):
    model = Child().climb().model
    model = replace(model, climb=model.climb._replace(answers=answers))
    assert parsed(model.dialog.view(model)).css_first(".primary").text().endswith(offered)
