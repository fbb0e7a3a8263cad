"""With many games, Export and Import show their progress, and the page goes on meanwhile."""

import base64
import json

import pytest

from app.saves.save import Save
from support.tab import Store, Tab
from support.tables import with_long_games


@pytest.fixture(scope="module")
def many():
    store = with_long_games()
    return store, Tab(Store(store), "").export()


def importing(tab, data):
    return tab.send("Import", len(data), base64.b64encode(data).decode())


def games_in(data):
    return [game["entries"] for game in json.loads(data)["games"]]


def test_progress_rises_and_a_few_games_have_none(many):
    shown = Tab(Store(many[0]), "").to_the_end("Export")
    assert len(shown) > 1 and 0 < shown[0] < shown[-1] < 1 and shown == sorted(set(shown))
    assert Tab(Store(), "lcr/?seed=1").finish().to_the_end("Export") == []


def test_nothing_is_stored_until_the_last_game_has_been_checked(many):
    tab = Tab(Store(), "")
    assert importing(tab, many[1])[-1][:2] == ["ShowProgress", "Checking the games…"]
    assert tab.store.under("game:") == {}
    tab.go("centennial/?seed=1").play(2).to_the_end("GoOn")
    assert tab.match.turns == 2
    assert set(games_in(tab.export())) == {*games_in(many[1]), tab.match.entries}


def test_a_bad_game_in_a_later_slice_refuses_the_file(many):
    file, tab = json.loads(many[1]), Tab(Store(), "")
    last = Tab(Store(many[0]), "lcr/").saves[-1]
    file["games"].append(last._replace(id="other", turns=last.turns + 1).as_json())
    tab.import_file(json.dumps(file).encode())
    assert f"game {len(file['games'])}: its moves do not lead" in tab.notices[0]
    assert tab.store.under("game:") == {}


def test_erase_during_an_export_waits_for_it(many):
    tab = Tab(Store(many[0]), "")
    tab.send("Export")
    assert tab.downloads == []
    tab.to_the_end("Erase")
    tab.send("GoOn")
    assert [games_in(each) for each in tab.downloads] == [games_in(many[1])]
    assert tab.store.under("game:") == {}


def test_export_pressed_twice_gives_one_file(many):
    tab = Tab(Store(many[0]), "")
    tab.send("Export")
    assert tab.to_the_end("Export") and len(tab.downloads) == 1


def test_an_import_plays_each_game_through_once(many, monkeypatch):
    tab, opened, open_ = Tab(Store(many[0]), "lcr/"), [], Save.open
    data = tab.export()  # now with their results
    monkeypatch.setattr(Save, "open", lambda save, *a: opened.append(save) or open_(save, *a))
    tab.import_file(data)
    assert [save.entries for save in opened if save.winner] == games_in(data)


def test_an_export_during_an_import_holds_what_is_imported(many):
    importing(tab := Tab(Store(), ""), many[1])
    assert sorted(games_in(tab.export())) == sorted(games_in(many[1]))


def test_a_move_during_an_export_is_in_the_file(many):
    tab = Tab(Store(many[0]), "centennial/?seed=1").play(2)
    tab.send("Export")
    tab.play(4).to_the_end("GoOn")
    assert tab.match.entries in games_in(tab.downloads[0])
