import re

import pytest

from games.centennial.racers import need
from support.games import seed_where
from support.tab import Store, Tab
from threedice.games.centennial.reading import COURSE


def percents(tab):
    return [int(found) for found in re.findall(r"(\d+)% to win", tab.text("table"))]


def test_the_end_has_how_far_each_loser_got():
    tab = Tab(Store(), "centennial/?seed=123").finish()
    assert "Steps still to go CPU 1 7" in tab.unfold().text("dialog")


@pytest.mark.parametrize(
    ("steps", "told"),
    [(22, "Only 1 step to go."), (15, "You made it to the top."), (10, "You climbed up to 10.")],
)
def test_the_end_is_kind_to_whoever_lost(steps, told):
    seed = seed_where("centennial", lambda match: match.position["steps"][0] == steps)
    text = Tab(Store(), f"centennial/?seed={seed}").finish().text("dialog")
    assert text.startswith("CPU 1 wins!") and f"Well played! {told}" in text
    assert "Lost" not in text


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
    assert [need(steps, COURSE) for steps in (10, 11, 12, 22)] == ["11 ↑", "12 ↑", "11 ↓", "1 ↓"]
