"""I’ll count, in the page."""

import pytest

from support.tab import Store, Tab
from threedice import start


def seed_for(*faces):
    return next(n for n in range(5000) if start("centennial", n).roll().last.faces == faces)


def thrown(faces, settings="", still=True):
    address = f"centennial/?manual=1&{settings}&seed={seed_for(*faces)}"
    return Tab(Store(), address, still=still).play(1)


def pick(tab, dice, seat=0):
    if seat:
        tab.send("Claim", seat)
    for letter in dice:
        tab.send("Pick", letter)
    return tab


def steps(tab):
    return tab.match.position["steps"]


def test_the_picker_says_who_counts_and_a_new_table_keeps_its_dice():
    tab = Tab(Store(), "centennial/?seed=123")
    assert tab.menu("Ways to play").press("I’ll count", "dialog").query == "manual=1&seed=123"
    assert tab.menu("Ways to play").press("Classic", "dialog").query == "seed=123"


def test_a_sum_that_you_missed_is_said_while_the_computer_throws():
    tab = thrown((1, 5, 6))
    tab.send("Roll")
    assert "You missed 1." in tab.play(1).text("table")


def test_gentle_computers_bring_read_it_yourself_with_them_except_in_a_link():
    tab = Tab(Store(), "centennial/?gentle=1&seed=123")
    assert tab.toasts == ["Gentle computers is left off, because it needs “I’ll count”."]
    tab.send("Set", "gentle", "1")
    assert tab.query == "manual=1&gentle=1&seed=123"


def test_a_number_is_taken_as_soon_as_the_picked_dice_make_it():
    tab = pick(pick(thrown((1, 2, 4)), "a"), "b")
    assert steps(pick(tab, "a")) == [2, 0]
    assert steps(pick(tab, "b")) == [3, 0]
    assert "1 + 4" not in tab.text("table")
    pick(tab, "ac")
    assert "1 + 4 makes 5, but 4 is needed." in tab.text("table")
    assert steps(tab) == [3, 0]
    assert steps(pick(tab, "c")) == [4, 0]


@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_throw_with_nothing_in_it_costs_one_tap(players):
    tab = thrown((6, 6, 6), f"players={players}&mode=device")
    tab.send("Roll")
    assert tab.match.entries == f"r {'cdone ' * players}r "


def test_roll_says_done_and_leaves_the_computer_to_throw():
    tab = thrown((6, 6, 6))
    assert "I see no 1" in tab.text("controls")
    tab.send("Roll")
    assert tab.match.turns == 1
    assert tab.match.seat == 2
    assert bool(tab.timer)


@pytest.mark.parametrize("mode", ["cpu", "device"])
@pytest.mark.parametrize("message", ["Roll", "RollEarly"])
def test_no_press_answers_for_a_throw_that_has_not_been_seen(mode, message):
    tab = thrown((1, 2, 4), f"mode={mode}", still=False)
    tab.send(message)
    tab.rest().reload().send("RollEarly")
    assert tab.reload().match.entries == "r "


def test_with_our_own_dice_the_big_button_only_answers():
    tab = Tab(Store(), "centennial/?manual=1&mode=device&players=3&dice=own")
    for face in (6, 6, 6):
        tab.send("TapFace", face)
    assert tab.press("No more", "controls").match.entries == "d6 d6 d6 cdone cdone cdone "


def test_claims_come_in_any_order_and_are_settled_clockwise():
    tab = thrown((1, 1, 6), "players=4&mode=device")
    pick(pick(tab, "a", seat=4), "a", seat=3)
    assert steps(tab) == [0] * 4
    assert "Wants to steal: Player 4 1 Player 3 1" in tab.text("table")
    pick(tab, "b", seat=2)
    assert "Player 4 cannot steal that now: Player 2 comes first" in tab.text("table")
    pick(tab, "a", seat=4)
    assert "That 1 has already been used alone, and now counts only in sums." in tab.text("table")
    tab.send("Roll")
    assert steps(tab) == [0, 1, 1, 0]
    assert tab.match.entries == "r cdone cb ca cdone r "


