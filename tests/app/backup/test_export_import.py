import json
from unicodedata import normalize

import pytest
from hypothesis import given, settings

from app.players.looks import look_of
from support.fuzz import damaged
from support.games import FIXTURES, after, seed_where
from support.tab import Store, Tab, stocked
from threedice import start

EXPORT = (FIXTURES / "v1" / "export.json").read_text("utf-8")


def contents(tab):
    return json.loads(tab.export())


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
        "Saved as three-dice.json. Look for it among your downloads.",
        "Added from the file: 1 game and 1 score.",
        "Nothing new: all that is in the file is here already.",
    ]
    assert phone.record.games == 2


def test_an_old_export_rolls_no_game_back():
    tab = Tab(Store(), "lcr/?seed=123").play(2)
    old = tab.export()
    assert tab.play(3).import_file(old).reload().match.turns == 5


def test_a_later_export_moves_a_game_on():
    phone = Tab(Store(), "lcr/?seed=123").play(2)
    tablet = imported(phone.export())
    assert tablet.match.turns == 2
    assert (
        tablet.import_file(phone.play(3).export()).match.turns == tablet.reload().match.turns == 5
    )


def test_a_streak_goes_on_after_an_import():
    wins = [n for n in range(40) if start("lcr", n).finish().winner == 1]
    phone = Store()
    for seed in wins[:3]:
        export = Tab(phone, f"lcr/?seed={seed}").finish().export()
    tablet = Store()
    tablet.clock = lambda: 1000  # and its clock is far behind
    Tab(tablet, "lcr").import_file(export)
    tab = Tab(tablet, f"lcr/?seed={wins[3]}").finish().import_file(export).reload()
    assert tab.record.streak == 4
    assert tab.record.best_streak == 4
    assert tab.notices == []
    lost = seed_where("lcr", lambda match: match.winner != 1)
    record = imported(Tab(tablet, f"lcr/?seed={lost}").finish().export()).record
    assert record.streak == 0
    assert record.best_streak == 4


def test_wins_on_a_new_phone_join_the_old_phones_streak():
    wins = [n for n in range(40) if start("lcr", n).finish().winner == 1]
    old, new = Store(), Store()
    new.clock = old.clock
    for seed in seed_where("lcr", lambda match: match.winner != 1), *wins[:2]:
        file = Tab(old, f"lcr/?seed={seed}").finish().export()
    record = Tab(new, f"lcr/?seed={wins[2]}").finish().import_file(file).reload().record
    assert record.streak == 3
    assert record.best_streak == 3


def test_each_preference_and_name_is_imported_unless_it_was_set_here():
    tab = Tab(Store(), "lcr/?mode=device")
    tab.send("Prefer", "theme", "light")
    tab.rename(["Ann"])
    model = tab.import_file(EXPORT.encode()).reload().model
    assert model.preferences["theme"] == "light"
    assert model.preferences["speed"] == "fast"
    assert tab.toasts == ["Added from the file: 6 games, 3 scores and names or settings."]
    assert model.people.line == ("Ann",)
    assert {"Ann", "North", "נועה", "<East>"} < set(model.people.everyone)


def finished(seeds):
    return [start("lcr", f"f{n}", players=3, chips=1, mode="device").finish() for n in seeds]


def test_import_counts_only_the_games_that_it_keeps():
    old = Tab(stocked(finished(range(5)), at=0), "lcr/?seed=x").export()
    tab = Tab(stocked(finished(range(5, 23)), at=100), "lcr/?seed=x").import_file(old)
    assert tab.toasts[0].startswith("Added from the file: 2 games. 3 games in the file did ")
    assert tab.import_file(old).toasts[1].startswith("3 games in the file did not fit.")
    new = Tab(stocked(finished(range(30, 34)), at=200), "lcr/?seed=x").export()
    said = tab.import_file(new).toasts[2]
    assert said.startswith("Added from the file: 4 games. 4 older finished games made room.")
    assert {seed for seed, _ in tab.kept} == {f"f{n}" for n in (*range(7, 23), *range(30, 34))}


def test_the_fullest_export_is_imported():
    games = [after(start(game, n), 2) for game in ("lcr", "centennial") for n in range(100)]
    store = stocked([*games, *finished(range(20))])
    store["threedice:names"] = "\x01" * 500_000 + "\ud800"
    tally = json.loads(EXPORT)["records"]["lcr"]["tallies"].popitem()[1]
    record = {"version": 1, "device": "d0", "counted": ""}
    record["tallies"] = {f"d{n}": tally for n in range(101)}
    store["threedice:record:lcr"] = json.dumps(record)
    origin = Tab(store, "lcr")
    tab = imported(origin.export())
    assert tab.toasts == ["Added from the file: 220 games and 101 scores."]
    assert tab.notices == []
    assert contents(tab) == contents(origin)


