import json
from random import Random

import pytest

from support.child import HILL, LEARN, Child, taps_for
from support.games import FIXTURES
from support.page_html import values
from support.tab import Store, Tab
from threedice import start
from threedice.games.centennial.learn.hills import HILLS
from threedice.games.centennial.learn.questions import deal

SUMS = f"{LEARN}?hill=2&seed=99"  # 2-1-5 makes 1 and 2, and then 2-4-1 makes 3


def table(child):
    return child.text("table")


def steps(child):
    return [int(n) for n in child.values("table", "[data-steps]", "data-steps")]


def at_a_sum():
    return Child(address=SUMS).tap("rbar").wait()


def at_a_throw_with_no_answer():
    child = Child(address=SUMS).climb(answers=9).tap("r").wait()
    assert child.question == (2, "6 6 1")
    return child


def test_one_question_at_a_time_with_the_running_sum_and_a_star_for_each():
    child = Child(address=SUMS).tap("r").wait()
    assert child.asked == "Can you make 1?" and child.text("controls") == "1 No 1 here"
    assert len(child.find("table", "[data-testid=pick]")) == 3
    assert "Use the same dice again." in table(child.tap("b").wait())
    assert child.tap("a").question is None and child.tap("r").wait().question == (3, "2 4 1")
    assert "2 +" in table(child.tap("a")) and "2 +" not in table(child.tap("a"))
    assert "1 + 2 = 3" in table(child.tap("ca"))  # in the order picked
    assert steps(child)[0] == 3 and child.stars == {"No name yet": 3}


def test_a_right_no_is_praised_like_a_found_sum():
    found, none = Child().tap("rb"), at_a_throw_with_no_answer().tap("-")
    for child in found, none:
        assert child.find("table", ".ask > .star:first-child")
        assert child.said[-1].endswith("1 star")
    assert found.sounds[-1][-1] == none.sounds[-1][-1]
    assert "There is no 2 here." in table(none) and steps(none)[0] == 9


def test_a_miss_waits_then_nudges_then_counts_the_pips_and_the_child_takes_the_step():
    child = at_a_sum().tap("ab")
    assert child.asked == "Too many for 3" and "2 + 4 = 6" in table(child)
    assert "Try two dice." in table(child.wait()) and not child.find("table", ".counted")
    assert child.tap("-").watch() == ["Look again for 3"]
    pips = [(die.id, values(die, "text")) for die in child.find("table", "button:has(.counted)")]
    assert pips == [("die-a", ["1", "2"]), ("die-c", ["3"])]
    assert not child.tap("b-").timer and steps(child)[0] == 2  # only the lit dice answer now
    assert child.tap("ac").asked == "Now you’ve got it!"
    assert steps(child)[0] == 3 and child.stars == {"No name yet": 2}


def test_where_it_is_not_there_the_coach_leads_to_saying_so():
    child = at_a_throw_with_no_answer()
    assert "Maybe there is no 2?" in table(child.tap("a").wait())
    assert "make only 1, 6, 7, 12 and 13." in table(child.tap("a").wait())
    assert child.find("controls", ".hand")
    assert child.tap("a-").stars == {"No name yet": 9}


def test_a_beginner_is_shown_one_match_one_sum_and_one_no_and_then_left_to_try():
    def pointed_at(child):
        dice = child.wait().find("table", "button:has(.hand)")
        return [button.id for button in dice + child.find("controls", "button:has(.hand)")]

    def shown(child):
        while child.wait().dialog != "end":
            yield from ((child.model.climb.answered, each) for each in pointed_at(child))
            child.tap(taps_for(*child.question) if child.question else "r")

    child = Child()
    assert [*shown(child)] == [(0, "roll"), (0, "die-b"), (8, "die-a"), (10, "not-there")]
    assert [*shown(child.press("Again", "dialog"))] == []
    assert "You 40" in table(child)  # the badge has all their stars


def test_while_matching_a_die_that_leads_nowhere_is_caught_at_once():
    child = Child().tap("rbarc")  # a 1, of 6-3-1, for 3
    assert child.asked == "Look again for 3" and "One die is enough." in table(child.wait())
    child = Child(address=f"{LEARN}?hill=1&seed=25").climb(answers=4).tap("rbc")  # 1 + 4, of 5-1-4
    assert child.stars == {"No name yet": 5}


def test_adding_all_three_to_make_sure_is_no_miss():
    def too_few(question):
        return sum(question.faces) < question.number and question.throw == "own"

    seed = next(seed for seed in map(str, range(99)) if any(map(too_few, deal(4, seed))))
    answers = [*map(too_few, deal(4, seed))].index(True)
    child = Child(address=f"{LEARN}?hill=4&seed={seed}").climb(answers=answers).tap("rabc")
    assert "All three are not enough." in table(child)
    assert child.tap("-").stars == {"No name yet": answers + 1}


def test_robot_takes_no_time_of_its_own():
    child = Child(address=SUMS).tap("rb")
    assert child.watch() == ["Well done!"] and steps(child) == [1, 1]
    assert child.find("table", "#climber-2 .hop")


