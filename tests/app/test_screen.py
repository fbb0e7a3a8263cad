import re
from html import unescape

import pytest

from games.centennial.board import need
from support.games import after, seed_where
from support.tab import Store, Tab
from threedice import start
from threedice.games import GAMES
from threedice.odds import chances
from threedice.replays import write_replay

MARKUP = '<b a="1">&\''


def percents(tab):
    return [int(found) for found in re.findall(r"(\d+)% to win", tab.text("table"))]


@pytest.mark.parametrize("game", GAMES)
def test_names_and_seeds_stay_text_everywhere(game):
    tab = Tab(Store(), f"{game}/?mode=device&seed=%3Cb+a%3D%221%22%3Ex")
    tab.rename([MARKUP] * tab.match.players)
    tab.finish().work()
    for dialog in ("end", "players", "rules", "settings", "dice", "replay", "stats", "kept"):
        tab.send("Open", dialog)
        drawn = "".join(tab.screen[part] for part in ("table", "controls", "panels", "dialog"))
        assert "<b a=" not in drawn
        assert MARKUP in unescape(drawn)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_declared_setting_has_a_control_and_every_house_rule_is_explained(game):
    tab = Tab(Store(), game.name)
    sheets = tab.press("Who’s playing", "table").screen["dialog"]
    tab.send("Open", "settings")
    for setting in (s for s in game.settings if s.name != "me"):  # which Share offers
        assert f'["Set", "{setting.name}"' in unescape(sheets + tab.screen["dialog"])
    for setting in (s for s in game.settings if s.house):
        tab.send("Set", setting.name, str(next(v for v in setting.values if v != setting.default)))
        tab.send("Open", "rules")
        assert setting.about in tab.text("dialog").partition("Other ways")[0]


def test_the_roll_button_counts_the_dice():
    tab = Tab(Store(), "lcr/?mode=device&seed=123")
    labels = set()
    while not tab.match.winner:
        labels.add(re.search(r"Roll \d \w+|No dice", tab.text("controls"))[0])
        tab.play(1)
    assert labels == {"Roll 3 dice", "Roll 2 dice", "Roll 1 die", "No dice"}


def test_the_winner_box_is_grammatical():
    seed = seed_where("lcr", lambda match: match.winner == 1)
    match = start("lcr", seed).finish()
    box = f"You win! {match.position['centre']} chips in the centre, {match.turns} turns played."
    assert Tab(Store(), f"lcr/?seed={seed}").finish().text("dialog").startswith(box)


def test_the_end_says_what_each_loser_needed():
    text = Tab(Store(), "centennial/?seed=123").finish().text("dialog")
    assert "CPU 1 still needed 7 ↓." in text


def test_the_odds_stand_still_while_a_choice_is_open(solutions):
    tab = Tab(Store(), "centennial/?mode=device&dice=own&manual=1")
    tab.send("Prefer", "odds", "1")
    for face in (1, 2, 6):
        tab.send("TapFace", face)
    for choice in ("a", "b", "done"):
        tab.send("Choose", choice)
        assert percents(tab.work(solutions)) == [52, 48]
    tab.send("Choose", "done")
    assert percents(tab) == [round(100 * chance) for chance in chances(tab.match).win] != [52, 48]


def test_the_page_does_not_give_a_steal_away(solutions):
    """Two throws that differ only in whether there is a steal differ only in their dice."""
    screens = []
    for faces in ((5, 6, 1), (5, 6, 4)):
        tab = Tab(Store(), "centennial/?mode=device&dice=own&manual=1")
        tab.send("Prefer", "odds", "1")
        for face in faces:
            tab.send("TapFace", face)
        tab.send("Choose", "done")
        assert percents(tab.work(solutions)) == [52, 48]
        shown = " ".join([*map(tab.text, ("table", "controls", "panels")), tab.said[-1]])
        screens.append(shown.replace(f"5, 6, {faces[2]}", "FACES"))
        tab.send("Choose", "done")
        assert percents(tab) == [48, 52]
    assert screens[0] == screens[1]
    assert "Player 2 needs 1: to steal, tap dice that make it, if any do." in screens[0]


