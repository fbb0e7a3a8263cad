"""The record, its verdicts and the evening's tally, as the page shows them."""

import json
from random import Random

import pytest

from app.stats import luck
from app.stats.record_tab import verdict
from support.games import seed_where
from support.tab import Store, Tab


def with_record(setups, faces=(100,) * 6):
    tally = {"tables": setups, "streak": 0, "best_streak": 0, "at": 0}
    tallies = {"here": {**tally, "yours": faces, "computers": faces}}
    record = {"version": 1, "device": "here", "tallies": tallies, "counted": ""}
    return Store({"threedice:record:lcr": json.dumps(record)})


def stats(store, solutions=None):
    tab = Tab(store, "lcr")
    tab.send("Open", "stats")
    return tab.work(solutions).text("dialog")


def test_a_rematch_stays_in_the_ordinary_record():
    seed = seed_where("lcr", lambda match: match.winner == 1)
    tab = Tab(Store(), f"lcr/?seed={seed}").finish().press("Play again", "dialog")
    assert tab.text("caption") == "Won 1 · Lost 0"
    assert "House rules" not in tab.text("panels")
    won = int(tab.finish().match.winner == 1)
    assert tab.text("caption") == f"Won {1 + won} · Lost {1 - won}"


def test_stored_rematches_join_the_ordinary_record():
    store = with_record({"": [1, 0], "first=2": [2, 3], "wild=1": [0, 1]})
    assert Tab(store, "lcr").text("caption") == "Won 3 · Lost 3"
    assert Tab(store, "lcr/?wild=1").text("caption") == "Won 0 · Lost 1"


def test_a_handful_of_games_gets_no_verdict(solutions):
    text = stats(with_record({"": [19, 0]}, (500, 1, 1, 1, 1, 1)), solutions)
    assert "You won 19 of 19 games; the odds predicted 4.5. It takes 20 games to tell" in text
    assert text.count("too few have been rolled") == 2
    assert "That is" not in text
    text = stats(with_record({"": [20, 0]}, (500, 1, 1, 1, 1, 1)), solutions)
    assert text.count("That is unusual") == 3
    assert "Expected 84.2 84.2" in text


def test_games_of_skill_are_not_judged_as_luck(solutions):
    text = stats(with_record({"": [6, 18], "wild=1": [0, 100]}), solutions)
    assert "You won 6 of 24 games; the odds predicted 5.7. That is ordinary luck." in text
    assert "Games with choices in them are left out" in text


def test_no_verdict_rests_on_an_estimate_that_has_not_settled():
    tab = Tab(with_record({"players=6": [162, 838]}), "lcr")
    effects, seen = tab.send("Open", "stats"), []
    while ["AwaitIdle"] in effects:
        tab.send("Sync")
        seen.append(tab.text("dialog").partition("Wins and the odds ")[2][:21])
        effects = tab.send("Idle")
    assert set(seen) == {"Working out the odds…"}
    assert tab.text("dialog").count("That is ordinary luck.") == 3


def test_a_verdict_allows_for_three_tests():
    assert verdict(0.02) == "That is ordinary luck."
    assert verdict(0.01) == "That is a run of luck, as fair dice have now and then."
    assert verdict(0.0005) == verdict(0.01)
    assert verdict(0.0003) == "That is unusual: fair dice do this under 1 time in 1,000."


def test_few_fair_players_are_ever_alarmed_though_they_keep_looking():
    random, alarmed = Random(1), 0
    for _ in range(300):
        wins, dice, said = 0, ([0] * 6, [0] * 6), set()
        for games in range(1, 201):
            wins += random.random() < 0.162
            for counts in dice:
                for face in random.choices(range(6), k=12):
                    counts[face] += 1
            if games in (20, 25, 30, 40, 50, 70, 100, 140, 200):
                estimate = luck.Played(games, random.gauss(0.162, 0.005), 0.01)
                chances = luck.wins_luck(wins, [estimate]), *map(luck.faces_luck, dice)
                said |= {verdict(chance).split()[2] for chance in chances}
        alarmed += "unusual:" in said
    assert alarmed <= 15


@pytest.mark.parametrize("query", ["mode=cpu", "mode=device"])
@pytest.mark.parametrize("shared", [True, False], ids=["one save", "one link"])
def test_a_game_finished_on_two_devices_is_one_result(query, shared):
    address = f"lcr/?{query}&seed=7"
    phone = Tab(Store(), address).play(2)
    tablet = Tab(Store(), "lcr").import_file(phone.export()) if shared else Tab(Store(), address)
    files = [tab.finish().export() for tab in (phone, tablet)]
    for tab, file in zip((tablet, phone), files, strict=True):
        tab.import_file(file).import_file(file)
        assert tab.record.games + len(tab.evening.wins) == 1
        assert "score" not in tab.toasts[-2]
