import pytest

from support.tab import Store, Tab
from support.tables import ALONE, EARLY_DAILY, results
from threedice.solo import misses


def test_the_score_is_throws_against_par_then_time_and_is_no_win():
    tab = Tab(Store(), ALONE).read(overlook={6})
    n = tab.match.turns
    assert n > 26
    assert (
        f"{n} turns A perfect game takes 26. {n * 2 // 60}:{n * 2 % 60:02} · no hints"
        in tab.text("dialog")
    )
    assert "You missed a sum in 1 turn." in tab.text("dialog")
    assert tab.record.games == 0
    assert not any(tab.find(part, "[data-testid=record]") for part in ("caption", "table"))
    assert "win" not in (tab.text("table") + tab.text("panels") + tab.said[-1]).lower()


@pytest.mark.parametrize(
    ("away", "back"), [(["Hidden"], ["Visible"]), (["Open", "rules"], ["Close"])]
)
def test_the_clock_runs_only_while_the_table_is_in_view(away, back):
    tab = Tab(store := Store(), ALONE)
    store.seconds += 100  # reading the lesson
    tab.read(throws=2).send(*away)
    assert tab.clock == (4000, False)
    store.seconds += 100
    assert tab.reload().clock == (4000, True)
    tab.send(*back)
    assert tab.clock == (4000, True)
    assert tab.read().model.save.attempt.seconds == 2 * 26


def test_the_clock_stands_while_dice_are_in_the_air_and_the_date_cannot_move_it():
    tab = Tab(store := Store(), ALONE, still=False)
    tab.read(throws=1).send("Roll")
    store.seconds, store.clock = store.seconds + 5, lambda: 7
    assert tab.rest().clock == (2000, True)


def test_the_clock_stops_when_the_game_is_put_down_and_goes_on_with_the_next_tap():
    tab = Tab(store := Store(), ALONE).read(throws=2, seconds=0)
    store.seconds += 8 * 60 * 60
    tab.send("Pick", "a")
    assert tab.clock == (180_000, True)
    assert tab.read().model.save.attempt.seconds == 180 + 2 * 24


def test_a_slow_game_that_is_never_put_down_is_timed_in_full():
    assert Tab(Store(), ALONE).read(seconds=100).model.save.attempt.seconds == 100 * 26


def test_two_tabs_do_not_count_the_same_seconds_twice():
    one = Tab(store := Store(), ALONE).read(throws=1)
    two = one.reload()
    store.seconds += 10
    for tab in one, two:
        tab.send("Hidden")
    assert one.reload().clock == (12_000, True)


def test_a_game_that_is_left_keeps_its_time_and_the_next_has_its_own():
    tab = Tab(store := Store(), ALONE).read(throws=3)
    tab.send("NewGame")
    assert tab.clock == (0, False)
    store.seconds += 50
    assert tab.press("Back to your unfinished game", "table").clock == (6000, True)


def test_a_tab_that_closes_after_an_erase_puts_no_time_back():
    tab = Tab(store := Store(), ALONE).read(throws=3)
    Tab(store, "lcr").send("Erase")
    tab.send("Hidden")
    assert store.under("game:centennial") == {}


def test_the_clock_can_be_hidden_and_runs_on():
    tab = Tab(Store(), ALONE).read(throws=1)
    tab.send("Prefer", "no_clock", "1")
    assert not tab.reload().find("table", "#clock")
    assert tab.clock[1]
    tab.send("Prefer", "no_clock", "0")
    assert tab.find("table", "#clock")


def test_hints_are_counted_through_a_reload():
    tab = Tab(Store(), ALONE).read(throws=1).press("Hint", "controls").press("Show me", "controls")
    tab = tab.reload().press("Hint", "controls")
    assert "3 hints" in tab.text("table")
    assert "· 3 hints" in tab.read().text("dialog")


def test_one_turn_of_auto_roll_gives_no_score_and_shows_the_dice():
    tab = Tab(Store(), EARLY_DAILY).read(throws=2)
    tab.send("AutoRoll")
    assert tab.timer[1] == 3000
    assert tab.toasts[0][:25] == "Auto-roll gives no score."
    tab.send("AutoRoll")
    assert tab.timer is None
    assert "Perfect: 20" in tab.text("caption")
    tab.send("AutoRoll")
    tab.tick()
    tab.send("AutoRoll")
    assert "No score" in tab.text("caption")
    tab = tab.reload().read()
    assert "Challenge a friend" not in tab.text("dialog")
    assert results(tab) == {}
    assert "challenge=" not in tab.link("challenge")
    tab.send("Open", "end")
    assert results(tab.press("Practise these dice", "dialog").read()) == {}


def test_no_chance_to_win_is_left_on_the_table_alone(solutions):
    tab = Tab(Store(), "centennial/?seed=1")
    tab.send("Prefer", "odds", "1")
    assert "% to win" in tab.work(solutions).text("table")
    tab.send("Set", "players", "1")
    assert "to win" not in tab.text("table") + tab.play(2).work(solutions).text("table")


def test_our_own_dice_alone_have_no_par_or_clock():
    tab = Tab(Store(), "centennial/?players=1&dice=own&oneway=1")
    for face in (1, 2, 4, 4, 4, 5, 5, 5, 6, 6, 6, 1):
        tab.send("TapFace", face)
    tab.send("Open", "end")
    assert tab.text("dialog").startswith("4 turns Play again")
    assert "Perfect" not in tab.text("caption")
    assert not tab.find("table", "#clock")


def test_seats_are_taken_away_down_to_one_and_added_again():
    tab = Tab(Store(), "centennial/?mode=device&manual=1&seed=2026-12-25-2")
    tab.send("CountSeats", -1)
    assert tab.query == "players=1&manual=1&seed=2026-12-25-2"
    assert "Playing alone" in tab.text("table")
    tab.send("AddPerson")
    assert tab.match.seating.people == [1, 2]
    tab = Tab(Store(), "centennial/?players=1&dice=own")
    tab.send("CountSeats", 1)
    assert tab.query == "mode=device&dice=own"


def test_misses_are_counted_beyond_the_last_square():
    tab = Tab(Store(), ALONE).read(overlook=range(1, 150))
    missed = sum(misses(tab.match))
    assert missed > sum(misses(tab.match)[:60])
    assert f"You missed a sum in {missed} turns." in tab.text("dialog")


def test_only_a_perfect_game_gets_a_crown():
    tabs = (Tab(Store(), ALONE).read(overlook) for overlook in ((), {6}))
    assert [len(tab.find("dialog", ".crowned .icon")) for tab in tabs] == [1, 0]
