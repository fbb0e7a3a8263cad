import re

import pytest

from support.games import after
from support.tab import Store, Tab, stocked
from threedice import start
from threedice.replays import write_replay


def test_a_link_never_costs_a_game():
    store = Store()
    first = Tab(store, "lcr/?seed=123").play(5).match
    other = Tab(store, "lcr/?seed=pizza")
    assert "Back to your unfinished game" in other.text("table")
    assert "The last one holding chips wins" in other.text("table")
    other.play(1)
    assert Tab(store, "lcr/?seed=123").match == first
    assert Tab(store, "lcr").match == first


def test_games_that_nobody_has_moved_in_take_no_room():
    store = Store()
    for seed in range(30):
        Tab(store, f"lcr/?players=3&chips=1&seed={seed}").finish()
        Tab(store, f"lcr/?seed=unfinished{seed}").play(1)
        tab = Tab(store, f"lcr/?first=2&seed=computers{seed}").play(3)
    assert len(store.under("game:")) == 54
    assert len(tab.kept) == 50
    assert tab.notices == []
    assert tab.reload().match == tab.match


def test_the_page_says_when_an_unfinished_game_has_to_go():
    store = stocked([after(start("lcr", n), 2 if n == 7 else 3) for n in range(100)])
    tab = Tab(store, "lcr/?first=2&seed=new").play(3)
    assert len(tab.kept) == 100
    assert tab.notices == []
    assert {"7", "new"} & {seed for seed, _ in tab.play(1).kept} == {"new"}
    assert len(tab.notices) == 1
    assert "the one with the fewest moves (2 turns) has been removed" in tab.notices[0]


def test_same_dice_again_keeps_the_last_try():
    tab = Tab(Store(), "lcr/?seed=123").play(4).press("Same dice again", "panels").reload()
    assert "Back to your unfinished game" in tab.text("table")
    assert tab.play(1).reload().kept == [("123", 1), ("123", 4)]
    assert tab.reload().match.turns == 1


def test_a_game_that_nobody_has_moved_in_stays_on_its_table():
    store = Store()
    tab = Tab(store, "lcr/?mode=device&seed=x").finish().press("Play again", "dialog").play(2)
    match = tab.press("Same dice again", "panels").match
    other = Tab(store, "lcr/?seed=other")
    for _ in range(9):
        other.menu("New game")
    tab.send("Sync")
    assert tab.match == tab.reload().match == match
    assert tab.reload().menu("New game").match.seat == 1


def test_a_tab_whose_unbegun_game_made_room_plays_on():
    store = Store()
    tab = Tab(store, "lcr/?seed=idle")
    for seed in range(9):
        Tab(store, f"lcr/?seed={seed}")
    assert tab.play(1).kept == [("idle", 1)]
    assert tab.toasts == []


def test_the_way_back_stays_until_the_player_moves():
    store = Store()
    left = Tab(store, "lcr/?seed=123").play(5).match
    tab = Tab(store, "lcr/?first=2&seed=new").play(3)
    assert "Last Throw CPU 3" in tab.text("panels")
    assert "Back to your unfinished game" in tab.reload().text("table")
    again = Tab(Store(store), f"lcr/?{tab.query}")
    assert again.press("Back to your unfinished game", "table").match == left
    assert "unfinished" not in tab.play(1).text("table")


def test_the_way_back_is_to_the_game_just_left():
    store = Store()
    for seed in ("old", "new"):
        Tab(store, f"lcr/?seed={seed}").play(1)
    tab = Tab(store, "lcr/?seed=old").menu("New game").menu("New game")
    assert tab.press("Back to your unfinished game", "table").match.seed == "old"


@pytest.fixture
def listing():
    store = Store()
    Tab(store, "lcr/?seed=done").finish()
    Tab(store, "lcr/?wild=1&mode=device&seed=half").play(1)
    return Tab(store, "lcr/?seed=now").play(2).menu("Kept games")


def test_the_list_continues_a_game(listing):
    assert re.fullmatch(
        "Kept games Tap one to go on You, CPU 1, CPU 2 and CPU 3 .* after 2 turns On the table now "
        "Player 1, Player 2, Player 3 and Player 4 .* after 1 turn just now · Wild "
        r"Tap one to watch it again You, CPU 1, CPU 2 and CPU 3 (You|CPU \d) won just now",
        listing.text("dialog"),
    )
    second = listing.find("dialog", "[id^=continue-]")[1]
    listing.send("Resume", second.id.removeprefix("continue-"))
    assert listing.query == "mode=device&wild=1&seed=half"
    assert listing.screen["dialog"] == ""


