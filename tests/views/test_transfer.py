import json
from unicodedata import normalize

import pytest
from hypothesis import given, settings

from support.fuzz import damaged
from support.games import FIXTURES
from support.tab import Store, Tab

EXPORT = (FIXTURES / "v1" / "export.json").read_text("utf-8")


def contents(tab):
    """An export, without the ids that each device draws for itself."""
    export = json.loads(tab.export())
    for record in export["records"].values():
        del record["device"]
    return export


def imported(data):
    return Tab(Store(), "lcr").import_file(data)


@pytest.mark.parametrize(
    "saved",
    [
        EXPORT.encode("utf-8-sig"),
        EXPORT.encode("utf-16"),
        EXPORT.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True, ensure_ascii=False).encode(),
        normalize("NFD", json.dumps(json.loads(EXPORT), ensure_ascii=False)).encode(),
        json.dumps(json.loads(EXPORT, parse_int=float)).encode(),
    ],
    ids=["BOM", "UTF-16", "CRLF", "re-indented", "accents apart", "3.0 for 3"],
)
def test_a_file_as_editors_save_it(saved):
    tab = imported(saved)
    assert tab.notices == []
    assert contents(tab) == contents(imported(EXPORT.encode()))


def test_importing_there_and_back_counts_nothing_twice():
    phone, tablet = Tab(Store(), "lcr/?seed=1").finish(), Tab(Store(), "lcr/?seed=2").finish()
    tablet.import_file(phone.export())
    phone.import_file(tablet.export()).import_file(tablet.export())
    assert phone.toasts == [
        "Imported 1 game and 1 new result.",
        "Imported 0 games and 0 new results.",
    ]
    assert phone.runner.keeper.record(phone.match.game).total().games == 2


def test_an_old_export_rolls_no_game_back():
    tab = Tab(Store(), "lcr/?seed=123").play(2)
    old = tab.export()
    assert tab.play(3).import_file(old).reload().match.turns == 5


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "it is empty"),
        (b"\x89PNG\xff", "it is not text"),
        (b'{"name": "shopping"}', "it is not a Three Dice export"),
        (EXPORT[:-50].encode(), "it is cut off"),
        (EXPORT.replace('"version": 1', '"version": 2', 1).encode(), "newer version"),
        (EXPORT.replace('"speed": "fast"', '"speed": 9').encode(), "the preferences: speed must"),
        (b" " * 2_000_001, "larger than 2 MB"),
    ],
    ids=range(7),
)
def test_a_bad_file_changes_nothing(data, reason):
    tab = Tab(Store(), "lcr/?seed=123").play(4)
    before = dict(tab.store)
    assert reason in tab.import_file(data).notices[0]
    assert tab.store == before


@settings(max_examples=200)
@given(damaged(json.loads(EXPORT)))
def test_any_file_is_taken_whole_or_not_at_all(text):
    tab = Tab(Store(), "lcr")
    before = dict(tab.store)
    tab.import_file(text.encode())
    if tab.notices:
        assert tab.notices[0].startswith("That file was not imported: ")
        assert tab.store == before
    else:
        again = tab.reload()
        again.send("open", "stats")
        assert again.notices == []
