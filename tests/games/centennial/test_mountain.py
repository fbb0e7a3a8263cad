import re
from itertools import combinations
from math import dist

import pytest

from games.centennial.mountain import Climber, Focus, mountain
from games.centennial.trail import scale_of, trail
from support.page_html import parsed, values
from support.tab import Store, Tab
from threedice.games.centennial.reading import course_to

STONE = 9.4  # across, in hundredths of the picture


def thrown(*throws):
    tab = Tab(Store(), "centennial/?mode=device&dice=own")
    for face in "".join(throws):
        tab.send("TapFace", int(face))
    return tab


def moods(tab):
    kinds = tab.values("table", ".climber .pawn", "class")
    return [kind.removeprefix("pawn").strip() for kind in kinds]


@pytest.mark.parametrize("and_back", [False, True])
@pytest.mark.parametrize("top", range(3, 13))
def test_any_course_has_stones_that_lie_apart_and_lead_up_to_its_top(top, and_back):
    numbers = course_to(top, and_back)
    _start, *stones = trail(numbers)
    assert len(stones) == len(numbers)
    assert min(dist(*pair) for pair in combinations(stones, 2)) > STONE * scale_of(numbers)
    assert all(STONE / 2 < each < 100 - STONE / 2 for stone in stones for each in stone)
    assert numbers[stones.index(min(stones, key=lambda stone: stone[1]))] == top


@pytest.mark.parametrize("steps", [0, 1, 12])
def test_eight_pawns_on_one_stone_each_show_their_face(steps):
    drawn = mountain(course_to(12), [Climber(steps, 0, "calm", 1)] * 8, Focus(1, 0), 0, 0)
    styles = values(parsed(drawn), ".climber", "style")
    found = [re.match(r"left:([\d.]+)%;top:([\d.]+)%;--size:([\d.]+)", s).groups() for s in styles]
    places = [(float(x), float(y)) for x, y, _size in found]
    face = STONE * float(found[0][2]) * 0.6
    assert len(places) == 8
    assert min(dist(*pair) for pair in combinations(places, 2)) > face


def test_a_pawn_hops_once_for_each_step():
    tab = Tab(Store(), "centennial/?mode=device&dice=own", still=False)
    for face in (1, 2, 4):
        tab.send("TapFace", face)
    assert [hop.id.split("-")[1] for hop in tab.find("table", "[id^=hop-]")] == ["1"] * 7


@pytest.mark.parametrize(
    ("throws", "cheer", "faces"),
    [
        (["556"], None, ["sad", ""]),
        (["124"], "Player 1 7 in a row!", ["glad", ""]),
        (["156", "226"], "Player 1 A steal!", ["sly", "startled"]),
        (["124", "666", "445", "666", "556", "666"], "Player 1 The top!", ["sly", "startled"]),
    ],
)
def test_big_moments_are_cheered_and_pawns_react(throws, cheer, faces):
    tab = thrown(*throws)
    assert tab.values("table", ".cheer") == [cheer] * bool(cheer)
    assert moods(tab) == faces