def test_a_game_that_another_tab_removed_can_be_imported():
    store = Store()
    file = Tab(store, "lcr/?seed=1").play(1).export()
    tab = Tab(store, "lcr/?seed=2")
    Tab(store, "lcr/?seed=2").menu("Kept games").press("Remove", "dialog")
    assert tab.import_file(file).reload().kept == [("1", 1)]


def test_another_tables_wins_keep_their_winners_name():
    there, here = (Tab(Store(), f"centennial/?mode=device&{q}seed=123") for q in ("", "oneway=1&"))
    there.rename(["Ann", "Ann’s dad"])
    here.rename(["Bo", "Bo’s mum"])
    winners = [f"{tab.finish().names[tab.match.winner - 1]}: 1 win" for tab in (here, there)]
    assert here.import_file(there.export()).winners == winners


@pytest.mark.parametrize("version", ["v2", "v3"])
def test_a_file_signs_no_links_of_someone_who_has_played_here(version):
    file = (FIXTURES / version / "export.json").read_bytes()
    assert imported(file).people.signature == "Zoë"
    tab = Tab(Store(), "centennial/?seed=1").play(1).import_file(file).reload()
    assert Tab(Store(), tab.link("replay")).model.name == ""


def test_import_says_what_has_changed_and_no_more():
    phone, tablet = (Tab(Store(), "lcr/?mode=device&seed=1").finish() for _ in "ab")
    assert tablet.import_file(phone.export()).toasts[0].startswith("Nothing new")
    tablet.import_file(phone.go("lcr/?mode=device&seed=2").play(1).export())
    tablet.import_file(phone.play(1).export())
    assert tablet.toasts[1:] == [
        "Added from the file: 1 game.",
        "Added from the file: new moves in 1 game.",
    ]


def test_the_chosen_language_comes_too_unless_one_was_chosen_here():
    file = Tab(Store({"threedice:language": '"es"'}), "lcr").export()
    assert imported(file).store["threedice:language"] == '"es"'
    german = Tab(Store({"threedice:language": '"de"'}), "lcr").import_file(file)
    assert german.store["threedice:language"] == '"de"'
    assert "threedice:language" not in imported(Tab(Store(), "lcr").export()).store


def test_import_writes_over_nothing_that_was_set_aside():
    file = json.dumps({**json.loads(EXPORT), "aside": {"a": "theirs", "b": "theirs"}}).encode()
    tab = Tab(Store({"threedice:aside:a": "mine"}), "lcr").import_file(file)
    assert list(tab.store.under("aside:").values()) == ["mine", "theirs"]


def test_a_file_with_nothing_new_leaves_the_table_alone():
    tab = Tab(Store(), "lcr/?seed=1").play(1).menu("New game")
    assert tab.import_file(tab.export()).match.turns == 0


def test_a_good_file_withdraws_the_notice_about_a_bad_one():
    tab = imported(b"")
    assert len(tab.standing) == 1
    assert tab.import_file(EXPORT.encode()).standing == []


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "it is empty"),
        (b"\x89PNG\xff", "it is not text"),
        (b'{"name": "shopping"}', "it is not a Three Dice export"),
        (EXPORT[:-50].encode(), "it is cut off"),
        (EXPORT.replace('"version": 1', '"version": 99', 1).encode(), "newer version"),
        (EXPORT.replace('"speed": "fast"', '"speed": 9').encode(), "the preferences: speed must"),
        (b" " * 32_000_001, "larger than 32 MB"),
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
        again.send("Open", "stats")
        assert again.notices == []


def test_an_import_brings_the_pawns_of_new_people_and_changes_none_here():
    here, there = (Tab(Store(), "lcr/?mode=device&seed=1") for _ in range(2))
    here.rename(["Ann"]).send("PickLook", 1, 7)
    there.rename(["Ann", "Bo"]).send("PickLook", 1, 8)
    there.send("PickLook", 2, 9)
    people = here.import_file(there.export()).people
    assert [look_of(people, name) for name in ("Ann", "Bo")] == [7, 9]


def test_an_idle_table_takes_up_the_newest_unfinished_game_of_its_own_kind():
    there = Tab(Store(), "lcr/?seed=old").play(4).go("lcr/?seed=new").play(4)
    assert imported(there.go("centennial/?seed=1").play(2).export()).match.seed == "new"


def test_the_finished_game_on_the_table_never_makes_room_for_a_file():
    oldest, *others = (start("lcr", n, players=3, chips=1).finish() for n in range(21))
    tab = Tab(store := stocked([oldest]), "lcr/")
    tab.send("Resume", "id0")
    Tab(store, "lcr/?seed=another").play(1)
    tab.import_file(Tab(stocked(others, at=1), "").export())
    assert "id0" in [save.id for save in tab.saves]
