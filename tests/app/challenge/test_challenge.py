"""From one device to another: a challenge and its answer, a seat, a replay, and Share itself."""

import re

import pytest

from support.tab import Store, Tab
from support.tables import ALONE, EARLY_DAILY
from threedice import start


def scores(tab):
    return list(tab.friends.scores().values())


def ghost(tab):
    return int(tab.values("table", "#other-racer", "data-other-racer-steps")[0])


@pytest.fixture
def ann():
    return Tab(Store(), ALONE).read()


def test_a_challenge_from_the_first_tap_to_the_answer(ann):
    bo = Tab(Store(), ann.link("challenge", "Ann"))
    assert ann.message.startswith("From Ann: I finished Centennial in 26 turns and 0:52.")
    assert "Ann challenges you! They took 26 turns and 0:52" in bo.text("table")
    assert bo.query == "players=1&manual=1&seed=123"
    bo = bo.read(throws=3).reload().read(overlook={6})
    n = bo.match.turns
    assert bo.text("dialog").startswith(f"Ann wins! 26 turns against {n}.")
    assert "Well played!" in bo.text("dialog") and not bo.find("dialog", "table")
    assert f"Perfect: 26 Turns Time Hints You {n} " in bo.unfold().text("dialog")
    assert "The race was won in turn 6, where you missed:" in bo.text("dialog")
    assert bo.values("dialog", ".named") == ["You", "Ann"]
    assert "All your races: You 0, Ann 1" in bo.text("dialog")
    answer = bo.link("answer", "Bo")
    assert bo.message.startswith(f"From Bo: You won your Centennial challenge: I took {n} turns")
    for _ in range(2):
        seen = Tab(ann.store, answer).text("dialog")
        assert "You win!" in seen and "turn 6, where Bo missed:" in seen
        assert "All your races: You 1, Bo 0" in seen
    assert "All your races: You 0, Ann 1" in Tab(bo.store, answer).text("dialog")
    assert scores(ann) == [("Bo", 1, 0, 0)]
    assert scores(bo) == [("Ann", 0, 1, 0)]


def test_the_running_score_is_kept_for_each_friend_over_new_challenges(ann):
    bo = Tab(Store(), link := ann.link("challenge", "Ann")).read(seconds=1)
    assert "You win!" in bo.text("dialog") and "the clock decided it, by 0:26" in bo.text("dialog")
    Tab(ann.store, bo.link("answer", "Bo"))
    Tab(ann.store, Tab(Store(), link).read().link("answer"))
    bo.send("Open", "end")
    back = bo.press("New challenge", "dialog").read().link("challenge", "BO")
    ann = Tab(ann.store, back).read(seconds=1)
    assert "All your races: You 1, BO 1" in ann.text("dialog")
    assert scores(ann) == [("BO", 1, 1, 0), ("", 0, 0, 1)]
    moved = Tab(Store(), "lcr").import_file(file := ann.export()).import_file(file)
    assert scores(moved) == scores(ann)


def test_the_marker_moves_throw_by_throw_and_never_ahead_of_the_player(ann):
    steps = [0] + [
        turn["steps"][0] for turn in start("centennial", 123, players=1).finish().result()["log"]
    ]
    bo = Tab(Store(), ann.link("challenge"), still=False)
    for throw in range(1, 30):
        bo.send("Roll")
        in_the_air = ghost(bo)
        assert in_the_air == ghost(bo.rest()) == steps[min(throw - 1, 26)]
    assert "You are 23 steps behind." in bo.said[-1]
    assert len(bo.find("table", "[data-testid=seat]")) == 1


def test_a_second_try_is_practice_and_the_link_leads_back_to_the_first(ann):
    bo = Tab(Store(), link := ann.link("challenge", "Ann")).read(overlook={6})
    first = bo.match
    bo.storage._clock = lambda: 5  # set back, so that the second try looks the older
    bo.send("SameDiceAgain")
    assert "this is practice" in bo.text("table")
    assert "Send the answer" not in bo.read(seconds=1).text("dialog")
    assert scores(bo) == [("Ann", 0, 1, 0)]
    assert "answer=" not in bo.link("answer")
    assert Tab(bo.store, link).match == first


