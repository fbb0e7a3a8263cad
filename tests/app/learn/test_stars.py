"""Stars through Export and Import, and past the limit on what is kept."""

import json
from random import Random

import pytest

from app.learn import document
from support.child import HILL, LEARN, Child
from support.tab import Tab

KEY = "threedice:learning"


def total(child):
    return sum(child.stars.values())


def another(child, answers=999, hill=1):
    """Returns the stars that it gave."""
    before = total(child)
    child.send("ClimbHill", hill)
    return total(child.climb(answers=answers)) - before


@pytest.mark.parametrize("name", ["", "Mia"])
def test_two_devices_add_up_however_often_they_swap_files(name):
    phone, tablet = (Child(address=LEARN) for _ in range(2))
    wanted = sum(another(each.name(name) if name else each) for each in (phone, tablet))
    for one, other in [(phone, tablet), (tablet, phone), (phone, phone)] * 2:
        assert one.import_file(other.export()).stars[name or "No name yet"] == wanted
        assert total(one) == wanted


@pytest.mark.parametrize("begun", [0, 3])
def test_one_climb_finished_on_two_devices_counts_once(begun):
    phone = Child().name("Mia").go(HILL).climb(answers=begun)
    tablet = Child().import_file(phone.export()).go(HILL)
    assert tablet.model.climb.answered == begun
    wanted = total(phone.climb())
    assert total(tablet.climb()) == total(phone.import_file(tablet.export())) == wanted
    assert total(tablet.import_file(phone.export())) == wanted


def test_a_file_from_before_an_erase_adds_to_what_came_after():
    child = Child().name("Mia").climb()
    before, file = total(child), child.export()
    Tab(child.store, "lcr/").send("Erase")
    child.send("Sync")
    assert child.stars == {"No name yet": 0} and child.turns == 0
    since = another(child.name("Mia"))
    assert child.import_file(file).stars["Mia"] == before + since


@pytest.mark.parametrize("case", range(4))
def test_no_limit_and_no_old_file_changes_a_total(case, monkeypatch):
    monkeypatch.setattr(document, "KEPT", 4)
    random, files, wanted = Random(case), [], 0
    devices = [Child(address=LEARN).name("Mia") for _ in range(3)]
    for _ in range(20):
        place = random.randrange(3)
        child = devices[place]
        if files and random.random() < 0.5:
            before = total(child)
            assert total(child.import_file(random.choice(files))) >= before
        # A hill each, so that no two answer the same question.
        wanted += another(child, random.choice((2, 999)), place + 1)
        files.append(child.export())
    for child in devices:
        for file in random.sample(files, len(files)):
            child.import_file(file)
        assert total(child) == wanted and child.notices == []


def test_an_answer_writes_no_more_after_many_climbs():
    child, sizes, wanted = Child(address=LEARN), [], 0
    for _ in range(3 * document.KEPT):
        child.send("ClimbHill", 1)
        wanted += child.climb().model.climb.stars_of(1)
        sizes.append(len(child.store[KEY]))
    assert total(child) == wanted
    assert sizes[-1] < 1.2 * sizes[document.KEPT] < 12_000
    assert len(child.store["threedice:stars"]) < 2 * document.KEPT * 70


def edited(change):
    file = json.loads(Child().tap("rb").export())
    file["learning"]["climbs"][0] |= change
    return json.dumps(file).encode()


@pytest.mark.parametrize(
    "change",
    [
        {"hill": 7},
        {"answers": "21+"},
        {"children": []},
        {"seed": ""},
        {"misses": -1},
        {"practice": [13]},
        {"turns": -1},
    ],
)
def test_an_impossible_climb_is_refused_by_name(change):
    child = Child().import_file(edited(change))
    assert f"the stars: “{next(iter(change))}” cannot be" in child.notices[0]
    assert KEY not in child.store


@pytest.mark.parametrize("plain", [False, True])
def test_a_climb_with_more_answers_than_questions_opens_at_its_end(plain):
    child = Child().import_file(edited({"answers": "11+" * 99, "plain_dice": plain}))
    assert Child(child.store, LEARN).dialog == "end" and total(child) == 99


def test_a_class_link_on_two_devices_keeps_the_better_climb():
    good, poor = Child().climb(), Child().climb(misses=lambda number: True)
    best, files = total(good), (poor.export(), good.export())
    assert total(poor) < best
    assert total(good.import_file(files[0])) == total(poor.import_file(files[1])) == best


@pytest.mark.parametrize("answers", [3, 999])
def test_a_climb_that_is_no_longer_kept_cannot_score_afresh(answers, monkeypatch):
    def hard(number):
        return number < 3

    monkeypatch.setattr(document, "KEPT", 1)
    child, wanted = Child().climb(hard, answers), total(Child().climb(hard, answers).climb())
    wanted += another(child, hill=2)
    assert child.go(HILL).turns == 0
    assert child.toasts == ["You have climbed with these dice before. Each star counts once."]
    assert total(child.climb()) == wanted


def test_no_climb_goes_before_its_stars_are_stored(monkeypatch):
    monkeypatch.setattr(document, "KEPT", 1)
    child = Child().climb()
    before, child.store.refusing = total(child), {"stars"}
    child.send("ClimbHill", 1)
    assert total(child.tap("r")) == before
