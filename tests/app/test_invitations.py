"""From one device to another: a challenge and its answer, a seat, a replay, and Share itself."""

import re

import pytest

from app.store.standings import read_standings
from support.tab import SITE, Store, Tab
from threedice import start

ALONE = "centennial/?players=1&manual=1&seed=123"


def scores(tab):
    return list(read_standings(tab.documents)[1].scores().values())


def ghost(tab):
    return int(re.search(r'data-rival-steps="(\d+)"', tab.screen["table"])[1])


def leading(tab):
    tab.send("Open", "share")
    return re.search('aria-pressed="true" id="tab-(.*?)"', tab.screen["dialog"])[1]


@pytest.fixture
def ann():
    return Tab(Store(), ALONE).read()


def test_a_challenge_from_the_first_tap_to_the_answer(ann):
    bo = Tab(Store(), ann.link("challenge", "Ann"))
    assert ann.message.startswith("From Ann: I finished Centennial in 26 throws and 0:52.")
    assert "Ann challenges you! To beat: 26 throws , in 0:52" in bo.text("table")
    assert "Tap a die, or dice that add up" in bo.text("table")
    assert bo.query == "players=1&manual=1&seed=123"
    bo = bo.read(throws=3).reload().read(overlook={6})
    n = bo.match.turns
    assert f"Ann wins! Par 26 Throws Time Hints You {n} " in bo.text("dialog")
    assert "The race was won on throw 6, where you overlooked:" in bo.text("dialog")
    assert "Running score: You 0, Ann 1" in bo.text("dialog")
    answer = bo.link("answer", "Bo")
    assert bo.message.startswith(f"From Bo: You won your Centennial challenge: I took {n} throws")
    for _ in range(2):
        seen = Tab(ann.store, answer).text("dialog")
        assert "You win!" in seen and "throw 6, where Bo overlooked:" in seen
        assert "Running score: You 1, Bo 0" in seen
    assert "Running score: You 0, Ann 1" in Tab(bo.store, answer).text("dialog")
    assert (scores(ann), scores(bo)) == ([("Bo", 1, 0, 0)], [("Ann", 0, 1, 0)])


def test_the_running_score_is_kept_for_each_friend_over_new_challenges(ann):
    bo = Tab(Store(), link := ann.link("challenge", "Ann")).read(seconds=1)
    assert "You win!" in bo.text("dialog") and "the clock decided it, by 0:26" in bo.text("dialog")
    Tab(ann.store, bo.link("answer", "Bo"))
    Tab(ann.store, Tab(Store(), link).read().link("answer"))
    bo.send("Open", "end")
    back = bo.press("New challenge", "dialog").read().link("challenge", "BO")
    ann = Tab(ann.store, back).read(seconds=1)
    assert "Running score: You 1, BO 1" in ann.text("dialog")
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
    assert bo.screen["table"].count('data-testid="seat"') == 1


def test_a_second_try_is_practice_and_the_link_leads_back_to_the_first(ann):
    bo = Tab(Store(), link := ann.link("challenge", "Ann")).read(overlook={6})
    first = bo.match
    bo.documents._clock = lambda: 5  # set back, so that the second try looks the older
    bo.send("SameDiceAgain")
    assert "this is practice" in bo.text("table")
    assert "Send the answer" not in bo.read(seconds=1).text("dialog")
    assert (scores(bo), "answer=" in bo.link("answer")) == ([("Ann", 0, 1, 0)], False)
    assert Tab(bo.store, link).match == first


def test_an_answer_counts_only_where_its_challenge_was_made(ann):
    answer = Tab(Store(), ann.link("challenge", "Ann")).read(seconds=3).link("answer", "Bo")
    aunt = Tab(store := Store(), answer)
    assert ("Ann wins!" in aunt.text("dialog"), "Running" in aunt.text("dialog"), store) == (
        True,
        False,
        {},
    )
    aunt.press("Watch the race", "dialog").tick()
    assert (aunt.model.dialog, aunt.match.turns) == ("", 1)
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


def test_a_challenge_on_todays_dice_is_the_daily_too():
    bo = Tab(Store(), Tab(Store(), "centennial/#daily").read().link("challenge")).read()
    assert "This game is your daily too" in bo.text("dialog")
    assert len(read_standings(bo.documents)[0].results) == 1


