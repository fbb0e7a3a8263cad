import re
from itertools import combinations

import pytest

from support.page_html import values, words
from support.tab import Store, Tab
from threedice import start


def rows(tab, page):
    """Each throw's faces, its ringed numbers, and its sums."""
    return [
        (
            tuple(map(int, values(row, ".die", "aria-label"))),
            [int(n) for n in values(row, "mark")],
            re.findall(r"([\d+]+)=(\d+)", words(row)),
        )
        for row in tab.find("table", "ol.throws")[page - 1].css("li")
    ]


@pytest.mark.parametrize("seed", ["123", "class 3b", "7"])
def test_the_throws_are_the_games_without_repeats_and_only_the_second_page_has_answers(seed):
    tab = Tab(store := Store(), f"centennial/worksheet/?seed={seed}")
    game = [turn.faces for turn in start("centennial", seed).finish().all_turns()]
    game.insert(0, (1, 2, 4))  # the example
    throws = [t for n, t in enumerate(game) if sorted(t) not in map(sorted, game[:n])][1:11]
    assert rows(tab, 1) == [(faces, [], []) for faces in throws]
    assert [faces for faces, *_ in rows(tab, 2)] == throws
    for faces, ringed, sums in rows(tab, 2):
        ways = [dice for size in (1, 2, 3) for dice in combinations(faces, size)]
        assert ringed == sorted({sum(dice) for dice in ways if sum(dice) <= 12})
        assert [int(total) for _added, total in sums] == [n for n in ringed if n not in faces]
        for added, total in sums:
            dice = tuple(map(int, added.split("+")))
            assert dice in ways and sum(dice) == int(total)
    assert store == {}


def test_a_lower_top_asks_the_same_throws_for_fewer_numbers():
    tab = Tab(Store(), "centennial/worksheet/?seed=123")
    easier = [(faces, [n for n in ringed if n <= 6]) for faces, ringed, _sums in rows(tab, 2)]
    tab.send("SetOnPaper", "top", "6")
    assert [row[:2] for row in rows(tab.reload(), 2)] == easier
    assert tab.query == "top=6&seed=123"
    assert "from 1 to 6" in tab.text("table") and "7" not in tab.values("table", "*")


def test_the_example_is_never_a_question():
    def dice(seed):
        return [sorted(turn.faces) for turn in start("centennial", seed).finish().all_turns()]

    seed = next(seed for seed in range(100) if [1, 2, 4] in dice(seed)[:5])
    asked = [
        sorted(faces) for faces, *_ in rows(Tab(Store(), f"centennial/worksheet/?seed={seed}"), 1)
    ]
    assert len(asked) == 10 and [1, 2, 4] not in asked


def test_other_throws_and_a_typed_seed_are_in_the_address():
    tab = Tab(Store(), "centennial/worksheet/")
    assert len(tab.find("table", ".paper")) == 1 and tab.query.startswith("answers=0&seed=")
    tab.press("Add a page", "controls")
    first = rows(tab, 2)
    assert rows(tab.reload(), 2) == first
    assert rows(tab.press("Other throws", "controls"), 2) != first
    tab.send("PlayTypedSeed", " Class 3B. ")
    assert tab.query == "seed=class%203b"
    for typed, why in ((" ", "Type a code first"), ("x" * 65, "up to 64 characters")):
        tab.send("PlayTypedSeed", typed)
        assert why in tab.text("controls") and tab.query == "seed=class%203b"


def test_a_seed_that_a_chat_app_has_changed_is_pointed_out():
    tab = Tab(Store(), "centennial/worksheet/?seed=123。")
    [(text, _topic, (_label, offer))] = tab.standing
    assert "punctuation at its end" in text
    tab.send(*offer)
    assert tab.query == "seed=123"
    assert tab.standing == []
