import pytest

from support.games import seed_where
from support.tab import Store, Tab
from support.tables import DOT, C, tapped_in


@pytest.mark.parametrize(
    ("query", "faces", "why"),
    [("", (C, C), "Bo ran out of chips."), ("dotout=1", (C, C, DOT), "not one passed: a dot out!")],
)
def test_the_overlay_has_the_story_the_chart_and_the_scoreboard_and_folds_the_rest(
    query, faces, why
):
    tab = tapped_in(query, *faces)
    tab.tick()
    assert tab.text("dialog").startswith(
        "Cy wins! Cy never ran out of chips. The prize: 2 chips from the center. "
        "Who was likely to win Working out the odds… "
        "This evening Cy : 1 win Ann : 0 wins Bo : 0 wins "
        "Play again Bo starts Now play Centennial"
    )
    assert tab.find("dialog", "[aria-label=Share]")
    assert why not in tab.text("dialog")
    assert why in tab.unfold().text("dialog")


@pytest.mark.parametrize("winner", [1, 2])
def test_the_chart_names_your_line_whoever_won(winner, solutions):
    seed = seed_where("lcr", lambda match: match.winner == winner)
    tab = Tab(Store(), f"lcr/?seed={seed}").finish().unfold().work(solutions)
    assert tab.values("dialog", ".yours[d]", "data-seat") == ["1"]
    assert tab.values("dialog", ".named") == ["You"]


def test_a_finished_tables_big_button_plays_again_but_only_after_the_result():
    tab = tapped_in("", C, C)
    assert tab.values("controls", "#roll[aria-disabled=true]") == ["Play again"]
    tab.tick()
    tab.send("Close")
    assert not tab.find("controls", "#roll[aria-disabled]")
    assert (tab.press("Play again", "controls").match.turns, tab.match.seat) == (0, 2)