def test_nothing_passes_behind_a_dialog_or_in_a_hidden_tab_and_no_tap_cuts_it_short():
    child = Child(address=f"{LEARN}?hill=3&seed=99").tap("rbarac")
    for away, back in (("Open", "menu"), ("Close",)), (("Hidden",), ("Visible",)):
        shown, (token, _wait) = child.asked, child.timer
        for message in ("Roll",), ("PickDie", "a"), ("NotThere",), away, ("Tick", token):
            child.send(*message)
        assert (child.asked, child.timer, child.turns) == (shown, None, 3)
        child.send(*back)
        child.tick()
        assert child.asked != shown


def test_robots_dice_roll_by_themselves_and_either_of_two_alike_will_do():
    for taps in "ac", "bc":
        child = Child(address=f"{LEARN}?hill=3&seed=99").tap("rbarac")
        assert child.watch()[1:] == ["Robot’s dice"] and child.asked == "Can you steal 4?"
        assert child.values("table", "[data-testid=throw]", "data-seat") == ["2"]
        assert steps(child.reload().tap(taps))[0] == 4


def test_each_lap_begins_at_the_foot_with_a_flag_for_the_last():
    child = Child().climb(answers=6)
    assert "Climb again, and add!" in table(child) and steps(child)[0] == 6
    assert child.values("table", ".stones .wanted") == ["1"]
    assert len(child.find("caption", ".laps [data-done]")) == 1


@pytest.mark.parametrize("hill", HILLS)
def test_a_hill_takes_three_to_five_minutes_and_most_of_that_is_the_childs(hill):
    """For a child who takes a second to roll, and seven or eight for an answer with any retry."""
    child, random, waited, rolls = Child(address=f"{LEARN}?hill={hill}&seed=1"), Random(1), 0, 0
    while child.dialog != "end":
        if child.timer:
            waited += child.timer[1] / 1000
            child.tick()
        elif child.question:
            taps = taps_for(*child.question)
            child.tap("-" if not child.model.climb.misses and random.random() < 0.2 else taps)
        else:
            rolls += bool(child.tap("r"))
    for seconds in 7, 8:
        own = rolls + seconds * child.model.climb.answered
        assert 180 <= own + waited <= 300 and waited < own / 2.5


@pytest.mark.parametrize("hill", [1, 5])
def test_a_class_gets_the_same_questions_however_they_answer(hill):
    def asked(misses):
        child = Child(address=f"{LEARN}?hill={hill}&seed=class5").climb(misses)
        assert not (child.store.under("record") or child.store.under("game"))
        return [line for line in child.said if "turn: " in line or "dice: " in line], steps(child)[
            0
        ]

    assert asked(lambda number: False) == asked(lambda number: True)


def test_a_child_whom_robot_beats_climbs_on_and_is_cheered():
    child = Child().climb(misses=lambda number: True, answers=19)
    assert steps(child) == [17, 18] and "Robot is waiting for you." in table(child)
    assert child.climb().text("dialog").startswith("You made it! Robot got there first. 3 stars")
    assert steps(child) == [18, 18] and child.find("dialog", ".confetti")
    assert child.find("dialog", "button.primary")[0].text(deep=False) == "Again"
    assert "Hill 2 of 6" in Tab(child.store, "").text("table")
    assert child.press("Next hill", "dialog").query.startswith("hill=2&seed=")
    assert child.turns == 0 and not child.query.endswith("=99")


def test_a_reload_keeps_the_question_and_its_misses():
    child = at_a_sum().tap("ab").reload()
    assert child.asked == "Can you make 3?" and "Try two dice." in table(child)
    assert child.tap("ac").stars == {"No name yet": 2} and child.reload().asked == "Your turn"


def test_a_climb_from_before_the_dice_were_picked_goes_on_with_its_own_throws():
    stored = json.loads((FIXTURES / "v3" / "storage.json").read_text("utf-8"))
    child = Child(Store(stored), LEARN)
    assert (child.asked, child.model.climb.misses) == ("Can you steal 4?", 1)
    first = child.model.race.thrower if child.turns % 2 else child.model.race.seat
    game = start("centennial", "picnic", top=9, first=first).finish()
    while child.wait().dialog != "end":
        if question := child.question:
            assert question[1] == " ".join(map(str, game.all_turns()[child.turns - 1].faces))
        child = child.tap(taps_for(*question) if question else "r").reload()
    assert steps(child) == list(game.state.steps)


def test_dice_that_have_been_seen_give_no_more_stars():
    child = Child().climb()
    again = Child(child.store, HILL)
    assert again.dialog == "end" and again.stars == child.stars
    assert not again.press("Again", "dialog").query.endswith("=99")


def test_any_hill_can_be_picked_and_each_goes_on_where_it_was_left():
    child = Child().tap("rb")
    child.send("Open", "hills")
    assert child.press("The whole mountain", "dialog").tap("r").query.startswith("hill=6&")
    assert Tab(child.store, "").text("table").endswith("Hill 6 of 6 Continue")
    assert Child(child.store, LEARN).query == child.query
    child.send("ClimbHill", 1)
    assert child.asked == "Can you find 2?" and child.climb().stars == {"No name yet": 20}


def test_two_tabs_share_a_climb_and_a_stale_tap_is_dropped():
    one = Child().tap("r").wait()
    other = one.reload().tap("b")
    one.send("PickDie", "c")
    assert one.asked == "Can you find 2?" and one.model.climb.misses == 0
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
    assert child.stars == {"No name yet": 20}