def test_a_daily_that_is_done_answers_each_friends_challenge_on_its_dice():
    ann, bo, cy = (Tab(Store(), "centennial/#daily").read(o) for o in ((), {20}, {1, 2, 3}))
    links = {name: tab.link("challenge", name) for name, tab in (("Ann", ann), ("Cy", cy))}
    for name in "Ann", "Cy", "Ann":
        seen = Tab(bo.store, links[name])
        assert (seen.match, seen.model.rival.name) == (bo.match, name)
    assert "Ann wins!" in seen.text("dialog")
    assert scores(seen) == [("Cy", 1, 0, 0), ("Ann", 0, 1, 0)]
    for link in seen.link("answer", "Bo"), seen.link("challenge"):  # the same race twice
        assert scores(Tab(ann.store, link)) == [("Bo", 1, 0, 0)]


def test_another_friends_answer_neither_counts_nor_shows_a_running_score(ann):
    bo, cy = (Tab(Store(), ann.link("challenge", "Ann")).read() for _ in "ab")
    assert "Running score" not in Tab(bo.store, cy.link("answer", "Cy")).text("dialog")
    assert scores(bo) == [("Ann", 0, 0, 1)]


def test_the_receiver_has_the_senders_rules_at_every_throw():
    ann = Tab(Store(), ALONE).read(throws=7)
    ann.send("Set", "strict", "1")
    bo = Tab(Store(), ann.read().link("challenge"))
    bo.send("Set", "strict", "1")
    assert bo.read().match.result() == ann.match.result()
    assert ann.match.turns > 26 and "dead heat" in bo.text("dialog")


def test_a_name_is_in_a_link_only_if_it_was_typed_for_it():
    ann = Tab(Store(), ALONE).rename(["Ann"]).read()
    assert "A friend challenges you!" in Tab(Store(), ann.link("challenge")).text("table")
    assert "Ann challenges" in Tab(Store(), ann.press("Ann", "dialog").link("challenge")).text(
        "table"
    )
    ann.send("NewGame")
    assert Tab(Store(), ann.read().link("challenge")).model.rival.name == ""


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
    assert (bo.match.seed, bo.match.turns) == ("mine", 2)


@pytest.mark.parametrize("game", ["centennial/?players=3&", "lcr/?players=3&"])
def test_three_phones_play_one_game_from_three_chairs(game):
    ann = Tab(Store(), f"{game}seed=123")
    link = ann.link("share")
    assert link == f"{SITE}{game}mode=device&me=2&seed=123"
    assert "You are seat 2. I am seat 1." in ann.message
    assert "phones are not connected: they share the dice" in ann.text("dialog")
    ann.press("Copy link", "dialog").send("Close")
    bo, cy = Tab(Store(), link), Tab(Store(), link).play(1)
    assert "You are seat 2." in cy.text("table")
    cy.press("Pick another", "table").press("3", "dialog")
    for seat, tab in enumerate((ann, bo, cy), 1):
        assert tab.query == f"players=3&mode=device&me={seat}&seed=123"
        while not tab.match.winner:
            if tab.timer:
                assert tab.match.seat != seat or not tab.match.state.dice
                tab.tick()
            else:
                assert tab.match.seat == seat
                tab.send("Roll")
        assert tab.match.result() == start(tab.page, 123, players=3).finish().result()
        tab.tick()
        assert tab.text("dialog").startswith("You win!") == (tab.match.winner == seat)
        assert tab.record.games == len(tab.documents.evening().wins) == 0
        tab.press("Play again", "dialog")
    assert len({(tab.match.seed, tab.match.settings["first"]) for tab in (ann, bo, cy)}) == 1
    assert (ann.match.seed != "123", ann.toasts) == (True, [])
    ann.send("NewGame")
    assert ann.toasts == ["Your friends need a link to this new game: see Share."]


@pytest.mark.parametrize("way", ["Show the QR code", "Share…", "Copy message", "Copy link"])
def test_whoever_sends_a_seat_in_any_way_has_their_own(way):
    host = Tab(Store(), "lcr/?seed=123")
    link = host.link("share")
    assert 'class="qr' not in host.screen["dialog"]
    assert 'class="qr' in host.press(way, "dialog").screen["dialog"]
    host.send("Close")
    assert host.query == link.partition("?")[2].replace("me=2", "me=1")


def test_a_look_at_share_leaves_the_computers_in_their_seats():
    tab = Tab(Store(), "lcr/?seed=123")
    tab.link("share")
    tab.send("Close")
    assert tab.query == "seed=123"


@pytest.mark.parametrize("chairs", ["", "3", "32"])
@pytest.mark.parametrize("games", [0, 1, 2])
def test_a_seat_link_opened_again_leads_to_where_its_friend_is_now(chairs, games):
    link = "lcr/?players=3&mode=device&me=2&seed=123"
    tab = Tab(Store(), link)
    for chair in chairs:
        tab.play(3).send("TakeSeat", int(chair), True)
    for _ in range(games):
        tab.finish().press("Play again", "dialog")
    for match in (tab.match, tab.finish().match) if games else (tab.play(2).match,):
        Tab(tab.store, "lcr/?seed=another").play(1)
        again = Tab(tab.store, link).match
        assert (again.seed, again.settings) == (match.seed, match.settings)
    assert again == match


