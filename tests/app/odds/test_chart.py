from app.odds.chart import odds_chart
from app.table.model import Chances, OddsOnShow
from support.tab import Store, Tab
from support.tables import DOT, C, tapped_in
from threedice.frozen import replace


def test_the_chart_is_worked_out_only_while_the_result_is_open():
    tab = Tab(Store(), "lcr/?players=10&seed=1").finish()
    assert tab.find("dialog", "#odds-chart") and not tab.find("dialog", "[hidden] #odds-chart")
    assert ["AwaitIdle"] in tab.send("Idle")
    tab.send("Close")
    assert ["AwaitIdle"] not in tab.send("Idle")
    assert tab.model.odds.in_dialog == {}


def chart(chances, settled=True):
    model = tapped_in("", DOT, C, C).model  # Ann wins on turn 3
    by_turn = {turn: Chances((p, 1 - p, 0), 0.08, settled) for turn, p in enumerate(chances)}
    return "".join(odds_chart(replace(model, odds=OddsOnShow(in_dialog=by_turn)), explained=True))


def test_the_last_turn_is_never_the_turning_point():
    assert "Turning point: turn 2, from 30% to 40%." in chart([0.3, 0.3, 0.4, 1])
    assert "Turning point" not in chart([0.3, 0.2, 0.1, 1])


def test_nothing_is_marked_on_a_chart_that_still_moves():
    drawn = chart([0.3, 0.3, 0.4, 1], settled=False)
    assert [words in drawn for words in ("Turning", "Lowest", "±", "curve")] == [0, 0, 0, 1]