def test_an_answer_counts_only_where_its_challenge_was_made(ann):
    answer = Tab(Store(), ann.link("challenge", "Ann")).read(seconds=3).link("answer", "Bo")
    aunt = Tab(store := Store(), answer)
    assert "Ann wins!" in aunt.text("dialog")
    assert "Running" not in aunt.text("dialog")
    assert store == {}
    aunt.press("Watch the race", "dialog").tick()
    assert aunt.dialog == ""
    assert aunt.match.turns == 1
    for key in ann.store.under("game:"):  # as when twenty later games have taken its place
        del ann.store[key]
    assert scores(Tab(ann.store, answer)) == [("Bo", 1, 0, 0)]


def test_an_answer_opened_on_full_storage_is_counted_when_there_is_room(ann):
    answer = Tab(Store(), ann.link("challenge")).read().link("answer", "Bo")
    ann.store.full = True
    tab = Tab(ann.store, answer)
    ann.store.full = False
    tab.send("Sync")
    assert scores(Tab(ann.store, "lcr")) == [("Bo", 0, 0, 1)]


def test_ones_own_challenge_and_auto_roll_do_not_count(ann):
    own = Tab(ann.store, link := ann.link("challenge", "Ann"))
    assert "made on this device" in own.text("table")
    assert scores(own.read()) == scores(Tab(Store(), link).finish()) == []


def test_a_game_that_is_done_answers_each_friends_challenge_on_its_dice():
    ann, bo, cy = (Tab(Store(), EARLY_DAILY).read(o) for o in ((), {20}, {1, 2, 3}))
    links = {name: tab.link("challenge", name) for name, tab in (("Ann", ann), ("Cy", cy))}
    for name in "Ann", "Cy", "Ann":
        seen = Tab(bo.store, links[name])
        assert seen.match == bo.match
        assert seen.model.other_racer.name == name
    assert "Ann wins!" in seen.text("dialog")
    assert scores(seen) == [("Cy", 1, 0, 0), ("Ann", 0, 1, 0)]
    for link in seen.link("answer", "Bo"), seen.link("challenge"):  # the same race twice
        assert scores(Tab(ann.store, link)) == [("Bo", 1, 0, 0)]


def test_another_friends_answer_neither_counts_nor_shows_a_running_score(ann):
    bo, cy = (Tab(Store(), ann.link("challenge", "Ann")).read() for _ in "ab")
    assert "All your races" not in Tab(bo.store, cy.link("answer", "Cy")).text("dialog")
    assert scores(bo) == [("Ann", 0, 0, 1)]


def test_the_receiver_has_the_senders_rules_at_every_throw():
    ann = Tab(Store(), ALONE).read(throws=7)
    ann.send("Set", "strict", "1")
    bo = Tab(Store(), ann.read().link("challenge"))
    bo.send("Set", "strict", "1")
    assert bo.read().match.result() == ann.match.result()
    assert ann.match.turns > 26 and "a draw" in bo.text("dialog")


@pytest.mark.parametrize("name", ["<img src=x>", '"><b>{name}', "You"])
def test_a_strangers_name_is_text_and_is_never_the_reader(ann, name):
    bo = Tab(Store(), ann.link("challenge", name))
    shown = [bo.screen["table"], bo.read(overlook={6}).screen["dialog"]]
    answer = Tab(ann.store, bo.link("answer", name))
    bo.send("Open", "friends")
    replay = Tab(Store(), ann.link("replay"))
    for html in *shown, bo.screen["dialog"], *answer.screen.values(), *replay.screen.values():
        assert not re.search('<img|"><b>{|You (challenges|wins|rolls)|You’s', str(html))
    assert name.replace("You", "A friend") in bo.text("dialog")


def test_a_cut_challenge_says_so_and_costs_no_game(ann):
    bo = Tab(Store(), "centennial/?seed=mine").play(2)
    bo = Tab(bo.store, ann.link("challenge")[:-4])
    assert bo.notices[0].startswith("This challenge cannot be opened: it is cut short")
    assert bo.match.seed == "mine"
    assert bo.match.turns == 2


def test_only_the_winner_of_a_race_gets_confetti(ann):
    bo = Tab(Store(), ann.link("challenge")).read(seconds=3)
    seen = bo, Tab(ann.store, bo.link("answer"))
    bo.send("Open", "end")
    assert [bool(tab.find("dialog", ".confetti")) for tab in seen] == [False, True]
