"""The puzzle, against the rules as a plain search through whole games would apply them."""

from datetime import date, timedelta
from functools import cache
from itertools import count

import pytest

from threedice import Puzzle, ThreeDiceError, daily, par, puzzle, read_throw
from threedice.dailies import day_of_puzzle
from threedice.dice import dice_from, key_of
from threedice.games.centennial.puzzle.rules import LESSON
from threedice.games.centennial.puzzle.tries import tries_in

NEEDS = (*range(1, 13), *range(-11, 0))


def routes(gains, length, eager, steps=0, played=()):
    if steps == length:
        yield played
        return
    left = {place: each[steps] for place, each in enumerate(gains, 1) if place not in played}
    for place, more in left.items():
        if more and not (eager and more < max(left.values())):
            yield from routes(gains, length, eager, steps + more, (*played, place))


@cache
def gains_of(faces, length):
    rules = {"oneway": int(length == 12)}
    return [len(read_throw(faces, needs, **rules)["numbers"]) for needs in NEEDS[:length]]


def plainly_dealt(seed, level):
    size, length = (6, 12) if level < 3 else (9, 23)
    for first in count(0, 3 * size):
        throws = tuple(dice_from(key_of(seed), first + 3 * n, 3) for n in range(size))
        gains = [gains_of(faces, length) for faces in throws]
        found = list(routes(gains, length, False))
        if found and any(routes(gains, length, True)) == (level in (1, 3)):
            break
    return throws, found


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("seed", "abcde")
def test_the_deal_the_best_route_and_every_hint(seed, level):
    throws, found = plainly_dealt(seed, level)
    now = puzzle(seed, level)
    assert (now.throws, now.route) == (throws, min(found, key=lambda route: (len(route), route)))
    wrong = None
    while now.playable:
        onward = [route[now.turns :] for route in found if route[: now.turns] == now.played]
        assert now.way_on == min(onward, key=lambda route: (len(route), route), default=())
        wrong = wrong or (None if onward else now.spent[-1])
        assert now.mistake == wrong
        now = now.play(now.playable[-1])
    assert now.finish().winner == 1


def test_a_throw_takes_all_that_it_can_and_what_cannot_be_played_is_named():
    dealt = puzzle(" 123.", "2")
    assert (dealt.seed, dealt.playable, dealt.play(2).steps) == ("123", (2, 4), 3)
    for refused, reason in (
        (lambda: dealt.play(1), "throw 1 makes no 1"),
        (lambda: dealt.play(2).play(2), "throw 2 has been played"),
        (lambda: dealt.play(0), "place is 1 to 6, not “0”"),
        (lambda: dealt.finish().play(1), "the puzzle is solved"),
        (lambda: puzzle(1, 0), "level must be a whole number from 1 to 4"),
        (lambda: puzzle(b"1"), "seed must be text"),
    ):
        with pytest.raises(ThreeDiceError, match=reason):
            refused()
    assert puzzle().seed != puzzle().seed


def test_the_daily_is_a_puzzle_from_its_first_day_and_harder_through_the_week():
    days = [daily(date(2026, 12, 29) + timedelta(n)) for n in range(8)]
    assert [isinstance(each, Puzzle) and each.level for each in days] == [
        False,
        3,
        3,
        4,
        4,
        4,
        2,
        2,
    ]
    assert [(each.finish().winner, each.finish().turns) for each in days] == [
        (1, par(each)) for each in days
    ]


def test_each_day_has_only_one_daily():
    assert day_of_puzzle("2026-12-30", 3) == date(2026, 12, 30)
    assert day_of_puzzle("2026-12-30", 4) is day_of_puzzle("2026-12-29", 2) is None


@pytest.mark.parametrize(
    ("history", "tries"),
    [
        ("21 2h", ("21", "2h")),
        ("2143bb6", ("2143", "216")),
        ("21bbb 4b", ("21", "4", "")),
        ("214hbhb6", ("214h", "2h6")),
        ("hb ", ("",)),
    ],
)
def test_going_back_begins_a_try_only_after_a_throw(history, tries):
    assert tries_in(history) == tries


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_key_would_have_gone_as_far_earlier_on_and_left_no_route(level):
    for seed in "abcde":
        throws, found = plainly_dealt(seed, level)
        solved = puzzle(seed, level).finish()
        route, gains = solved.played, [gains_of(faces, solved.length) for faces in throws]
        starts = [each.takes[0].step - 1 for each in solved.spent]
        had_to_wait = {
            later
            for turn, at in enumerate(starts)
            for later in route[turn + 1 :]
            if gains[later - 1][at] >= gains[route[turn] - 1][at]
            and (*route[:turn], later) not in [each[: turn + 1] for each in found]
        }
        assert solved.key.place in had_to_wait if had_to_wait else solved.key is None


def test_the_tiny_puzzle_has_one_route_and_it_is_not_eager():
    gains = [[min(gain, 6 - at) for at, gain in enumerate(gains_of(t, 12))] for t in LESSON.throws]
    assert list(routes(gains, 6, False)) == [LESSON.route] == [(3, 2, 1)]
    assert list(routes(gains, 6, True)) == []
