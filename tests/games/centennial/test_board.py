import re

from games.centennial.racers import need
from support.tab import Store, Tab


def percents(tab):
    return [int(found) for found in re.findall(r"(\d+)% to win", tab.text("table"))]


def test_the_end_says_what_each_loser_needed():
    text = Tab(Store(), "centennial/?seed=123").finish().text("dialog")
    assert "CPU 1 still needed 7 ↓." in text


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
        shown = " ".join([*map(tab.text, ("caption", "table", "controls", "panels")), tab.said[-1]])
        screens.append(shown.replace(f"5, 6, {faces[2]}", "FACES"))
        tab.send("Choose", "done")
        assert percents(tab) == [48, 52]
    assert screens[0] == screens[1]
    assert "Player 2, can you steal 1? Tap the dice." in screens[0]


def test_the_arrow_turns_after_the_peak():
    assert [need(steps, 23) for steps in (10, 11, 12, 22)] == ["11 ↑", "12 ↑", "11 ↓", "1 ↓"]