@pytest.mark.parametrize("address", ["centennial/?strict=1&extra=1&seed=5", "lcr/?seed=5"])
def test_solutions_give_the_exact_odds(solutions, address):
    tab = Tab(Store(), address).play(7)
    tab.send("Prefer", "odds", "1")
    assert percents(tab.work(solutions)) == [round(100 * c) for c in chances(tab.match).win]
    assert "Exact odds." in tab.text("panels")


def test_every_solution_is_shipped_and_five_seats_agree_with_an_estimate(solutions):
    assert len(solutions) == 16 + 3
    found = []
    for given in (solutions, None):
        tab = Tab(Store(), "lcr/?players=5&seed=5").play(18)
        tab.send("Prefer", "odds", "1")
        found.append(percents(tab.work(given)))
    assert len(found[0]) == 5
    assert found[1] == pytest.approx(found[0], abs=4)
    assert "An estimate, ±1 point." in tab.text("panels")


def test_an_estimate_stops_when_the_page_is_hidden_and_never_touches_the_dice():
    tab = Tab(Store(), "lcr/?wild=1&mode=device&seed=5")
    assert ["AwaitIdle"] in tab.send("Prefer", "odds", "1")
    assert "every W takes from the richest" in tab.text("panels")
    tab.send("Hidden")
    assert tab.send("Idle") == []
    assert ["AwaitIdle"] in tab.send("Visible")
    assert tab.finish().match.result() == start("lcr", 5, wild=1).finish().result()


def test_the_odds_move_only_once_the_roll_has_been_shown(solutions):
    tab = Tab(Store(), "centennial/?seed=123", still=False).play(5).rest()
    tab.send("Prefer", "odds", "1")
    before = percents(tab.work(solutions))
    assert percents(tab.play(1)) == before
    assert percents(tab.rest()) != before


def test_the_swing_chart_has_words(solutions):
    match = start("centennial", 123)
    text = Tab(Store(), "centennial/?seed=123").finish().unfold().work(solutions).text("dialog")
    lowest = chances(after(match, 11)).win[0]
    assert f"Lowest moment: {lowest:.0%}, after turn 11." in text
    assert "Turning point: turn 23, from 52% to 68%." in text


def test_the_arrow_turns_after_the_peak():
    assert [need(steps, 23) for steps in (10, 11, 12, 22)] == ["11 ↑", "12 ↑", "11 ↓", "1 ↓"]


def test_the_contracts_test_ids():
    tab = Tab(Store(), "lcr/?first=3&seed=123")
    assert 'data-testid="throw"' not in tab.screen["table"]
    assert 'data-testid="throw" data-seat="3"' in tab.play(1).screen["table"]
    won = int(tab.finish().match.winner == 1)
    assert f'data-testid="record" data-won="{won}" data-lost="{1 - won}"' in tab.screen["table"]
    assert 'data-testid="play-again"' in tab.screen["dialog"]
    assert 'data-testid="tally"' in Tab(Store(), "lcr/?mode=device").finish().screen["dialog"]


def test_watching_a_replay_stores_nothing():
    store = Store()
    Tab(store, "centennial/?seed=9").play(3)
    before, match = dict(store), after(start("centennial", 123), 4).switch("strict", 1).finish()
    tab = Tab(store, f"centennial/?replay={write_replay(match)}").finish()
    assert (tab.match.position, tab.match.winner) == (match.position, match.winner)
    tab.send("Step", -1)
    assert (tab.match.turns, store) == (match.turns - 1, before)


def test_the_odds_fetch_the_solution_for_the_table_and_no_other():
    store = Store()
    tab = Tab(store, "lcr/?players=3&seed=1").play(1)
    tab.send("Prefer", "odds", "1")
    assert Tab(store, "lcr").fetching == tab.fetching == ["lcr-3"]
    tab.send("Set", "players", "5")
    assert tab.fetching == ["lcr-3", "lcr-5"]
