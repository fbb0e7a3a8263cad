import pytest

from support.tab import Store, Tab


def door(tab, game, kind):
    return tab.go(tab.go("").values("table", f"#{kind}-{game}", "href")[0])


def picked(tab, *titles):
    for title in titles:
        tab.press(title, "dialog")
    return tab


def settings(tab):
    return tab.query.partition("seed=")[0].rstrip("&")


@pytest.mark.parametrize(
    ("game", "titles", "link", "on_the_door"),
    [
        ("centennial", ["Second chance", "Hoot"], "reroll=1&skill=3", "Second chance · Hoot"),
        ("centennial", ["I’ll count"], "manual=1", "I’ll count"),
        ("centennial", ["Alone", "I’ll count"], "players=1&manual=1", "I’ll count · Alone"),
        ("centennial", ["Alone", "Second chance"], "players=1&reroll=1", "Second chance · Alone"),
        ("lcr", ["Wild"], "wild=1", "Wild"),
        ("lcr", ["Dot out"], "dotout=1", "Dot out"),
    ],
)
def test_play_remembers_the_way_that_was_picked(game, titles, link, on_the_door):
    tab = picked(door(Tab(Store(), ""), game, "ways"), *titles)
    assert (settings(tab), tab.dialog) == (link, "")
    assert on_the_door in tab.go("").values("table", ".door p")
    assert settings(door(door(tab, game, "play").finish(), game, "play")) == link
    assert tab.match.turns == 0
    picked(tab.finish(), "Ways to play", "Classic")
    assert settings(tab) == settings(door(tab, game, "play")) == ""


def test_the_home_page_has_nine_things_to_press_with_its_menu():
    assert len(Tab(Store(), "").find("table", ":is(a, button)")) + 1 == 9


def test_a_way_takes_the_place_of_the_others_and_keeps_the_people_and_the_other_rules():
    tab = Tab(Store(), "centennial/?players=3&mode=device&top=9&manual=1&gentle=1&seed=x")
    picked(tab.rename(["Ann", "Bo", "Cy"]).menu("Who’s playing"), "Ways to play")
    assert tab.values("dialog", "[aria-current] b") == ["I’ll count"]
    assert picked(tab, "Second chance").query == "players=3&mode=device&top=9&reroll=1&seed=x"
    assert (tab.names, tab.dialog) == (("Ann", "Bo", "Cy"), "players")


def test_second_chance_puts_our_own_dice_away():
    tab = Tab(Store(), "centennial/?mode=device&dice=own").menu("Ways to play")
    assert (settings(picked(tab, "Second chance")), tab.toasts) == ("mode=device&reroll=1", [])


def test_picking_costs_no_game():
    tab = Tab(Store(), "lcr/?wild=1&seed=x").play(1)
    match = tab.match
    assert picked(tab.menu("Ways to play"), "Wild").match is match
    assert picked(tab.menu("Ways to play"), "Dot out").kept == [("x", match.turns)]


def test_picking_the_way_that_a_link_brought_makes_it_ones_own():
    tab = picked(Tab(Store(), "lcr/?wild=1&seed=x").finish(), "Ways to play", "Wild")
    assert settings(door(tab.finish(), "lcr", "play")) == "wild=1"


def test_a_seed_from_the_home_page_goes_through_the_picker():
    tab = Tab(Store(), "?seed=abc")
    tab.go(tab.values("table", "#ways-centennial", "href")[0])
    assert picked(tab, "Second chance", "Hoppy").query == "reroll=1&skill=1&seed=abc"