def test_a_phone_that_has_rolled_keeps_its_seat_whichever_seat_a_link_names():
    host, link = Tab(Store(), "lcr/?mode=device&me=1&seed=123"), "lcr/?mode=device&me=2&seed=123"
    assert Tab(Store(host.store), link).match.seating.you == 2
    assert Tab(host.play(2).store, link).match == host.match


def test_the_lesson_waits_until_the_person_has_rolled():
    tab = Tab(Store(), "lcr/?mode=device&me=3&seed=123").play(2)
    assert "Pass a chip left" in tab.text("table")
    assert "Pass a chip left" not in tab.play(1).text("table")


def test_in_a_seat_game_only_ones_own_name_is_from_this_device():
    store = Tab(Store(), "lcr/?mode=device").rename(["Ann", "Bo", "Cy"]).store
    tab = Tab(store, "lcr/?players=4&people=3&me=2&seed=1")
    assert tab.names == ("Player 1", "Ann", "Player 3", "CPU 1")
    tab.send("OpenName", 2)
    tab.send("Rename", 2, "Anna")
    tab.send("Close")
    assert tab.names == ("Player 1", "Anna", "Player 3", "CPU 1")
    assert Tab(store, "lcr/?mode=device").names[:3] == ("Anna", "Bo", "Cy")
    assert tab.link("seat").endswith("?people=3&me=3&seed=1")
    assert tab.link("dice").endswith("?people=3&seed=1")


def test_a_seat_is_given_up_for_a_rule_with_choices_and_no_rule_is_switched():
    tab = Tab(Store(), "centennial/?mode=device&me=1&seed=1")
    tab.send("Set", "strict", "1")
    assert (tab.query, "disabled" in tab.screen["panels"]) == ("mode=device&me=1&seed=1", True)
    tab.send("Set", "manual", "1")
    assert (tab.query, len(tab.toasts)) == ("mode=device&manual=1&seed=1", 1)


@pytest.mark.parametrize(("mode", "query"), [("Vs computers", ""), ("This device", "mode=device&")])
def test_the_way_back_to_one_phone(mode, query):
    tab = Tab(Store(), "lcr/?mode=device&me=1&seed=1").play(2)
    tab.press("Who’s playing", "table").press(mode, "dialog")
    assert tab.query == f"{query}seed={tab.match.seed}"
    assert tab.toasts == ["That starts a new game. The unfinished one is kept."]


def test_a_seat_has_the_rule_that_was_switched_before_the_person_rolled():
    tab = Tab(Store(), "centennial/?first=2&seed=1").play(1)
    tab.send("Set", "strict", "1")
    assert tab.link("seat").endswith("me=2&first=2&strict=1&seed=1")
    assert tab.press("Copy link", "dialog").query.endswith("me=1&first=2&strict=1&seed=1")


def test_a_game_under_way_is_kept_when_seats_are_offered():
    tab = Tab(Store(), "lcr/?seed=1").play(4)
    tab.send("Open", "seat")
    tab.press("Start a game for several phones", "dialog")
    assert tab.kept == [("1", 4)]
    assert tab.link("seat").endswith(f"me=2&seed={tab.match.seed}") and tab.match.seed != "1"


def test_share_leads_with_what_fits_the_moment(ann):
    assert leading(Tab(Store(), "lcr/?seed=1")) == "seat"
    assert leading(Tab(Store(), "lcr/?seed=1").play(1)) == "dice"
    assert leading(Tab(Store(), "lcr/?wild=1")) == leading(Tab(Store(), ALONE)) == "dice"
    assert leading(Tab(Store(), "lcr/?seed=1").finish()) == "replay"
    assert leading(Tab(Store(), "centennial/#daily").read()) == "result"
    assert leading(ann) == "challenge"
    assert leading(Tab(Store(), ann.link("challenge")).read()) == "answer"


def test_a_replay_says_whose_game_it_was_and_how_to_watch():
    tab = Tab(Store(), "lcr/?mode=device&me=3&seed=123").finish()
    plain, signed = tab.link("replay"), tab.link("replay", "Cy")
    assert "A friend’s game A replay. Press Play to watch" in Tab(Store(), plain).text("table")
    assert "A game that you played" in Tab(tab.store, plain).text("table")
    watching = Tab(Store(), signed)
    assert ("Cy ’s game" in watching.text("table"), watching.names[2]) == (True, "Cy")
    assert 'href="?mode=device&amp;seed=123#again"' in watching.screen["controls"]
