"""Second chance, in the page."""

import pytest

from support.tab import Store, Tab
from threedice import par, start
from threedice.odds import chances

TABLE = "centennial/?reroll=1&seed=123"


def lift(tab, dice):
    for letter in dice:
        tab.send("Pick", letter)
    return tab


def turn(tab, dice=""):
    lift(tab.play(1).rest(), dice).send("Roll")
    return tab.wait()


def needing_11():
    """With 6-2-5 on the tray."""
    tab = Tab(Store(), TABLE)
    for dice in "bc", "abc", "", "ac":
        turn(tab, dice)
    return tab.play(1)


def big_button(tab):
    return tab.values("controls", "#roll")[0]


def tray(tab):
    """Each die's face, with ~ if it tumbles and ^ if it is lifted."""
    marks = {"thrown tumble": "~", "thrown lifted": "^"}
    return " ".join(
        each.css_first(".die").attributes["aria-label"] + marks.get(each.attributes["class"], "")
        for each in tab.find("table", ".tray .thrown")
    )


def test_the_big_button_says_what_it_will_do_and_kept_dice_stay_put():
    tab = Tab(Store(), TABLE, still=False).play(1).rest()
    assert (tray(tab), big_button(tab)) == ("2 3 5", "Keep all")
    assert tab.said[-1].endswith("No 1 yet. Tap dice to throw them again.")
    assert (tray(lift(tab, "abca")), big_button(tab)) == ("2 3^ 5^", "Throw 2 again")
    assert tab.said[-1] == "To throw again: 3 and 5."
    tab.send("Roll")
    assert tray(tab) == "2 5~ 3~"
    assert tab.rest().said[-1].startswith("You throw the 3 and 5 again, and have 2, 5, 3. No 1 ")


def test_after_a_miss_all_three_take_one_tap():
    tab = Tab(Store(), TABLE).play(1).press("Throw all three", "table")
    assert tab.match.entries == "r cabc "
    assert not needing_11().find("table", "#all-three")


def test_a_computer_lifts_its_dice_and_throws_them():
    tab = turn(turn(Tab(Store(), TABLE), "bc"), "abc").play(1)
    tab.send("Roll")
    tab.send("Motion", False)
    stages = []
    while tab.timer:
        tab.tick()
        stages.append((tray(tab), tab.text("table").count("Rusty throws 2 dice again")))
    assert stages[:4] == [("1~ 5~ 6~", 0), ("1 5^ 6^", 1), ("1 6~ 4~", 1), ("1 6 4", 0)]


def test_the_trail_shows_what_the_dice_would_take_and_what_lifting_puts_at_stake():
    tab = turn(turn(Tab(Store(), TABLE), "bc"), "abc").play(1)
    assert (tray(tab), tab.values("table", ".in-reach")) == ("5 3 4", ["7", "8", "9"])
    assert "As they lie, they make 7, 8 and 9." in tab.said[-1]
    assert lift(tab, "a").values("table", ".in-reach.at-stake") == ["8", "9"]
    assert tab.match.position["steps"] == [6, 1]


def test_a_steal_that_they_would_give_away_is_shown():
    seed = next(n for n in range(999) if start("centennial", n).roll().last.faces == (1, 5, 1))
    tab = Tab(Store(), f"centennial/?reroll=1&seed={seed}").play(1)
    assert tab.values("table", ".stolen", "data-seat") == ["2"]
    assert "Rusty would steal 1." in tab.said[-1]


def test_the_hint_lifts_the_dice_and_says_why():
    tab = needing_11().press("Hint", "controls")
    assert tab.said[-1] == "Keep 6 and 5: 1.5 steps on average, against 1."
    assert (tray(tab), big_button(tab)) == ("6 2^ 5", "Throw 1 again")


def test_alone_a_hint_counts_once_for_its_throw():
    tab = Tab(Store(), f"{TABLE}&players=1").play(1)
    assert tab.press("Hint", "controls").press("Hint", "controls").model.save.attempt.hints == 1


@pytest.mark.parametrize("settings", ["", "&players=1", "&manual=1"])
def test_nothing_on_screen_depends_on_a_second_face_before_the_choice(settings, solutions):
    def dice(seed):
        return start("centennial", seed, reroll=1).roll().choose("abc").last

    twins = (n for n in range(124, 9999) if dice(n).first == (2, 3, 5))
    seen = []
    for seed in 123, next(n for n in twins if 1 in dice(n).faces):
        tab = Tab(Store(), f"centennial/?reroll=1{settings}&seed={seed}").play(1)
        tab.send("Prefer", "odds", "1")
        tab.send("Undo")
        tab = tab.reload().work(solutions).press("Hint", "controls")
        assert (tab.match.entries, tray(tab).replace("^", "")) == ("r ", "2 3 5")
        seen.append([tab.text("table"), tab.said, tab.values("panels", ".log")])
    assert seen[0] == seen[1]


