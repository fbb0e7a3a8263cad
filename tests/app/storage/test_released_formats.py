"""What a release has stored opens for ever. Add fixtures for a new version; never edit these."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.daily.document import Solved
from app.replay.answer import AnswerPage
from app.saves.save import Save
from support.child import LEARN, Child
from support.fuzz import damaged
from support.games import FIXTURES
from support.tab import Store, Tab
from threedice import start
from threedice.dice import seed_after
from threedice.names import as_read
from threedice.seats import seating_of
from threedice.versions import VERSION

VERSIONS = [FIXTURES / f"v{version}" for version in range(1, VERSION + 1)]


def read(folder, name):
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


def summary(match):
    return {"turns": match.turns, "winner": match.winner, "seat": match.seat, **match.position}


def check_everything(store, expected):
    for address, table in expected["games"].items():
        tab = Tab(store, address)
        assert list(tab.names) == expected.get("seats", {}).get(address, list(tab.names))
        assert tab.model.save.claims == expected.get("claims", {}).get(address, "")
        kept = [summary(save.open()) for save in tab.saves]
        assert table in kept
        assert tab.notices == []
        assert table["winner"] or summary(tab.match) == table
        total = tab.record
        assert [total.wins, total.games] == expected["records"][tab.page]
    people = tab.people
    for mode, names in expected["names"].items():
        seating = seating_of({"players": len(names), "mode": mode, "people": ""})
        assert [person.name for person in people.at(seating)] == names
    assert expected["preferences"].items() <= tab.model.preferences.items()
    assert [win.person.name for win in tab.evening.wins] == expected["evening"]
    dailies, friends = tab.dailies, tab.friends
    results = {str(day): score_of(result) for day, result in dailies.results.items()}
    assert results == expected.get("dailies", {})
    assert [list(score) for score in friends.scores().values()] == expected.get("friends", [])
    for address, (time, hints, other_racer) in expected.get("attempts", {}).items():
        model = Tab(store, address).model
        assert model.save.attempt.time == time
        assert model.save.attempt.hints == hints
        assert model.other_racer.name == other_racer
    check_what_version_3_added(store, people, expected)
    check_what_version_4_added(store, expected)


def score_of(result):
    if isinstance(result, Solved):
        return [result.level, result.tries, result.hints, result.streak]
    return [result.throws, result.seconds, result.hints, result.streak]


def check_what_version_3_added(store, people, expected):
    looks = {name: look for name in people.everyone if (look := people.looks.get(as_read(name)))}
    assert looks == expected.get("looks", {})
    assert people.signature == expected.get("signature", people.signature)
    for address, (tries, hints, steps) in expected.get("puzzles", {}).items():
        model = Tab(store, address).model
        assert (model.try_number, model.tries.hints, model.puzzle.steps) == (tries, hints, steps)
    child = Child(store, LEARN)
    assert {name: n for name, n in child.stars.items() if n} == expected.get("stars", {})
    if climb := expected.get("climb"):
        assert [child.query, child.asked, child.model.climb.misses] == climb


def check_what_version_4_added(store, expected):
    for address, [history, practice, pencil] in expected.get("plans", {}).items():
        tries = Tab(store, address).model.tries
        assert [tries.history, tries.practice, [*map(list, tries.pencil.items())]] == [
            history,
            practice,
            pencil,
        ]
    for children, hill, question, steps, misses in expected.get("dealt climbs", ()):
        child = Child(Store(store), LEARN).choose(children[0]).choose([*children, None][1], seat=2)
        if hill:
            child.send("ClimbHill", hill)
        found = [*child.question], [*child.model.race.steps], child.model.climb.misses
        assert found == (question, steps, misses)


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
        found = model.race if isinstance(model, AnswerPage) else [model.other_racer]
        assert [[run.name, run.match.turns, run.seconds, run.hints] for run in found] == runs


def test_a_save_of_the_first_version_is_played_on_and_stored_in_the_latest():
    store = Store(read(VERSIONS[0], "storage"))
    tab = Tab(store, "centennial/?players=3&first=2&extra=1&seed=caf%C3%A9").play(1)
    assert json.loads(store[f"threedice:game:centennial:{tab.model.save.id}"])["version"] == VERSION
    assert tab.reload().match.turns == 12
    assert tab.notices == []


def of_version_2(names, order, win):
    """A tablet with an unfinished game for three, and one win this evening."""
    save = Save.of(start("lcr", 7, players=3, mode="device").roll(), "old", 1, 1).as_json(2)
    wins = [{"game": "gone", "at": 1_800_000_000_000, **win}]
    documents = {"game:lcr:old": {**save, "order": order}, "evening": {"version": 2, "wins": wins}}
    documents |= {"names": {"version": 2, "cpu": [], **names}} if names else {}
    return Store({f"threedice:{key}": json.dumps(each) for key, each in documents.items()})


@pytest.mark.parametrize(
    ("names", "win", "seats", "row"),
    [
        ({"device": ["Al", "Bo", "Cy"], "order": [2]}, {"name": "Cy", "seat": 3}, "Cy Al Bo", "Cy"),
        ({"device": ["Ann", "Bo", "Cy"], "used": ["Di"]}, {"name": "Di"}, "Cy Ann Bo", "Di"),
        ({"device": ["Ann", "", "Cy"]}, {"name": "Player 2"}, "Cy Ann Player 3", "Player 2"),
        (None, {"name": "Player 3", "seat": 3}, "Player 1 Player 2 Player 3", "Player 3"),
        (None, {"name": "CPU 2", "seat": 22}, "Player 1 Player 2 Player 3", "CPU 2"),
    ],
)
@pytest.mark.parametrize("moved", [False, True], ids=["here", "imported"])
def test_the_places_of_version_2_become_people(names, win, seats, row, moved):
    tab = Tab(of_version_2(names, [3, 1, 2], win), "centennial/?mode=device")
    if moved:
        tab = Tab(Store(), "centennial/?mode=device").import_file(tab.export())
    tab.rename(["Ivy"] if names else [])  # which must not reach into the old game
    tab = Tab(tab.store, "lcr/?players=3&mode=device&seed=7")
    assert " ".join(tab.names) == seats
    assert tab.match.turns == 1
    winner = tab.finish().names[tab.match.winner - 1]
    wanted = [f"{row}: 2 wins"] if winner == row else [f"{winner}: 1 win", f"{row}: 1 win"]
    assert tab.winners == wanted


def test_people_without_names_are_the_same_in_each_export_of_version_2():
    def file(*seeds):
        games = [start("lcr", seed, players=3, mode="device").finish() for seed in seeds]
        saves = [Save.of(m, f"id{m.seed}", 1, 1_800_000_000_000).as_json(2) for m in games]
        names = {"version": 2, "cpu": [], "device": []}
        export = {**read(VERSIONS[1], "export"), "games": saves, "names": names}
        return json.dumps({**export, "evening": {"version": 2, "wins": []}}).encode()

    seeds = [n for n in range(30) if start("lcr", n, players=3).finish().winner == 1]
    tab = Tab(Store(), "lcr").import_file(file(seeds[0]))
    tab = Tab(tab.store, f"lcr/?players=3&mode=device&seed={seeds[1]}").finish()
    assert tab.import_file(file(seeds[0], seeds[2])).winners == ["Player 1: 3 wins"]


def test_a_game_that_version_2_finished_on_two_devices_is_one_result():
    storage = read(VERSIONS[1], "storage")
    key = "threedice:record:centennial"
    device = json.loads(storage[key])["device"]
    phone = Tab(Store(storage), "centennial")
    tablet = Tab(Store({**storage, key: storage[key].replace(device, "tablet")}), "centennial")
    alone = phone.record
    for tab, other in (phone, tablet), (tablet, phone), (phone, tablet):
        record = tab.import_file(other.export()).reload().record
        assert record.setups == alone.setups
        assert record.yours == alone.yours
        assert record.streak == 1


def test_a_record_of_version_2_with_an_impossible_streak_is_set_aside():
    storage, key = read(VERSIONS[1], "storage"), "threedice:record:centennial"
    store = Store({**storage, key: storage[key].replace('"best_streak":1', '"best_streak":5')})
    assert "a streak of more games than were won" in Tab(store, "centennial").notices[0]


def test_a_rematch_on_several_phones_has_the_same_dice_for_ever():
    assert seed_after("123") == "5wh4m3s"


def test_an_export_of_old_storage_names_the_evenings_winners():
    stored = json.loads((FIXTURES / "v2" / "storage.json").read_text("utf-8"))
    wins = json.loads(Tab(Store(stored), "lcr/").export())["evening"]["wins"]
    assert [win["person"] for win in wins] == ["נועה"]


def of_version_3(change):
    """The released device, with its documents changed."""
    stored = {key: json.loads(text) for key, text in read(VERSIONS[2], "storage").items()}
    change({key.removeprefix("threedice:"): document for key, document in stored.items()})
    return Store({key: json.dumps(document) for key, document in stored.items()})


def test_two_people_of_one_name_in_version_3_both_stay():
    def change(documents):
        documents["names"]["away"][0][1] = "MIA"  # who was Tom

    assert {"Mia": 232, "MIA 2": 4}.items() <= Child(of_version_3(change), LEARN).stars.items()


def test_children_whom_version_3_had_dropped_come_back():
    store = of_version_3(lambda documents: documents["names"].update(away=[]))
    assert {"Mia", "Tom", "<East>"} <= set(Tab(store, "lcr/").people.everyone)
    assert {"Mia": 232, "Tom": 4}.items() <= Child(store, LEARN).stars.items()


@pytest.mark.parametrize("refused", ["game", "learning", "evening", "names"])
def test_an_upgrade_that_is_cut_short_is_taken_up_again(refused):
    def change(documents):
        documents["names"]["line"][1][1] = "Noa"
        documents["names"]["away"][0][1] = "Tommy"

    store = of_version_3(change)
    store.refusing = {refused}
    for _visit in range(2):
        tab = Tab(store, "lcr/?players=3&mode=device&seed=7").rename(["north"])
        assert (tab.names[1], tab.evening.wins[0].person.name) == ("Noa", "Noa")
        assert Child(Store(store), LEARN).stars["Tommy"] == 4
        store.refusing = ()
    assert json.loads(store["threedice:names"])["version"] == VERSION


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_climbs_that_version_3_summed_count_once_beside_a_file_that_lists_them(order):
    def sum_up_the_first(documents):
        [book] = documents["learning"]["books"].values()
        book["sums"][0]["stars"][0] += book["climbs"].pop(0)["answers"].count("+")

    stores = of_version_3(sum_up_the_first), Store(read(VERSIONS[2], "storage"))
    here, there = (Child(stores[place], LEARN) for place in order)
    assert here.import_file(there.export()).stars["Mia"] == 232


@pytest.mark.parametrize("folder", VERSIONS[2:], ids=lambda folder: folder.name)
@settings(max_examples=150)
@given(data=st.data())
def test_no_damage_to_people_or_totals_breaks_a_page(folder, data):
    stored = read(folder, "storage")
    keys = [key for key in stored if re.search("names|evening|learning|stars|record|people", key)]
    key = data.draw(st.sampled_from(keys))
    store = Store({**stored, key: data.draw(damaged(json.loads(stored[key])))})
    for page, dialog in (LEARN, "players"), (LEARN, "stats"), ("lcr/", "stats"), ("lcr/", "names"):
        tab = Tab(store, page)
        tab.send("Open", dialog)
        assert tab.dialog == dialog
