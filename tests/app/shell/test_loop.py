import json

import pytest

from app.shell import drawing
from support.tab import Store, Tab
from threedice import start
from threedice.replays import write_replay


@pytest.fixture
def drawings(monkeypatch):
    models, screen = [], drawing.screen
    monkeypatch.setattr(drawing, "screen", lambda model: models.append(model) or screen(model))
    return models


def test_a_turn_is_drawn_once_even_when_it_changes_the_record(drawings):
    tab = Tab(Store(), "lcr/?seed=123")
    del drawings[:-1]  # of no page, as the device makes itself known
    while not tab.match.winner:
        tab.play(1)
    assert [model.match.turns for model in drawings] == list(range(tab.match.turns + 1))
    assert sum(drawings[-1].won_and_lost[0]) == 1


def test_an_expected_roll_is_worked_out_once_and_only_for_that_message(monkeypatch):
    tab, worked_out, update = Tab(Store(), "lcr/?mode=device&seed=123"), [], drawing.update
    monkeypatch.setattr(drawing, "update", lambda *both: worked_out.append(both) or update(*both))
    tab.send("Expect", ["Roll"])
    tab.send("Roll")
    assert [type(message).__name__ for _model, message in worked_out].count("Roll") == 1
    tab.send("Expect", ["Roll"])
    tab.send("Open", "menu")
    assert (tab.match.turns, tab.dialog) == (1, "menu")


def test_an_expected_roll_is_drawn_ahead_and_nothing_happens_until_it_comes(drawings):
    tab, usual = (Tab(Store(), "lcr/?seed=123", still=False) for _ in range(2))
    model, stored = tab.model, dict(tab.store)
    [(kind, regions)] = tab.send("Expect", ["Roll"])
    assert kind == "Prepare"
    assert tab.model == model
    assert tab.store == stored
    drawings.clear()
    effects = tab.send("Roll")
    assert drawings == []
    assert regions["table"] == tab.screen["table"]
    assert effects == usual.send("Roll")
    assert tab.reload().match.turns == 1


@pytest.mark.parametrize("instead", [["Prefer", "theme", "dark"], ["Rename", 1, "Ann"], ["Roll"]])
def test_what_was_drawn_ahead_is_not_shown_once_something_else_has_happened(instead):
    tab = Tab(Store(), "lcr/?mode=device&seed=123")
    tab.send("Expect", ["Roll"])
    for message in (instead, ["Roll"]):
        tab.send(*message)
        assert tab.screen == json.loads(json.dumps(drawing.screen(tab.model)))


def test_a_fault_is_reported_only_when_the_expected_message_comes(monkeypatch):
    tab = Tab(Store(), "lcr/?seed=123")
    monkeypatch.setattr(drawing, "screen", None)
    assert tab.send("Expect", ["Roll"]) == []
    assert json.loads(tab.loop.handle('["Roll"]'))[0][0] == "Fault"


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(
    "message", [["Roll"], ["Prefer", "odds", "1"], ["Set", "players", "5"], ["NewGame"]], ids=str
)
def test_what_cannot_be_drawn_is_taken_back(monkeypatch, message, full):
    turns = start("lcr", 123).finish().turns
    tab = Tab(store := Store(), "lcr/?mode=device&seed=123").play(turns - 1)
    match, preferences, stored = tab.match, tab.model.preferences, dict(store)
    store.full = full
    with monkeypatch.context() as broken:
        broken.setattr(drawing, "screen", None)
        assert json.loads(tab.loop.handle(json.dumps(message)))[0][0] == "Fault"
    store.full = False
    tab.send("Sync")
    for each in (tab, tab.reload()):
        assert each.match == match
        assert each.model.preferences == preferences
        assert store == stored
    assert tab.play(1).reload().match.turns == turns
    assert len(tab.evening.wins) == 1


@pytest.mark.parametrize("address", ["lcr/dice", "lcr/?replay="])
def test_presses_from_before_python_started_do_no_harm_on_another_kind_of_page(address):
    word = "" if "dice" in address else write_replay(start("lcr", 1).finish())
    tab = Tab(Store(), address + word)
    before = dict(tab.screen)
    for message in (["RollEarly"], ["NewGame"], ["Open", "settings"], ["Set", "wild", "1"]):
        tab.send(*message)
    assert tab.store == {}
    assert tab.screen == before


def test_a_fault_after_erase_brings_nothing_back(monkeypatch):
    tab = Tab(store := Store(), "lcr/?mode=device&seed=123").play(1)
    with monkeypatch.context() as broken:
        broken.setattr(drawing, "screen", None)
        assert json.loads(tab.loop.handle('["Erase"]'))[0][0] == "Fault"
    assert tab.match.turns == 0
    assert store.under("erased")