def test_claims_outlast_a_reload_and_reach_another_tab_and_device():
    tab = thrown((1, 1, 6), "players=4&mode=device")
    other = tab.reload()
    pick(pick(tab, "a", seat=4), "b", seat=2)
    other.send("Sync")
    elsewhere = Tab(Store(), "centennial").import_file(tab.export())
    assert "Wants to steal: Player 4 1 Player 2 1" in other.text("table")
    for each in tab.reload(), elsewhere:
        each.send("Roll")
        assert steps(each) == [0, 1, 0, 1]
        assert "Wants to steal" not in each.reload().text("table")


def test_the_thrower_comes_before_any_claim():
    tab = pick(thrown((1, 5, 6), "mode=device"), "a", seat=2)
    assert steps(pick(tab, "a")) == [1, 0]
    assert "Player 2 cannot steal that now: Player 1 comes first" in tab.text("table")


def test_nobody_can_claim_where_there_is_no_stealing():
    tab = thrown((1, 5, 6), "mode=device&steal=0")
    assert not tab.find("table", ".claim, .how-to")
    assert len(thrown((1, 5, 6), "mode=device").find("table", ".claim, .how-to")) == 2


@pytest.mark.parametrize(
    ("dice", "told", "gained"),
    [
        ("b", "Wants to steal: Player 3 1", 1),
        ("ab", "5 + 1 makes 6, but 1 is needed.", 0),
        ("abc", "5 + 1 + 6 makes 12, but 1 is needed.", 0),
        ("", "Player 3, can you steal 1?", 0),
    ],
)
def test_a_pawn_that_is_slid_over_dice_claims_with_them(dice, told, gained):
    tab = thrown((5, 1, 6), "players=3&mode=device")
    tab.send("Claim", 3, dice)
    assert told in tab.text("table")
    assert len(tab.find("table", ".stones .stolen")) == gained
    tab.send("Roll")
    assert steps(tab) == [0, 0, gained]


def test_a_slide_may_cross_the_middle_die_and_a_wrong_one_leaves_the_turn_with_the_thrower():
    tab = Tab(Store(), "centennial/?manual=1&mode=device&dice=own")
    for faces, dice, told in ("166", "a", "1"), ("666", "", ""), ("151", "abc", "1+1=2"):
        for face in faces:
            tab.send("TapFace", int(face))
        if dice:
            assert len(tab.find("table", "[data-slide]")) == 2  # on its card, and on the mountain
            tab.send("Claim", 2, "b")
            assert tab.values("table", ".pick", "data-seat") == ["1"] * 3
            tab.send("Claim", 2, dice)
            assert tab.values("table", ".landing .thief .sum") == [told]
        tab.send("Roll")
    assert steps(tab) == [0, 2]


def test_a_computers_steal_from_your_throw_is_shown_and_stays_while_it_throws():
    tab = Tab(Store(), "centennial/?manual=1&seed=abc").play(1)
    tab.send("Roll")
    assert "CPU 1 steals 1" in tab.values("table", ".board .results")[0]
    assert "Steals: CPU 1 1" in tab.play(1).text("table")


def test_hint_nudges_before_it_tells():
    tab = pick(thrown((1, 2, 4)), "ab")
    assert "Hint: try adding two of the dice." in tab.press("Hint", "controls").text("table")
    assert not tab.find("table", ".hinted")
    assert "Hint: 1 + 2 makes 3." in tab.press("Show me", "controls").text("table")
    assert len(tab.find("table", ".hinted")) == 2
    assert steps(tab) == [2, 0]
    assert "Show me" not in tab.text("controls")


@pytest.mark.parametrize("manual", [0, 1])
def test_auto_roll_says_so_when_it_takes_the_counting_over(manual):
    tab = Tab(Store(), f"centennial/?manual={manual}")
    for _ in range(2):
        tab.send("AutoRoll")
    assert tab.toasts == ["Auto-roll plays the whole turn for you."] * manual


def play_well(tab, until=lambda tab: False):
    """Returns the taps."""
    taps = 0
    while not (tab.match.winner or until(tab)):
        choice = tab.match.state.automatic() if tab.model.asks else "done"
        if tab.timer:
            tab.tick()
        elif choice == "done":
            tab.send("Roll")
            taps += 1
        else:
            pick(tab, choice)
            taps += len(choice)
    return taps


