import pytest

from support.tab import Store, Tab
from threedice import start
from threedice.replays import write_replay


def tips_of(tab):
    """Each tip of a whole game, with the turn that brought it."""
    seen = []
    while not tab.match.winner:
        before = tab.model.tips
        fresh = [tip for tip in tab.play(1).model.tips if tip not in before]
        seen += [(tip.name, tab.match.last) for tip in fresh]
        assert all(tip.text in tab.text("table") and tip.text in tab.said[-1] for tip in fresh)
    return seen


@pytest.mark.parametrize("game", ["centennial", "lcr"])
@pytest.mark.parametrize("message", ["Roll", "Hurry"])
def test_the_lesson_has_three_pictures_and_is_shown_once(game, message):
    tab = Tab(store := Store(), game)
    assert tab.screen["table"].count('class="picture"') == 3
    tab.send(message)
    for each in (tab, Tab(store, f"{game}/?seed=another")):
        assert 'class="lesson"' not in each.screen["table"]
    other = "lcr" if game == "centennial" else "centennial"
    assert 'class="lesson"' in Tab(store, other).screen["table"]


def test_each_rule_is_explained_once_when_it_first_happens():
    firsts = {
        "sum": lambda turn: any(len(took.dice) > 1 for took in turn.events),
        "steal": lambda turn: any(took.steal for took in turn.events),
        "peak": lambda turn: max(turn.after.steps) >= 12,
    }
    turns, store = start("centennial", 123).finish().all_turns(), Store()
    expected = [(name, next(filter(happens, turns))) for name, happens in firsts.items()]
    assert sorted(tips_of(Tab(store, "centennial/?seed=123"))) == sorted(expected)
    assert tips_of(Tab(store, "centennial/?seed=5")) == []
    skip = next(turn for turn in start("lcr", 123).finish().all_turns() if not turn.faces)
    assert tips_of(Tab(store, "lcr/?seed=123")) == [("skip", skip)]


def test_a_tip_stays_until_you_roll_again():
    tab = Tab(Store(), "centennial/?players=4&seed=123")
    while not tab.model.tips:
        tab.play(1)
    while tab.timer:
        tab.tick()
    tip = tab.model.tips[0]
    assert tip.text in tab.text("table")
    assert tip.text not in tab.play(1).text("table")


def test_auto_roll_and_replays_use_no_tip_up():
    store = Store()
    Tab(store, "centennial/?seed=123").finish()
    Tab(store, f"centennial/?replay={write_replay(start('centennial', 1).finish())}").finish()
    assert len(tips_of(Tab(store, "centennial/?seed=5"))) == 3


def test_what_was_taught_travels_with_an_export():
    data = Tab(Store(), "lcr/?seed=1").play(1).export()
    assert "taught:lcr" in Tab(Store(), "lcr").import_file(data).model.preferences


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("centennial/?oneway=1", "take 1, 2, 1+2=3, 4, 1+4=5, 2+4=6 and 1+2+4=7."),
        ("centennial/?strict=1&manual=1", "take 1 and 2."),
        ("lcr/?chips=1", "You roll L, R, C"),
    ],
)
def test_the_rules_open_with_a_pictured_throw(address, said):
    tab = Tab(Store(), address)
    tab.send("Open", "rules")
    example = tab.screen["dialog"].partition("<ol")[0]
    assert said in example
    assert example.count('class="die"') > 3


@pytest.mark.parametrize("strict", [0, 1])
def test_the_first_sum_says_whether_a_die_can_count_again(strict):
    tab = Tab(Store(), f"centennial/?strict={strict}&seed=123")
    while not (tips := [tip.text for tip in tab.model.tips if tip.name == "sum"]):
        tab.play(1)
    assert ("can count again" in tips[0]) != bool(strict)


def test_the_end_says_when_a_steal_won_the_race():
    told = set()
    for seed in range(8):
        tab = Tab(Store(), f"centennial/?seed={seed}").finish()
        turn = tab.match.last
        whose = "your" if turn.seat == 1 else "CPU 1’s"
        said = f"Won by a steal from {whose} throw" in tab.text("dialog")
        assert said == (turn.seat != tab.match.winner)
        told.add(said)
    assert told == {True, False}


def test_a_seat_calls_a_steal_a_steal():
    tab = Tab(Store(), "centennial/?seed=abc").play(1)
    assert "1+1=2 steal: 1" in tab.text("table")
