"""What a release has stored opens for ever. Add fixtures for a new version; never edit these."""

import json

import pytest

from app.store.standings import read_standings
from support.games import FIXTURES
from support.tab import Store, Tab
from threedice.dice import seed_after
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
    dailies, friends = read_standings(documents)
    results = {
        str(day): [r.throws, r.seconds, r.hints, r.streak] for day, r in dailies.results.items()
    }
    assert results == expected.get("dailies", {})
    assert [list(score) for score in friends.scores().values()] == expected.get("friends", [])
    for address, (time, hints, rival) in expected.get("attempts", {}).items():
        model = Tab(store, address).model
        assert (*model.stored.attempt[:2], model.rival.name) == (time, hints, rival)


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


@pytest.mark.parametrize("folder", VERSIONS[1:], ids=lambda folder: folder.name)
def test_challenges_and_answers(folder):
    for address, runs in read(folder, "expected")["challenges"].items():
        model = Tab(Store(), address).model
        found = model.replay.race if model.replay else [model.rival]
        assert [[run.name, run.match.turns, run.seconds, run.hints] for run in found] == runs


def test_a_save_of_the_first_version_is_played_on_and_stored_in_the_latest():
    store = Store(read(VERSIONS[0], "storage"))
    tab = Tab(store, "centennial/?players=3&first=2&extra=1&seed=caf%C3%A9").play(1)
    assert (
        json.loads(store[f"threedice:game:centennial:{tab.model.stored.id}"])["version"] == VERSION
    )
    assert (tab.reload().match.turns, tab.notices) == (12, [])


def test_a_rematch_on_several_phones_has_the_same_dice_for_ever():
    assert seed_after("123") == "5wh4m3s"
