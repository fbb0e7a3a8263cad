import json

import pytest

from games.centennial.sounds import sound_of_step
from support.games import vectors
from support.tab import Store, Tab
from threedice import ThreeDiceError, read_throw, start
from threedice.cli import main
from threedice.odds import chances


def test_the_command_plays_it(capsys):
    vector = vectors("hills")[0]
    assert main(["play", "centennial", "--top", "6", "--seed", vector["seed"], "--json"]) == 0
    assert vector["result"].items() <= json.loads(capsys.readouterr().out).items()


def test_the_library_reads_a_throw_over_it_and_starts_only_on_it():
    assert read_throw([5, 6, 5], 5, top=6)["numbers"] == [5, 6, 5]
    assert read_throw([4, 5, 3], -5, top=6)["numbers"] == [5, 4, 3]
    with pytest.raises(ThreeDiceError, match="1 to 6 on the way up, or -5 to -1 on the way down"):
        read_throw([1, 2, 3], 7, top=6)
    with pytest.raises(ThreeDiceError, match="the course has 17 steps, not 18"):
        start("centennial", top=9, steps=[18, 0])
    with pytest.raises(ThreeDiceError, match="top must be 6, 9 or 12, not “7”"):
        start("centennial", top=7)


@pytest.mark.parametrize("top", [6, 9])
def test_the_table_draws_it_tells_of_it_and_has_its_exact_odds(top, solutions):
    tab = Tab(Store(), f"centennial/?top={top}&seed=123")
    tab.send("Prefer", "odds", "1")
    tab.send("Open", "rules")
    stones = tab.values("table", ".stones > *")
    assert stones == [str(top - abs(n)) for n in range(1 - top, top)]
    assert f"from 1 up to {top} and back" in tab.text("dialog")
    assert f"{round(100 * chances(tab.match).win[0])}%" in tab.work(solutions).text("table")
    assert tab.query == f"top={top}&seed=123"


def test_its_top_is_cheered_and_then_the_arrow_points_down():
    tab = Tab(Store(), "centennial/?top=6&dice=own&steal=0")
    for face in 1, 2, 3:
        tab.send("TapFace", face)
    *_, fifth, sixth = tab.match.last.events
    assert sound_of_step(sixth).buzz and not sound_of_step(fifth).buzz
    assert "The top!" in tab.text("table") and "5 ↓" in tab.text("table")
    assert "6 is the top! Now count down: 5, 4, 3" in tab.text("table")
