from random import Random

import pytest

from app.learn.climb import HILLS, Climb
from app.players.people import Person
from games.centennial.learn.hills import match_of
from support.child import HILL, LEARN, Child
from support.games import seed_where
from support.page_html import values
from support.tab import Store, Tab
from threedice import start
from threedice.odds import chances

RULES = [
    {"top": 6, "oneway": 1, "steal": 0},
    {"top": 6, "steal": 0},
    {"top": 6},
    {"top": 9},
    {"oneway": 1},
    {},
]


def table(child):
    return child.text("table")


def steps(child):
    return [int(n) for n in child.values("table", "[data-steps]", "data-steps")]


def test_one_question_at_a_time_with_the_running_sum_and_a_star_for_each():
    child = Child().tap("r").wait()
    assert child.asked == "Can you make 1?" and child.text("controls") == "1 No 1 here"
    assert child.tap("ba").wait().asked == "Can you make 3?"
    assert "2 +" in table(child.tap("a")) and "2 +" not in table(child.tap("a"))
    assert "1 + 2 = 3" in table(child.tap("ba"))  # in the order picked
    assert "2 + 1 = 3" in table(child.tap("ab")) and child.asked == "Can you make 4?"
    assert "Right, there is no 4 here." in table(child.tap("-"))
    assert steps(child) == [3, 2] and child.stars == {"No name yet": 4}


def test_a_right_no_is_praised_like_a_found_sum():
    found, none = Child().tap("rb"), Child().tap("rbaab-")
    for child in found, none:
        assert child.find("table", ".ask > .star:first-child")
        assert child.said[-1].endswith("1 star")
    assert found.sounds[-1][-1] == none.sounds[-1][-1]


def test_a_miss_waits_then_nudges_then_counts_the_pips_and_the_child_takes_the_step():
    child = Child().tap("rbaac")
    assert child.asked == "Too many for 3" and "2 + 5 = 7" in table(child)
    assert "Try two dice." in table(child.wait()) and not child.find("table", ".counted")
    assert child.tap("-").watch() == ["Look again for 3"]
    pips = [(die.id, values(die, "text")) for die in child.find("table", "button:has(.counted)")]
    assert pips == [("die-a", ["1", "2"]), ("die-b", ["3"])]
    assert not child.tap("c-").timer and steps(child) == [2, 0]  # only the lit dice answer now
    assert child.tap("ab").asked == "Now you’ve got it!"
    assert steps(child) == [3, 0] and child.stars == {"No name yet": 2}


def test_where_it_is_not_there_the_coach_leads_to_saying_so():
    child = Child().tap("rbaab")
    assert "Maybe there is no 4?" in table(child.tap("c").wait())
    assert "make only 1, 2, 3, 5, 6, 7 and 8." in table(child.tap("c").wait())
    assert child.find("controls", ".hand")
    assert child.tap("a-").stars == {"No name yet": 3}


def test_a_beginner_is_shown_one_find_and_one_no_and_then_left_to_try():
    def pointed_at(child):
        dice = child.wait().find("table", "button:has(.hand)")
        return [button.id for button in dice + child.find("controls", "button:has(.hand)")]

    child = Child()
    taps = "", "r", "b", "aab", "-r"
    assert [pointed_at(child.tap(each)) for each in taps] == [
        ["roll"],
        ["die-b"],
        [],
        ["not-there"],
        [],
    ]
    child.climb().press("Again", "dialog")
    assert pointed_at(child) == pointed_at(child.tap("r")) == []
    assert f"You {child.stars['No name yet']}" in table(child)  # the badge has all their stars


def test_adding_all_three_to_make_sure_is_no_miss():
    def too_few(match):
        return sum(match.all_turns()[0].faces) == 3

    seed = seed_where("centennial", too_few, **RULES[0])
    child = Child(address=f"{LEARN}?hill=1&seed={seed}").tap("raababcabc")
    assert "1 + 1 + 1 = 3 All three are not enough." in table(child)
    assert child.tap("-").stars == {"No name yet": 4}


def test_the_computers_throw_is_shown_step_by_step_and_passes_by_itself():
    child = Child().tap("rbaab-")
    assert child.watch()[1:] == ["Robot’s turn", "Robot makes 1", "Robot makes 2"]
    assert child.asked == "Your turn" and "1+1=2" in table(child)


def test_nothing_passes_behind_a_dialog_or_in_a_hidden_tab_and_no_tap_cuts_it_short():
    child = Child().tap("rbaab-")
    for away, back in (("Open", "menu"), ("Close",)), (("Hidden",), ("Visible",)):
        shown, (token, _wait) = child.asked, child.timer
        for message in ("Roll",), ("PickDie", "a"), ("NotThere",), away, ("Tick", token):
            child.send(*message)
        assert (child.asked, child.timer, child.match.turns) == (shown, None, 2)
        child.send(*back)
        child.tick()
        assert child.asked != shown


def stealing_from(faces):
    """Hill 3, where the child throws no 1, and the computer then throws these."""

    def wanted(match):
        first, second, *_ = match.all_turns()
        return 1 not in first.faces and second.faces == faces

    seed = seed_where("centennial", wanted, top=6)
    return Child(address=f"{LEARN}?hill=3&seed={seed}").tap("r-")


