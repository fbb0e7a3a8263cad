"""A turn as it is shown: one moment at a time, what stays afterwards, and how long it takes."""

import re

import pytest

from app.table.model import PAUSE
from games.centennial.sums import look_for
from support.games import seed_where
from support.tab import Store, Tab
from threedice import start


def moving(address, store=None):
    return Tab(Store() if store is None else store, address, still=False)


def board(tab):
    """All that says how the game stands: words, pawns' places, chips, whose turn."""
    of_a_throw = ", ".join(
        f".{x}, .{x} *" for x in ("landing", "call", "change", "cheer", "own-seat")
    )
    still = f":is(.board *, .seats *):not({of_a_throw})"
    words = [text for each in tab.find("table", still) if (text := each.text(deep=False))]
    marks = tab.find("table", f"{still}:is(.seat, .climber, .chip, .wanted, [aria-current])")
    told = "id", "style", "data-seat", "aria-current"
    assert words and marks
    return words, [list(map(mark.attributes.get, told)) for mark in marks]


def contract(tab, name):
    return [int(found or 0) for found in tab.values("table", f"[data-{name}]", f"data-{name}")]


def throws(tab):
    return sorted(map(int, tab.values("table", "[data-testid=throw]", "data-seat")))


def is_grey(tab):
    return bool(tab.find("controls", "#roll[aria-disabled=true]"))


@pytest.mark.parametrize("mode", ["cpu", "device"])
@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_nothing_but_the_contract_changes_while_the_dice_are_in_the_air(game, mode):
    tab = moving(f"{game}/?players=4&mode={mode}&seed=123")
    tab.send("Hurry")
    while not tab.match.winner:
        tab.send("Sync")
        was_board, panels = board(tab), (tab.screen["caption"], tab.screen["panels"])
        controls, said = tab.text("controls").removesuffix(" Who’s playing"), len(tab.said)
        tab.play(1)
        assert contract(tab, "turns") == [tab.match.turns]
        assert contract(tab, "winner") == [tab.match.winner or 0]
        assert contract(tab, "steps") + contract(tab, "chips") == next(
            iter(tab.match.position.values())
        )
        if tab.match.last.faces:
            assert board(tab) == was_board
            news = f".cheer[id^=cheer-{tab.match.turns}-], .cheer[id$=back-{tab.match.turns}]"
            assert not tab.find("table", f"{news}, .call, .change, .results *")
            assert not tab.find("table", ":is(.seat, .climber) :is(.glad, .sly, .sad, .startled)")
            assert (tab.screen["caption"], tab.screen["panels"]) == panels
            assert tab.text("controls") == controls
            assert len(tab.said) == said
            assert len(tab.find("table", "[aria-label=rolling]")) == len(tab.match.last.faces)
            assert is_grey(tab) == (mode == "cpu")
        while tab.model.animating:
            assert not re.search("wins?!", tab.text("table"))
            tab.tick()
        assert is_grey(tab) != tab.model.waits_for_person
        assert len(tab.find("table", ".flight")) == (game == "lcr" and bool(tab.match.winner))
    assert re.search(r" wins?!", tab.text("table"))


def test_a_chain_is_counted_sum_by_sum():
    seed = next(n for n in range(999) if start("centennial", n).roll().last.faces == (1, 2, 4))
    tab, needs = moving(f"centennial/?seed={seed}").play(1), []
    while tab.model.animating:
        tab.tick()
        needs.append(int(re.search(r"need (\d+) ↑", tab.text("table"))[1]))
    assert needs == [2, 3, 4, 5, 6, 7, 8, 8]
    assert "You took 1 2 1+2=3 4 1+4=5 2+4=6 1+2+4=7" in tab.text("table")


def test_a_chip_in_flight_is_in_neither_pile():
    tab = moving("lcr/?seed=123").play(1)
    piles = []
    for _ in range(3):
        piles.append(re.search(r"Center (\d) chips? (?:\+1 )?You (\d)", tab.text("table")).groups())
        tab.tick()
    assert piles == [("0", "3"), ("0", "2"), ("1", "2")]


@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_the_newest_throw_is_on_the_board_and_yours_stays_under_it_until_you_roll_again(game):
    tab = moving(f"{game}/?players=3&seed=123")
    for seats in ([1], [1, 2], [1, 3], [1]):
        assert throws(tab.play(1).rest()) == throws(tab.reload()) == seats
        assert tab.values("table", ".board [data-testid=throw]", "data-seat") == [str(seats[-1])]
        assert len(tab.find("panels", "#last-throw tr")) == len(seats)


def test_a_big_table_is_summed_up_with_what_touched_you():
    tab = moving("lcr/?players=8&seed=a3")
    assert throws(tab.play(6)) == [1, 6]
    assert "CPU 5 rolls" in tab.text("controls")
    turns = tab.play(2).rest().match.all_turns()
    assert throws(tab) == [1, 8]
    assert turns[-1].after.piles[1] - turns[0].after.piles[1] == 1
    assert "Since then: 1 chip to you" in tab.text("table")
    race = Tab(Store(), "centennial/?players=8&seed=picnic").play(24)
    assert [turn.after.steps[0] for turn in race.match.all_turns()[16::7]] == [3, 7]
    assert race.values("table", ".stones .gained")[-4:] == ["4", "5", "6", "7"]


