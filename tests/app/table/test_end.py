import pytest

from support.tab import Store, Tab

DOT, L, C = 2, 4, 5


def tapped_in(query, *faces):
    tab = Tab(Store(), f"lcr/?players=3&mode=device&dice=own&chips=1&{query}")
    tab.rename(["Ann", "Bo", "Cy"])
    for face in faces:
        tab.send("TapFace", face)
    return tab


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