def test_a_child_may_steal_with_either_of_two_dice_that_look_alike():
    child = stealing_from((1, 1, 6)).wait()
    assert child.asked == "Can you steal 1?"
    assert steps(child.tap("a")) == [1, 2] and child.stars == {"No name yet": 2}


def test_nobody_is_asked_for_a_sum_that_has_been_used_up():
    child = stealing_from((1, 5, 6))
    assert (child.watch()[-1], child.asked) == ("Robot makes 1", "Your turn")
    seed = seed_where("centennial", lambda m: m.all_turns()[0].faces == (1, 2, 4), top=6)
    child = Child(address=f"{LEARN}?hill=2&seed={seed}").tap("rababcacbc")
    assert child.watch()[1] == "You’ve had that 5"


def test_a_right_sum_that_has_been_used_costs_no_star():
    climbs = (Child(address=f"{LEARN}?hill=3&seed={seed}").climb() for seed in range(50))
    child = next(each for each in climbs if "Find another way." in " ".join(each.said))
    assert child.stars == {"No name yet": child.model.climb.answered}


@pytest.mark.parametrize("hill", HILLS)
def test_whatever_is_missed_the_race_is_the_automatic_one_and_about_even(hill):
    rules, random = RULES[hill - 1], Random(hill)
    for seed in range(3):
        child = Child(address=f"{LEARN}?hill={hill}&seed={seed}")
        child.climb(misses=lambda number: random.random() < 0.3)
        assert child.match.result() == start("centennial", seed, **rules).finish().result()
        assert child.record.games == 0 and child.saves == []
    assert 0.5 < chances(match_of(Climb("any", hill, (Person("a"),)))).win[0] < 0.55


def test_a_lost_race_has_its_stars_and_leads_on():
    seed = seed_where("centennial", lambda m: m.winner == 2 and m.turns > 4, **RULES[0])
    child = Child(address=f"{LEARN}?hill=1&seed={seed}").climb()
    n = child.model.climb.answered
    assert child.text("dialog").startswith(f"Good climbing! Robot got there first. {n} stars")
    assert "Hill 2 of 6" in Tab(child.store, "").text("table")
    assert child.press("Next hill", "dialog").query.startswith("hill=2&seed=")
    assert child.match.turns == 0 and child.match.seed != seed


def test_after_a_hard_climb_the_main_button_is_the_same_hill_again():
    def main_button(child):
        return child.find("dialog", "button.primary")[0].text(deep=False)

    address = f"{LEARN}?hill=1&seed=25"  # five steps from one throw
    assert main_button(Child(address=address).climb()) == "Next hill"
    assert main_button(Child(address=address).climb(misses=bool)) == "Again"


def test_a_reload_keeps_the_question_and_its_misses():
    child = Child().tap("rbaac").reload()
    assert child.asked == "Can you make 3?" and "Try two dice." in table(child)
    assert child.tap("ab").stars == {"No name yet": 2}


def test_dice_that_have_been_seen_give_no_more_stars():
    child = Child().climb()
    again = Child(child.store, HILL)
    assert again.dialog == "end" and again.stars == child.stars
    assert again.press("Again", "dialog").match.seed != "99"


def test_any_hill_can_be_picked_and_each_goes_on_where_it_was_left():
    child = Child().tap("rb")
    child.send("Open", "hills")
    assert child.press("The whole mountain", "dialog").tap("r").query.startswith("hill=6&")
    assert Tab(child.store, "").text("table").endswith("Hill 6 of 6 Continue")
    assert Child(child.store, LEARN).query == child.query
    child.send("ClimbHill", 1)
    assert child.asked == "Can you make 2?" and child.climb().stars == Child().climb().stars


def test_two_tabs_share_a_climb_and_a_stale_tap_is_dropped():
    one = Child().tap("r").wait()
    other = one.reload().tap("b")
    one.send("PickDie", "c")
    assert one.asked == "Can you make 2?" and one.model.climb.misses == 0
    assert one.tap("a").stars == other.stars == {"No name yet": 2}


@pytest.mark.parametrize(
    ("query", "opens", "notice"),
    [
        ("seed=99", "hill=1&seed=99", ""),
        ("HILL=4&amp;seed=Pizza.&utm_source=x", "hill=4&seed=pizza", ""),
        ("hill=7", "hill=2&", "hill must be a whole number from 1 to 6, not “7”"),
    ],
)
def test_links(query, opens, notice):
    child = Child(Child(address=f"{LEARN}?hill=1").climb().store, f"{LEARN}?{query}")
    assert child.query.startswith(opens)
    assert [notice in each for each in child.notices] == [True] * bool(notice)


def test_it_plays_on_when_storage_is_full_and_saves_when_there_is_room():
    store = Store()
    store.full = True
    child = Child(store).climb()
    assert "Not saved" in child.text("dialog") and store == {}
    store.full = False
    child.send("Sync")
    assert child.stars == Child().climb().stars