def test_once_you_are_skipped_the_board_has_the_latest_throw():
    def long_wait(match):
        yours = [turn.number for turn in match.all_turns() if turn.seat == 1 and turn.faces]
        return match.turns - yours[-1] > 45

    seed = seed_where("lcr", long_wait, players=10)
    tab = Tab(Store(), f"lcr/?players=10&seed={seed}").finish()
    assert tab.find("table", ".tray")[0].attributes["data-seat"] == str(tab.match.last.seat)


def test_a_miss_names_the_thrower_and_the_next_number_shows_its_ways():
    tab = Tab(Store(), "centennial/?seed=123").play(1)
    assert tab.values("table", ".board :is(.call, .results)") == ["No 1", "You threw no 1. "]
    assert "Last Throw You threw no 1." in tab.text("panels")
    said = set()
    while not tab.match.winner:
        said.update(re.findall(r"Look for .*?\.", tab.play(1).reload().text("table")))
    assert "Look for dice that add up to 12, like 6+6." in said


@pytest.mark.parametrize(
    ("number", "said"),
    [
        (1, "Look for a 1."),
        (2, "Look for a 2, or dice that add up to 2."),
        (12, "Look for dice that add up to 12, like 6+6."),
    ],
)
def test_the_ways_to_make_a_number(number, said):
    assert look_for(number) == said


def test_an_extra_throw_is_said_and_what_it_gained_stays():
    seed = next(n for n in range(99) if start("centennial", n, extra=1).roll().seat == 1)
    tab = Tab(Store(), f"centennial/?extra=1&seed={seed}").play(1)
    assert "You throw again." in tab.reload().text("table")
    while tab.match.seat == 1:
        tab.play(1)
    assert len(tab.find("table", ".stones .gained")) == tab.match.position["steps"][0]


def waits(address):
    """From each of the person's turns to their next."""
    tab, rounds = moving(address), []
    while not tab.match.winner:
        rounds.append(0)
        tab.play(1)
        while tab.timer and (tab.model.animating or not (tab.match.seat == 1 or tab.match.winner)):
            rounds[-1] += tab.timer[1]
            tab.tick()
    return rounds[:-1]  # after the last there is no next roll


@pytest.mark.parametrize(("players", "most"), [(4, 3700), (8, 6500)])
@pytest.mark.parametrize("game", ["centennial/?", "lcr/?", "lcr/?chips=10&"])
def test_no_round_is_longer_than_its_budget(game, players, most):
    assert all(max(waits(f"{game}players={players}&seed={seed}")) <= most for seed in range(3))


def test_a_turn_that_touches_you_is_lingered_on_and_a_skip_is_hurried():
    tab, times = moving("lcr/?players=8&seed=123"), {"skip": [], "far": [], "near": []}
    while not tab.play(1).match.winner:
        turn, time = tab.match.last, 0
        while tab.model.animating:
            time += tab.timer[1]
            tab.tick()
        if turn.seat != 1:
            near = turn.before.piles[1] != turn.after.piles[1]
            kind = "near" if near else "far" if turn.faces else "skip"
            times[kind].append(time + tab.model.animation.timing.pause)
    assert max(times["skip"]) < min(times["far"]) <= max(times["far"]) < min(times["near"])


def test_a_shared_table_does_not_dwell_on_those_who_have_no_chips():
    tab = moving("lcr/?players=5&mode=device&seed=fig")
    while tab.play(1).rest().match.last.faces:
        pass
    assert tab.model.animation.timing.pause < PAUSE / 2


def test_slow_gives_every_throw_time_to_be_read_out():
    tab = moving("lcr/?players=8&seed=123")
    tab.send("Prefer", "speed", "slow")
    assert tab.play(4).timer[1] + tab.rest().timer[1] > 2000
    assert tab.reload().model.preferences["speed"] == "slow"


@pytest.mark.parametrize("message", ["Hurry", "Hidden"])
def test_a_tap_or_leaving_the_page_ends_the_show(message):
    tab = moving("lcr/?seed=123").play(1)
    tab.send(message)
    assert tab.find("table", "[data-seat='2'][aria-current]")
    assert len(tab.said) == 1


def test_someone_with_no_chips_can_skip_to_their_next_roll():
    whole = next(
        match
        for match in (start("lcr", n, players=6).finish() for n in range(99))
        if re.search("SS+R", "".join("R" if t.faces else "S" for t in match.all_turns()[::6]))
    )
    tab = moving(f"lcr/?players=6&seed={whole.seed}")
    while not tab.match.winner:
        chips = tab.rest().match.position["chips"][0]
        assert ("Skip to my turn" in tab.text("controls")) == (not chips)
        if chips:
            tab.play(1)
            continue
        turns = tab.match.turns
        rolls = [t.number - 1 for t in whole.all_turns()[turns:] if t.seat == 1 and t.faces]
        assert tab.press("Skip to my turn", "controls").match.turns == [*rolls, whole.turns][0]
    assert tab.reload().match == whole


def test_after_a_dialog_a_computer_leaves_the_usual_pause():
    tab = Tab(Store(), "lcr/?players=10&first=4&seed=1", still=False)
    tab.tick()
    assert tab.rest().timer[1] < PAUSE
    tab.send("Open", "menu")
    tab.send("Close")
    assert tab.timer[1] == PAUSE
