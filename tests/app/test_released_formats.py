"""What a release has stored opens for ever. Add fixtures for a new version; never edit these."""

import json

import pytest

from support.games import FIXTURES
from support.tab import Store, Tab
from threedice.versions import VERSION

VERSIONS = [FIXTURES / f"v{version}" for version in range(1, VERSION + 1)]


def read(folder, name):
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


def summary(match):
    return {"turns": match.turns, "winner": match.winner, "seat": match.seat, **match.position}


def check_everything(store, expected):
    for address, table in expected["games"].items():
        tab = Tab(store, address)
        documents = tab.documents
        kept = [summary(save.open()) for save in documents.saves(tab.match.game)]
        assert (table in kept, tab.notices) == (True, [])
        assert table["winner"] or summary(tab.match) == table
        total = documents.record(tab.match.game).total()
        assert [total.wins, total.games] == expected["records"][tab.page]
    assert {mode: list(names) for mode, names in documents.names().by_mode.items()} == expected[
        "names"
    ]
    assert expected["preferences"].items() <= documents.preferences().items()
    assert [win.name for win in documents.evening().wins] == expected["evening"]


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
class TestEveryVersion:
    def test_storage(self, folder):
        check_everything(Store(read(folder, "storage")), read(folder, "expected"))

    def test_export(self, folder):
        tab = Tab(Store(), "lcr").import_file((folder / "export.json").read_bytes())
        check_everything(tab.store, read(folder, "expected"))

    def test_replay_links(self, folder):
        for address, table in read(folder, "expected")["replays"].items():
            tab = Tab(Store(), address)
            tab.send("Seek", "9999")
            assert summary(tab.match) == table
