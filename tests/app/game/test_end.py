import pytest

from support.games import seed_where
from support.tab import Store, Tab
from support.tables import DOT, C, tapped_in


@pytest.mark.parametrize(
    ("query", "faces", "why"),
    [("", (C, C), "Bo ran out of chips."), ("dotout=1", (C, C, DOT), "not one passed: a dot out!")],
)
def test_the_overlay_says_who_won_then_the_scoreboard_and_folds_the_rest(query, faces, why):
    tab = tapped_in(query, *faces)
    tab.tick()
    assert tab.text("dialog").startswith(
        "Cy wins! The prize: 2 chips from the centre. Well played, everyone! "
        "This evening Cy : 1 win Play again Bo starts Ways to play"
    )
    assert tab.find("dialog", ".last [aria-label=Share]")
    assert why not in tab.text("dialog")
    assert why in tab.unfold().text("dialog")


@pytest.mark.parametrize("winner", [1, 2])
def test_the_chart_names_your_line_whoever_won(winner, solutions):
    seed = seed_where("lcr", lambda match: match.winner == winner)
    tab = Tab(Store(), f"lcr/?seed={seed}").finish().unfold().work(solutions)
    assert tab.values("dialog", ".yours[d]", "data-seat") == ["1"]
    assert tab.values("dialog", ".named") == ["You"]
