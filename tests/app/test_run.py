import json

import pytest

from app import run
from support.tab import Store, Tab
from threedice import start
from threedice.replays import write_replay


@pytest.fixture
def drawings(monkeypatch):
    models, screen = [], run.screen
    monkeypatch.setattr(run, "screen", lambda model: models.append(model) or screen(model))
    return models


def test_a_turn_is_drawn_once_even_when_it_changes_the_record(drawings):
    tab = Tab(Store(), "lcr/?seed=123")
    while not tab.match.winner:
        tab.play(1)
    assert [model.match.turns for model in drawings] == list(range(tab.match.turns + 1))
    assert sum(drawings[-1].kept.scores[0]) == 1


@pytest.mark.parametrize("message", [["Roll"], ["Prefer", "odds", "1"]])
def test_what_cannot_be_drawn_is_taken_back(monkeypatch, message):
    tab = Tab(Store(), "lcr/?mode=device&seed=123").play(2)
    before = tab.match, tab.model.preferences
    with monkeypatch.context() as broken:
        broken.setattr(run, "screen", None)
        assert [name for name, *_ in json.loads(tab.runner.handle(json.dumps(message)))] == [
            "Fault"
        ]
    for each in (tab, tab.reload()):
        assert (each.match, each.model.preferences) == before
    assert tab.play(1).reload().match.turns == 3


@pytest.mark.parametrize("address", ["lcr/dice", "lcr/?replay="])
def test_presses_from_before_python_started_do_no_harm_on_another_kind_of_page(address):
    word = "" if "dice" in address else write_replay(start("lcr", 1).finish())
    tab = Tab(Store(), address + word)
    for message in (["RollEarly"], ["NewGame"], ["Open", "settings"], ["Set", "wild", "1"]):
        tab.send(*message)
    assert (tab.store, tab.match.turns, tab.model.dialog) == ({}, 0, "")
