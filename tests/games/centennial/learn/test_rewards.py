"""What stars lead to, and where the last hill leads."""

import json

import pytest

from app.ui.prizes import PRIZES
from support.child import HILL, LEARN, Child
from support.tab import Store, Tab


def worn(tab, pawns=".climber"):
    return [len(each.css(".prize")) for each in tab.find("table", f"{pawns} .pawn")]


def in_sight(child):
    return child.values("table", ".next-prize", "aria-label")


def with_stars(n):
    stars = {"version": 4, "children": {"mia": {"1 old": "1!" + "3+" * n}}}
    return Store({"threedice:stars": json.dumps(stars)})


def test_the_next_prize_is_in_sight_and_is_handed_over_after_the_answer_that_earns_it():
    child = Child().climb(answers=9).tap("r")
    assert in_sight(child) == ["A balloon at 10 stars"]
    assert worn(child.tap("ab")) == [0, 0]
    child.tick()
    assert child.asked == child.aloud[-1] == "A balloon for you!" and worn(child) == [1, 0]
    assert in_sight(child.climb()) == ["A scarf at 30 stars"] and worn(child.reload()) == [1, 0]
    assert sum("balloon" in each for each in child.said) == 1


@pytest.mark.parametrize(("earned", "prize"), [*enumerate(PRIZES, 1)], ids=range(len(PRIZES)))
def test_each_is_worn_with_all_before_it(earned, prize):
    child = Child(with_stars(prize.stars - 1)).name("Mia").tap("rb")
    assert child.watch()[-1] == prize.won and worn(child) == [earned, 0]
    assert len(in_sight(child)) == (prize != PRIZES[-1])


def test_an_answer_that_scores_nothing_new_earns_no_prize():
    child = Child(with_stars(28)).name("Mia").tap("rb").name("Tom").choose("Mia", seat=2)
    assert "scarf" not in " ".join(child.climb(answers=4).said)
    assert child.stars["Mia"] == 29


@pytest.mark.parametrize(("game", "pawns"), [("centennial", ".climber"), ("lcr", ".seat")])
def test_the_pawn_wears_them_at_the_familys_table_in_any_seat(game, pawns):
    table = Tab(with_stars(60), f"{game}/?players=3&mode=device&seed=1")
    assert worn(table, pawns) == [0, 0, 0]
    assert worn(table.rename(["Grandma", "MIA"]), pawns) == worn(table.reload(), pawns) == [0, 3, 0]


def test_a_lone_player_with_no_name_wears_those_of_the_child_who_is_climbing():
    child, table = Child().climb(answers=10), Tab(Store(), "centennial/")
    assert worn(table.import_file(child.export())) == [1, 0]
    assert worn(Tab(child.name("Mia", new=False).store, "centennial/")) == [1, 0]
    assert worn(Tab(child.store, "centennial/?mode=device")) == [0, 0]
    assert worn(Tab(child.store, "centennial/?mode=cpu").rename(["Grandma", "Mia"])) == [0, 0]


@pytest.mark.parametrize(
    ("children", "link", "names"),
    [
        ([], "manual=1&gentle=1", ("You", "CPU 1")),
        (["Mia"], "manual=1&gentle=1", ("Mia", "CPU 1")),
        (["Tom", "Mia"], "mode=device&manual=1", ("Mia", "Tom")),
    ],
)
def test_the_whole_mountain_has_a_finale_and_leads_to_a_real_game(children, link, names):
    store = Tab(Store(), "lcr/?mode=device").rename(["Grandma", "Ivy"]).store
    child = Child(store, f"{LEARN}?hill=6&seed=1")
    for name in children:
        child.name(name)
    child = child.choose("Tom", seat=2) if children[1:] else child
    assert child.climb().said[-2] == "The whole mountain!"
    assert child.text("dialog").startswith("The whole mountain!")
    assert len(child.find("dialog", ".parade .icon")) == 1  # the only hill that was climbed
    table = child.press("Play for real", "dialog").follow()
    assert table.query.startswith(f"{link}&seed=") and table.names == names
    assert worn(table)[0] == 1 and table.dialog == ""


def test_no_other_hill_has_it():
    assert "The whole mountain!" not in Child(address=HILL).climb().said