@pytest.mark.parametrize("turns", range(1, 9))
def test_a_row_says_who_leads(turns):
    tab = Tab(Store(), "centennial/?mode=device&seed=123").rename(["Ann", "Bo"]).play(turns)
    ann, bo = tab.match.position["steps"]
    stands = "Ann leads" if ann > bo else "Bo leads" if bo > ann else "Neck and neck"
    assert f"Ann and Bo {stands} after {turns} turn" in tab.menu("Kept games").text("dialog")


def test_a_long_list_comes_ten_at_a_time():
    tab = Tab(stocked([after(start("lcr", n), 2) for n in range(23)]), "lcr").menu("Kept games")
    for rows in 10, 20:
        assert len(tab.find("dialog", "[id^=continue-]")) == rows
        tab.press("Show older games", "dialog")
    assert len(tab.find("dialog", "[id^=continue-]")) == 23
    assert "older" not in tab.text("dialog")


def test_the_list_says_when_each_game_was_played():
    store = stocked([start("lcr", 1).roll()])
    store.clock = lambda: 3 * 86_400 + 5
    assert "3 days ago" in Tab(store, "lcr/?seed=2").menu("Kept games").text("dialog")


def test_a_game_is_removed_and_can_be_put_back(listing):
    everything = listing.kept
    assert [seed for seed, _ in listing.press("Remove", "dialog").reload().kept] == ["done", "now"]
    assert listing.press("Put back", "dialog").reload().kept == everything
    listing.press("Remove", "dialog").press("Remove", "dialog").send("Close")
    assert "Put back" not in listing.menu("Kept games").text("dialog")
    assert listing.kept == [("now", 2)]
    assert listing.record.games == 1


@pytest.mark.parametrize("away", ["Continue", "reload"])
def test_a_removed_game_can_be_put_back_until_the_list_is_closed(away):
    store = Store()
    for seed in "abc":
        tab = Tab(store, f"lcr/?seed={seed}").play(1)
    everything = tab.kept
    tab.menu("Kept games").press("Remove", "dialog")
    if away == "Continue":
        tab.press("On the table now", "dialog")
    tab = tab.reload().menu("Kept games")
    assert len(tab.kept) == 2
    assert tab.press("Put back", "dialog").kept == everything
    tab.press("Remove", "dialog").send("Close")
    assert "Put back" not in tab.reload().menu("Kept games").text("dialog")
    assert len(store.under("game:")) + len(store.under("removed:")) == 2


def test_a_game_that_is_removed_to_make_room_takes_none(listing):
    listing.store.full = True
    listing.press("Remove", "dialog")
    assert listing.store.under("removed:") == {}
    assert listing.standing == []
    assert "Put back" in listing.text("dialog")


def test_the_game_on_the_table_is_not_removed(listing):
    listing.send("Remove", listing.screen["address"][1])
    assert ("now", 2) in listing.kept


def test_a_game_removed_in_one_tab_is_not_saved_again_by_another():
    store = Store()
    playing, other = Tab(store, "lcr/?players=5&seed=1").play(1), Tab(store, "lcr/?seed=2")
    other.menu("Kept games").press("Remove", "dialog")
    playing.tick()
    assert playing.kept == []
    assert playing.match.turns == 0
    assert playing.match.players == 5
    assert playing.toasts == ["That game was removed in another tab."]


def test_a_game_that_has_gone_cannot_be_gone_back_to():
    store = Store()
    Tab(store, "lcr/?seed=1").play(1)
    tab = Tab(store, "lcr/?seed=2")
    Tab(store, "lcr/?seed=2").menu("Kept games").press("Remove", "dialog")
    assert tab.press("Back to your unfinished game", "table").notices == [
        "That game is no longer kept."
    ]


@pytest.mark.parametrize("turns", [4, start("lcr", 123).finish().turns])
def test_try_it_in_a_replay_starts_the_game_over(turns):
    store = Store()
    played = Tab(store, "lcr/?seed=123").play(turns).match
    replay = Tab(store, f"lcr/?replay={write_replay(played)}")
    tab = Tab(store, "lcr/" + replay.values("controls", "[href]", "href")[0])
    assert tab.match == start("lcr", 123)
    assert tab.query == "seed=123"
    assert tab.kept == [("123", turns)]


def test_put_back_brings_the_moves_made_since_the_list_was_drawn(listing):
    Tab(listing.store, "lcr/?wild=1&mode=device&seed=half").finish()
    everything = listing.kept
    assert listing.press("Remove", "dialog").press("Put back", "dialog").kept == everything


def test_the_open_list_shows_another_tabs_game_and_how_old_each_is():
    tab = Tab(store := Store(), "centennial/?seed=1").menu("Kept games")
    Tab(store, "centennial/?seed=2").play(2)
    now = store.clock()
    for seconds, age in (90, "1 minute ago"), (7300, "2 hours ago"), (270_000, "3 days ago"):
        tab.storage._clock = lambda at=now + seconds: at
        tab.send("Sync")
        assert tab.values("dialog", ".kept small") == [age]
