import pytest

from support.tab import SITE, Store, Tab
from support.tables import ALONE
from threedice import start


@pytest.fixture
def ann():
    return Tab(Store(), ALONE).read()


@pytest.mark.parametrize("game", ["centennial/?players=3&", "lcr/?players=3&"])
def test_three_phones_play_one_game_from_three_chairs(game):
    ann = Tab(Store(), f"{game}seed=123")
    link = ann.link("seat")
    assert link == f"{SITE}{game}mode=device&me=2&seed=123"
    assert "You are seat 2. I am seat 1." in ann.message
    assert "phones are not connected: they share the dice" in ann.text("dialog")
    ann.send("Close")
    bo, cy = Tab(Store(), link), Tab(Store(), link).play(1)
    assert "You are seat 2." in cy.text("table")
    cy.press("Pick another", "table").press("Seat 3", "dialog")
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
        assert tab.record.games == len(tab.evening.wins) == 0
        tab.press("Play again", "dialog")
    assert len({(tab.match.seed, tab.match.settings["first"]) for tab in (ann, bo, cy)}) == 1
    assert ann.match.seed != "123"
    assert ann.toasts == []
    ann.send("NewGame")
    assert ann.toasts == ["Your friends need a link to this new game: see Share."]


def test_no_seat_is_sent_until_the_sender_has_their_own():
    host = Tab(Store(), "lcr/?seed=123")
    host.send("Open", "seat")
    assert "me=2" not in host.screen["dialog"]
    assert host.link("seat").partition("?")[2].replace("me=2", "me=1") == host.query
    assert host.press("QR code", "dialog").find("dialog", ".qr")


def test_a_look_at_share_leaves_the_computers_in_their_seats():
    tab = Tab(Store(), "lcr/?seed=123")
    tab.send("Open", "share")
    tab.press("A phone each", "dialog").send("Close")
    assert tab.query == "seed=123"


@pytest.mark.parametrize("chairs", ["", "3", "32"])
@pytest.mark.parametrize("games", [0, 1, 2])
def test_a_seat_link_opened_again_leads_to_where_its_friend_is_now(chairs, games):
    link = "lcr/?players=3&mode=device&me=2&seed=123"
    tab = Tab(Store(), link)
    for chair in chairs:
        tab.play(3).send("TakeSeat", int(chair))
    for _ in range(games):
        tab.finish().press("Play again", "dialog")
    for match in (tab.match, tab.finish().match) if games else (tab.play(2).match,):
        Tab(tab.store, "lcr/?seed=another").play(1)
        again = Tab(tab.store, link).match
        assert again.seed == match.seed
        assert again.settings == match.settings
    assert again == match


def test_a_phone_that_has_rolled_keeps_its_seat_whichever_seat_a_link_names():
    host, link = Tab(Store(), "lcr/?mode=device&me=1&seed=123"), "lcr/?mode=device&me=2&seed=123"
    assert Tab(Store(host.store), link).match.seating.you == 2
    assert Tab(host.play(2).store, link).match == host.match


def test_in_a_seat_game_only_ones_own_name_is_from_this_device():
    store = Tab(Store(), "lcr/?mode=device").rename(["Ann", "Bo", "Cy"]).store
    tab = Tab(store, "lcr/?players=4&people=3&me=2&seed=1")
    assert tab.names == ("Player 1", "Ann", "Player 3", "CPU 1")
    tab.send("Open", "players")
    tab.send("Rename", 2, "Anna")
    tab.send("Close")
    assert tab.names == ("Player 1", "Anna", "Player 3", "CPU 1")
    assert Tab(store, "lcr/?mode=device").names[:3] == ("Anna", "Bo", "Cy")
    assert tab.link("seat").endswith("?people=3&me=3&seed=1")
    assert tab.link("dice").endswith("?people=3&seed=1")


def test_a_seat_is_given_up_for_a_rule_with_choices_and_no_rule_is_switched():
    tab = Tab(Store(), "centennial/?mode=device&me=1&seed=1")
    tab.send("Set", "strict", "1")
    assert tab.query == "mode=device&me=1&seed=1"
    tab.send("Open", "menu")
    assert tab.find("dialog", "#set-strict[disabled]")
    tab.send("Set", "manual", "1")
    assert tab.query == "mode=device&manual=1&seed=1"
    assert len(tab.toasts) == 1


@pytest.mark.parametrize(("mode", "query"), [("Vs computers", ""), ("This device", "mode=device&")])
def test_the_way_back_to_one_phone(mode, query):
    tab = Tab(Store(), "lcr/?mode=device&me=1&seed=1").play(2)
    tab.menu("Who’s playing").press(mode, "dialog")
    assert tab.query == f"{query}seed={tab.match.seed}"
    assert tab.toasts == ["That starts a new game. The unfinished one is kept."]


def test_a_seat_has_the_rule_that_was_switched_before_the_person_rolled():
    tab = Tab(Store(), "centennial/?first=2&seed=1").play(1)
    tab.send("Set", "strict", "1")
    assert tab.link("seat").endswith("me=2&first=2&strict=1&seed=1")
    assert tab.query.endswith("me=1&first=2&strict=1&seed=1")


def test_a_game_under_way_is_kept_when_seats_are_offered():
    tab = Tab(Store(), "lcr/?seed=1").play(4)
    tab.send("Open", "seat")
    tab.press("Start a game for several phones", "dialog")
    assert tab.kept == [("1", 4)]
    assert tab.link("seat").endswith(f"me=2&seed={tab.match.seed}") and tab.match.seed != "1"


def test_not_together_offers_a_seat_and_only_where_there_can_be_one():
    tab = Tab(Store(), "lcr/?mode=device&seed=1#who").press("Not together?", "dialog")
    tab.press("Start a game for several phones", "dialog")
    assert "You are seat 2" in tab.message
    for query in "lcr/?wild=1", "centennial/?manual=1", "lcr/?dice=own":
        assert "Not together?" not in Tab(Store(), f"{query}&mode=device#who").text("dialog")
