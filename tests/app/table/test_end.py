import pytest

from support.tables import DOT, C, tapped_in


@pytest.mark.parametrize(
    ("query", "faces", "told"),
    [
        ("", (C, C), "Cy wins! 2 chips in the centre, 2 turns played. Bo ran out of chips."),
        ("dotout=1", (C, C, DOT), "Cy wins! 2 chips in the centre, 3 turns played. The last chips"),
    ],
)
def test_the_overlay_says_who_won_and_how_then_the_scoreboard_then_what_next(query, faces, told):
    tab = tapped_in(query, *faces)
    tab.tick()
    assert tab.text("dialog").startswith(told)
    assert "This evening Cy : 1 win Play again Bo starts Share" in tab.text("dialog")
