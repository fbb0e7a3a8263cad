"""Whatever is in the list of documents is exported, imported, erased and waited for."""

import json

import pytest

from app.backup import export_file, export_import
from app.backup.documents import DOCUMENTS, RESULTS
from app.learn.document import STARS
from app.settings.document import LANGUAGE
from app.stats.document import RECORDS
from app.stats.record import Record
from app.storage.safe_storage import PREFIX
from support.child import Child
from support.games import FIXTURES
from support.tab import Store, Tab, stocked
from support.tables import PUZZLE
from support.years import after_years
from threedice import start
from threedice.frozen import replace
from threedice.games import GAMES

EACH = pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document.key)


@pytest.fixture(scope="module")
def everything():
    """A device on which every document holds something."""
    tab = Tab(store := Store({f"{PREFIX}language": '"es"'}), "lcr/?seed=1").finish()
    tab.import_file((FIXTURES / "v3" / "export.json").read_bytes())
    Tab(store, "lcr/?mode=device&seed=2").finish()
    Tab(store, "centennial/?seed=3").finish()
    Tab(store, PUZZLE).solve()
    Child(store).climb()
    return dict(store)


def test_nothing_is_stored_but_saves_and_the_listed_documents(everything):
    keys = {key.removeprefix(PREFIX) for key in everything}
    rest = {key for key in keys if not key.startswith(("game:", "latest:"))}
    assert rest == {document.key for document in DOCUMENTS}


@EACH
def test_it_is_erased_and_comes_back_from_an_export(everything, document):
    tab = Tab(store := Store(everything), "lcr/")
    file, before, games = tab.export(), document.get(tab.storage), document.games(tab.storage)
    tab.send("Erase")
    assert store.get(PREFIX + document.key) != everything[PREFIX + document.key]
    after = document.get(tab.import_file(file).storage)
    assert after == before
    assert document.games(tab.storage) == games
    assert PREFIX + document.key in store


@pytest.mark.parametrize(
    "document",
    [d for d in RESULTS if d is not RECORDS["centennial"]],
    ids=lambda d: d.key,
)
def test_no_game_makes_room_while_a_result_in_it_waits(everything, document):
    games = [start("lcr", n, players=3, chips=1, mode="device").finish() for n in range(20)]
    tab = Tab(store := stocked(games), "lcr/?players=3&chips=1&people=2&seed=new")
    store.refusing = {document.key.partition(":")[0]}
    value = document.read(json.loads(everything[PREFIX + document.key]))
    document.change(tab.storage, lambda _: value)
    assert len(tab.finish().kept) == 21
    store.refusing = ()
    tab.send("Sync")
    assert len(tab.kept) == 20


def test_a_new_document_needs_only_its_line_in_the_list(monkeypatch):
    badges = replace(LANGUAGE, key="badges")
    vars(badges).pop("slot", None)
    for module in (export_file, export_import):
        monkeypatch.setattr(module, "DOCUMENTS", (*DOCUMENTS, badges))
    tab = Tab(Store(), "lcr/").import_file((FIXTURES / "v3" / "export.json").read_bytes())
    assert tab.notices == []
    badges.change(tab.storage, lambda _: "five")
    assert badges.get(Tab(Store(), "lcr/").import_file(tab.export()).storage) == "five"


def test_one_games_record_does_not_hold_up_the_others_room():
    games = [start("lcr", n, players=3, chips=1, mode="device").finish() for n in range(20)]
    tab = Tab(store := stocked(games), "lcr/?players=3&chips=1&people=2&seed=new")
    store.refusing = {"record"}
    RECORDS["centennial"].change(tab.storage, lambda record: Record(best_streak=1))
    assert len(tab.finish().kept) == 20
    assert tab.storage.waits("record:centennial")


def test_years_of_play_fit_in_two_megabytes():
    store = after_years()
    assert sum(len(key) + len(text) for key, text in store.items()) < 2_000_000
    assert sum(Tab(store, f"{game}/").record.games for game in GAMES) == 30_000
    assert sum(map(len, STARS.get(Tab(store, "").storage).by_child.values())) == 5_000
