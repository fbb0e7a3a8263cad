"""Whatever is in the list of documents is exported, imported, erased and waited for."""

import json

import pytest

from app.storage.documents import DOCUMENTS
from app.storage.safe_storage import PREFIX
from support.games import FIXTURES
from support.tab import Store, Tab, stocked
from threedice import start

EACH = pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document.key)


@pytest.fixture(scope="module")
def everything():
    """A device on which every document holds something."""
    tab = Tab(store := Store({f"{PREFIX}language": '"es"'}), "lcr/?seed=1").finish()
    tab.import_file((FIXTURES / "v3" / "export.json").read_bytes())
    Tab(store, "lcr/?mode=device&seed=2").finish()
    Tab(store, "centennial/?seed=3").finish()
    return dict(store)


def test_nothing_is_stored_but_saves_and_the_listed_documents(everything):
    keys = {key.removeprefix(PREFIX) for key in everything}
    rest = {key for key in keys if not key.startswith(("game:", "latest:"))}
    assert rest == {document.key for document in DOCUMENTS}


@EACH
def test_it_is_erased_and_comes_back_from_an_export(everything, document):
    tab = Tab(store := Store(everything), "lcr/")
    file, before = tab.export(), document.get(tab.storage)
    tab.send("Erase")
    assert store.get(PREFIX + document.key) != everything[PREFIX + document.key]
    after = document.get(tab.import_file(file).storage)
    assert document.results(after) == document.results(before)
    assert document.choices(after) == document.choices(before)
    assert PREFIX + document.key in store


@pytest.mark.parametrize("document", [d for d in DOCUMENTS if d.count], ids=lambda d: d.key)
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
