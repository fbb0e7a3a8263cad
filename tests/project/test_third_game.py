"""One line in the registry is all that shared code needs."""

import json
import sys

import pytest

from pages.game import game_page
from support import first_to_ten
from support.conformance import check_game
from support.tab import Store, Tab
from threedice.cli import main
from threedice.games import GAMES


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "ten", first_to_ten.GAME)
    monkeypatch.setitem(sys.modules, "shell.games.ten.view", first_to_ten)


def test_it_conforms():
    for case in range(20):
        check_game(first_to_ten.GAME, case)


def test_the_command_line(capsys):
    main(["play", "ten", "--goal", "12", "--seed", "123", "--json"])
    assert json.loads(capsys.readouterr().out)["total"] == [12, 7]  # 2+5+5 against 3+4
    main(["simulate", "ten", "--games", "500", "--seed", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["win"][0] > 0.55
    assert main(["play", "ten", "--goal", "9"]) == 2


def test_its_link_save_record_and_page():
    tab = Tab(Store(), "ten/?GOAL=12&seed=123).").play(2).reload()
    assert (tab.query, tab.match.position) == ("goal=12&seed=123", {"total": [2, 3]})
    assert tab.finish().work().text("dialog").startswith("You win!")
    elsewhere = Tab(Store(), "ten").import_file(tab.export())
    assert elsewhere.toasts == ["Imported 1 game and 1 new result."]
    assert 'data-total="0"' in game_page(first_to_ten.GAME).body