def test_the_live_odds_are_exact_for_two_and_estimated_under_more_house_rules(solutions):
    tab = turn(turn(Tab(Store(), TABLE), "bc"), "abc")
    tab.send("Prefer", "odds", "1")
    assert tab.work(solutions).model.odds.now.win == pytest.approx(chances(tab.match).win, abs=1e-4)
    assert "Exact odds. The odds assume that people throw again" in tab.text("panels")
    assert "An estimate" in tab.go(f"{TABLE}&oneway=1&top=6").work(solutions).text("panels")


def test_passed_round_the_second_throw_is_seen_before_the_next_person_rolls():
    tab = lift(Tab(Store(), f"{TABLE}&mode=device&players=8").play(1), "a")
    tab.send("Roll")
    assert (tab.match.turns, tab.match.seat, tray(tab)) == (1, 2, "4 3 5")


def test_with_ill_count_nothing_is_counted_for_you_and_nobody_steals_too_soon():
    seed = next(n for n in range(999) if start("centennial", n).roll().last.faces == (1, 5, 1))
    tab = Tab(Store(), f"centennial/?reroll=1&manual=1&mode=device&seed={seed}").play(1)
    assert not tab.find("table", ":is(.in-reach, .stolen, .claim, .sum)")
    assert tab.find("table", "#all-three")
    tab.send("Roll")
    assert tab.find("table", ".claim")
    assert lift(tab, "a").match.position["steps"] == [1, 0]


def test_the_end_counts_the_good_choices_and_shows_the_one_that_cost_most():
    tab = lift(needing_11(), "abc")
    tab.send("Roll")
    told = tab.finish().text("dialog")
    assert "as good as the hint: 4 of 5 The costliest, needing 11." in told
    assert tab.values("dialog", "figcaption") == ["Chosen: 0.3", "Hint: 1.5"]
    assert "choices" not in Tab(Store(), TABLE).finish().text("dialog")


def test_beating_a_rival_suggests_the_next_and_stats_keeps_each_record():
    tab = Tab(Store(), f"{TABLE}&skill=1").finish().press("Next: Rusty", "dialog")
    assert (tab.names, tab.match.turns, tab.dialog) == (("You", "Rusty"), 0, "")
    assert not tab.go("centennial/?reroll=1&seed=pizza").finish().find("dialog", "#next-rival")
    assert not tab.go(f"{TABLE}&skill=3&players=3").finish().find("dialog", "#next-rival")
    tab.send("Open", "stats")
    assert tab.values("dialog", ".rivals td") == ["1", "0", "0", "1", "1", "0"]


def test_fair_dice_are_judged_by_every_face_that_came_up():
    tab = Tab(Store(), TABLE).finish()
    log = [turn for turn in tab.match.result()["log"] if turn["seat"] == 1]
    assert sum(tab.record.yours) == sum(3 + len(turn["again"]) for turn in log)


def test_a_rivals_pawn_is_never_stored_as_somebodys_look():
    tab = Tab(Store(), TABLE)
    tab.send("PickLook", 2, 1)
    tab.send("AddPerson")
    again = tab.reload()
    assert (again.notices, again.model.looks[1], again.model.looks[3]) == ([], 2, 12)


def alone(address, choose):
    tab = Tab(Store(), address)
    while not tab.match.winner:
        tab.send("Choose", choose(tab.match.state)) if tab.match.choosing else tab.send("Roll")
    return tab.wait()


def test_a_challenge_and_its_answer_carry_the_choices():
    hasty = alone(f"{TABLE}&players=1", lambda race: "keep" if race.if_kept() else "abc")
    assert (hasty.match.turns, par(hasty.match)) == (17, 21)
    assert "4 under par!" in hasty.text("dialog")
    assert "erfect" not in hasty.text("dialog") + hasty.text("caption")
    friend = alone(hasty.link("challenge", "Ann"), lambda race: race.automatic())
    assert "Ann wins! 17 turns against 21." in friend.text("dialog")
    assert len(friend.unfold().find("dialog", ".overlooked-throw")) == 2
    ours, theirs = hasty.match, friend.match
    assert [each.match for each in hasty.go(friend.link("answer")).model.race] == [ours, theirs]


def test_our_own_dice_say_that_they_end_the_second_chance():
    tab = Tab(Store(), f"{TABLE}&skill=3")
    tab.send("Set", "dice", "own")
    assert tab.toasts[-1] == "Second chance is left off, because it needs “Dice: On screen”."


def test_steady_taps_keep_a_throw_with_a_step_but_never_waste_a_second_chance():
    assert needing_11().find("controls", "#roll[data-quick]")
    assert not Tab(Store(), TABLE).play(1).find("controls", "#roll[data-quick]")


def test_passed_round_a_second_press_only_lands_the_dice_that_were_thrown_again():
    tab = lift(Tab(Store(), f"{TABLE}&mode=device", still=False).play(1).rest(), "a")
    tab.send("Roll")
    tab.send("Roll")
    assert (tab.match.turns, tray(tab)) == (1, "4 3 5")
