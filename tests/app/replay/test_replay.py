import pytest

from support.games import after
from support.tab import Store, Tab
from threedice import ThreeDiceError, start
from threedice.games import GAMES
from threedice.replays import read_replay, write_replay

LCR = GAMES["lcr"]
MATCH = after(start("lcr", 123), 9)


def test_every_cut_and_every_changed_letter_of_a_replay_is_noticed():
    word = write_replay(MATCH)
    assert read_replay(LCR, word.upper()) == (MATCH, "")
    cuts = [word[:end] for end in range(len(word))]
    changes = [word[:i] + "ab"[word[i] == "a"] + word[i + 1 :] for i in range(len(word))]
    for bad in (*cuts, *changes, word + "a"):
        with pytest.raises(ThreeDiceError, match="cut short or has been altered"):
            read_replay(LCR, bad)


def test_a_replay_of_the_other_game():
    with pytest.raises(ThreeDiceError, match="not a game of Centennial"):
        read_replay(GAMES["centennial"], write_replay(MATCH))


def test_a_replay_says_whose_game_it_was_and_how_to_watch():
    tab = Tab(Store(), "lcr/?mode=device&me=3&seed=123").finish()
    plain, signed = tab.link("replay"), tab.link("replay", "Cy")
    assert "A friend’s game A replay. Press Play to watch" in Tab(Store(), plain).text("table")
    assert "A game that you played" in Tab(tab.store, plain).text("table")
    watching = Tab(Store(), signed)
    assert "Cy ’s game" in watching.text("table")
    assert watching.names[2] == "Cy"
    assert "?mode=device&seed=123#again" in watching.values("controls", "a", "href")


def test_watching_a_replay_stores_nothing():
    store = Store()
    Tab(store, "centennial/?seed=9").play(3)
    before, match = dict(store), after(start("centennial", 123), 4).switch("strict", 1).finish()
    tab = Tab(store, f"centennial/?replay={write_replay(match)}").finish()
    assert tab.match.position == match.position
    assert tab.match.winner == match.winner
    tab.send("Step", -1)
    assert tab.match.turns == match.turns - 1
    assert store == before


def test_a_replay_of_a_kept_game_has_the_names_of_those_who_played_it():
    tab = Tab(Store(), "lcr/?players=3&people=2&seed=1").rename(["Ann", "", "Robot"]).finish()
    tab.go("lcr/?players=3&people=2&seed=1#again").rename(["Di", "Ed"]).finish()
    tab.send("Open", "kept")
    links = tab.values("dialog", "[href^='?replay=']", "href")
    assert [Tab(tab.store, f"lcr/{link}").names for link in links] == [
        ("Di", "Ed", "Robot"),
        ("Ann", "Player 2", "Robot"),
    ]
    friends = Tab(Store(), "lcr/?players=3&people=2&seed=1").finish().link("replay", "Cy")
    assert Tab(tab.store, friends).names == ("Player 1", "Player 2", "CPU 1")


def test_a_replays_speed_is_not_stored_and_outlasts_a_look_at_another_tab():
    tab = Tab(Store(), f"lcr/?replay={write_replay(MATCH)}").menu("Fast")
    tab.send("Sync")
    assert (tab.model.preferences["speed"], tab.store) == ("fast", {})