def test_whoever_overlooks_nothing_plays_the_automatic_game_in_about_80_taps():
    tab = Tab(Store(), "centennial/?manual=1&seed=0")
    assert play_well(tab) <= 80
    assert tab.match.result() == start("centennial", 0).finish().result()


def test_the_end_lists_what_was_overlooked_and_auto_roll_finds_nothing():
    tab = pick(thrown((1, 2, 4)), "ab")
    tab.send("Roll")
    play_well(tab, until=lambda tab: steps(tab)[0] >= 6)
    found = steps(tab)[0]
    tab = tab.finish().reload().unfold()
    text = tab.text("dialog")
    assert f"You found {found} of {found + 5} possible steps." in text
    assert f"Auto-roll took {steps(tab)[0] - found} more." in text
    assert tab.values("dialog", "ul.overlooked .die", "aria-label") == ["1", "2", "4"]
    sums = tab.values("dialog", "ul.overlooked .sum")
    assert sums == ["1+2=3", "4", "1+4=5", "2+4=6", "1+2+4=7"]


def test_a_game_that_auto_roll_played_says_so_after_an_import_too():
    data = Tab(Store(), "centennial/?manual=1&seed=5").finish().export()
    tab = Tab(Store(), "centennial").import_file(data)
    tab.send("Resume", next(save.id for save in tab.saves if save.winner))
    assert "Auto-roll took all your steps." in tab.unfold().text("dialog")


def test_the_next_throw_says_that_steps_were_overlooked():
    tab = thrown((5, 1, 2), "players=3&mode=device")
    tab.send("Roll")
    assert "Missed: Player 1 Player 2 Player 3" in tab.text("table")


def test_after_a_steal_another_tap_on_the_dice_does_not_roll():
    tab = Tab(Store(), f"centennial/?manual=1&gentle=1&first=2&seed={seed_for(1, 1, 2)}")
    tab.tick()
    assert steps(pick(tab, "b")) == [1, 1]
    assert "Roll" not in tab.screen["table"]
    assert tab.model.can_roll
    assert "Roll" in Tab(Store(), "centennial/?manual=1").screen["table"]


def tapped_in(*faces):
    tab = Tab(Store(), "centennial/?players=3&mode=device&dice=own&manual=1")
    for face in faces:
        tab.send("TapFace", face)
    return tab


@pytest.mark.parametrize("reloads", [False, True])
def test_undo_takes_back_a_claimed_steal_and_leaves_the_dice(reloads):
    tab = pick(tapped_in(1, 1, 4), "b", seat=2)
    tab = tab.reload() if reloads else tab
    assert "Wants to steal: Player 2 1" in tab.text("table")
    tab.send("Undo")
    assert "Wants to steal" not in tab.text("table") + tab.reload().text("table")
    assert tab.match.last.faces == (1, 1, 4)
    tab.send("Undo")
    assert tab.match.typed == (1, 1)


def test_undo_after_no_more_asks_the_thrower_again_and_keeps_the_claims():
    tab = pick(pick(tapped_in(1, 1, 4), "a"), "b", seat=2)
    before = tab.match, tab.model.picks.claims
    tab.send("Roll")
    assert steps(tab) == [1, 1, 0]
    tab.send("Undo")
    assert (tab.match, tab.reload().model.picks.claims) == before


@pytest.mark.parametrize("reloads", [False, True])
def test_undo_goes_back_one_thing_at_a_time_in_the_order_that_they_were_done(reloads):
    tab, seen = tapped_in(1, 1, 1), []
    for dice, seat in ("a", 0), ("c", 3), ("b", 2), ("ab", 0), ("a", 0):
        seen.append((tab.match, tab.model.picks.claims, ""))
        pick(tab, dice, seat)
    while seen:
        tab.send("Undo")
        assert (tab.match, tab.model.picks.claims, tab.model.picks.dice) == seen.pop()
        tab = tab.reload() if reloads else tab
