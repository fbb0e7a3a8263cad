"""The hills' questions and races, over 1,000 climbs of each."""

import json
import zlib
from functools import cache
from itertools import combinations, count, pairwise
from random import Random

import pytest

from support.games import FIXTURES
from threedice.dice import dice_from, key_of
from threedice.games.centennial.learn.hills import HILLS
from threedice.games.centennial.learn.plain_dice import plain_standing
from threedice.games.centennial.learn.questions import deal, deal_practice
from threedice.games.centennial.learn.race import standing_after

every_hill = pytest.mark.parametrize("hill", HILLS)


@cache
def climbs(hill):
    return [deal(hill, str(seed)) for seed in range(1000)]


def dice_needed(question):
    picks = (each for size in (1, 2, 3) for each in combinations(question.faces, size))
    return next((len(each) for each in picks if sum(each) == question.number), 0)


def marks(questions, right, random):
    return [random.random() < right for _ in questions]


@every_hill
def test_few_questions_have_no_answer_and_never_the_first_or_two_running(hill):
    for questions in climbs(hill):
        needed = [*map(dice_needed, questions)]
        assert 0 < needed.count(0) <= len(needed) / 5
        assert needed[0] and (0, 0) not in pairwise(needed)


@pytest.mark.parametrize("hill", [*HILLS][1:])
def test_from_hill_2_most_questions_need_adding(hill):
    for questions in climbs(hill):
        assert sum(dice_needed(each) > 1 for each in questions) >= 0.6 * len(questions)


def test_hill_1_begins_with_matching_and_ends_with_sums():
    for questions in climbs(1):
        needed = [dice for dice in map(dice_needed, questions) if dice]
        assert (needed[:6], needed[-4:]) == ([1] * 6, [2] * 4)


@every_hill
def test_the_throws_are_the_seeds_own_in_order_and_climb_the_course(hill):
    for seed, questions in enumerate(climbs(hill)[:50]):
        stream = (dice_from(key_of(str(seed)), used, 3) for used in range(0, 9000, 3))
        assert all(each.faces in stream for each in questions if each.throw != "same")
        numbers = [each.number for each in questions if dice_needed(each)]
        assert bytes(numbers) == HILLS[hill].lap * HILLS[hill].laps
        for one, other in pairwise(questions):
            assert other.throw != "same" or (one.faces, one.throw) == (other.faces, "own")
            assert not dice_needed(other) or other.throw == "same" or one.faces != other.faces
        assert any(each.throw == "rival" for each in questions) == (hill >= 3)


def test_a_link_gives_the_same_questions_for_ever():
    first = [(each.number, each.faces) for each in deal(3, "class5")[:4]]
    assert first == [(1, (3, 1, 4)), (2, (1, 2, 6)), (3, (1, 2, 6)), (4, (1, 3, 3))]
    assert zlib.crc32(json.dumps([climbs(hill) for hill in HILLS]).encode()) == 3162891521


@every_hill
@pytest.mark.parametrize(
    ("right", "least", "most"), [(1, 950, 1000), (0.7, 501, 999), (0.2, 0, 50)]
)
def test_the_answers_decide_the_race_and_every_child_gets_to_the_end(hill, right, least, most):
    random, goal = Random(hill), len(HILLS[hill].lap) * HILLS[hill].laps
    ends = [standing_after(each, 1, marks(each, right, random)) for each in climbs(hill)]
    assert least <= sum(end.winners == (1,) for end in ends) <= most
    assert {end.steps[0] for end in ends} == {goal}


@every_hill
def test_robot_stays_close_and_never_goes_back(hill):
    random = Random(hill)
    for questions in climbs(hill)[:30]:
        stars = marks(questions, random.random(), random)
        steps = [standing_after(questions, 1, stars[:n]).steps for n in range(len(stars) + 1)]
        assert all(abs(child - robot) <= 5 for child, robot in steps)
        assert all(0 <= b[1] - a[1] <= 2 for a, b in pairwise(steps))


@every_hill
def test_two_children_get_the_questions_of_one_and_the_surer_wins(hill):
    random, wins = Random(hill), 0
    for questions in climbs(hill)[:40]:
        sure, stars, asked = random.choice((1, 2)), [], {1: [], 2: []}
        while not (race := standing_after(questions, 2, stars)).winners:
            asked[race.seat].append(race.question)
            stars.append(race.seat == sure or random.random() < 0.7)
        assert asked[1] == asked[2] == [*questions] and race.steps[0] == race.steps[1]
        assert sure in race.winners
        wins += race.winners == (sure,)
    assert wins >= 38


def test_two_children_who_are_level_both_win():
    questions = deal(1, "any")
    assert sorted(standing_after(questions, 2, [True] * 2 * len(questions)).winners) == [1, 2]


@pytest.mark.parametrize("numbers", [*((n,) for n in range(1, 13)), (7, 8), (1, 11, 12)])
def test_practice_asks_only_for_its_numbers_as_sums(numbers):
    questions = deal_practice(numbers, "any")
    assert [each.number for each in questions] == [*numbers] * (6 // len(numbers))
    assert all(dice_needed(each) >= min(each.number, 2) for each in questions)


def test_each_climb_that_version_3_stored_is_asked_what_it_was_asked_then():
    stored = json.loads((FIXTURES / "v3" / "storage.json").read_text("utf-8"))
    [book] = json.loads(stored["threedice:learning"])["books"].values()
    assert len(book["climbs"]) >= 30
    for climb in book["climbs"]:
        dice, answers = (climb["hill"], climb["seed"], len(climb["children"])), climb["answers"]
        for n, start in zip(count(), range(0, len(answers), 3)):
            race = plain_standing(*dice, n)
            number = race.question.number if dice_needed(race.question) else 0
            assert f"{race.seat}{number:x}" == answers[start : start + 2]
        assert bool(plain_standing(*dice, len(answers) // 3).winners) == climb["finished"]
