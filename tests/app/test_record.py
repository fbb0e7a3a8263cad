"""The win-loss record and the evening's tally."""

import json

import pytest

from app.formats.checked_json import read_json, write_json
from app.formats.evening import BREAK, MOST_WINS, Evening, Win
from app.formats.record import Record, Tally
from support.games import tapped
from threedice import start
from threedice.games import GAMES

LCR = GAMES["lcr"]
PLAYED = [start("lcr", seed).finish() for seed in range(40)]
WON = [match for match in PLAYED if match.winner == 1]
LOST = [match for match in PLAYED if match.winner != 1]


def counting(record, *matches):
    for match in matches:
        record = record.counting(record.result_of(match, 1))
    return record


def test_what_counts_in_the_record():
    record = counting(Record("here"), LOST[0], WON[0])
    own = tapped(start("lcr", dice="own", chips=1, players=3), 5, 5)
    for match in (WON[0], start("lcr", 77).roll(), own, start("lcr", 77, mode="device").finish()):
        assert not record.lacks(match)
    assert (record.lacks(WON[1]), counting(record, WON[0])) == (True, record)
    total = counting(record, start("lcr", 26, wild=1).finish()).total()
    assert total.score(LCR, house=False) == (1, 1)
    assert sum(total.score(LCR, house=True)) == 1
    total = record.total()
    turns = [*WON[0].all_turns(), *LOST[0].all_turns()]
    assert sum(total.yours) == sum(len(turn.faces) for turn in turns if turn.seat == 1)
    assert sum(total.yours) + sum(total.computers) == WON[0].dice_used + LOST[0].dice_used


def test_who_starts_and_each_die_once_are_no_house_rules_here():
    tally = Tally({"": (1, 0), "first=2": (2, 3), "strict=1": (0, 1), "first=2&extra=1": (7, 7)})
    assert [tally.score(GAMES["centennial"], house) for house in (False, True)] == [(3, 4), (7, 7)]


def test_a_loss_ends_a_streak():
    record, seen = Record("here"), []
    for match in (WON[0], WON[1], LOST[0], WON[2]):
        record = counting(record, match)
        seen.append((record.total().streak, record.total().best_streak))
    assert seen == [(1, 1), (2, 2), (0, 2), (1, 2)]


@pytest.mark.parametrize("late", [WON[-1], LOST[-1]], ids=["won", "lost"])
@pytest.mark.parametrize("since", [WON[1:3], [WON[1], LOST[0]], [LOST[0], WON[1]]], ids=range(3))
def test_a_result_that_had_to_wait_takes_its_own_place_in_the_streak(late, since):
    record = counting(Record("here"), WON[0])
    waiting = record.result_of(late, 1)
    in_order = counting(record, late, *since)
    assert (
        counting(record, *since).counting(waiting, True).total().streak == in_order.total().streak
    )


def test_merging_records_counts_nothing_twice():
    phone = counting(Record("phone"), PLAYED[0])
    tablet = counting(Record("tablet").merged(phone), PLAYED[1])
    phone = counting(phone, PLAYED[2])
    both = phone.merged(tablet).merged(tablet).merged(phone)
    assert both.total().games == tablet.merged(both).total().games == 3
    assert phone.merged(tablet).total().games == 3  # the tablet's copy of its tally is older
    assert not both.lacks(PLAYED[1])


def test_a_late_result_counts_once_whichever_way_it_is_merged():
    prompt = counting(Record("phone"), WON[0])
    late = Record("tablet").counting(Record("tablet").result_of(WON[0], 1), late=True)
    for merged in (prompt.merged(late), late.merged(prompt), late.merged(late)):
        assert merged.total().games == 1


def test_a_carried_streak_is_stored_within_format_one():
    record = counting(Record("tablet").merged(counting(Record("phone"), *WON[:3])), WON[3])
    document = read_json(write_json(record.document()))
    assert Record.read(LCR, document) == record
    tally = document["tallies"]["tablet"]
    assert (tally["streak"], tally["best_streak"], tally["carried"]) == (1, 1, [4, 4])
    tally["carried"] = [5, 5]
    total = Record.read(LCR, document).total()
    assert (total.streak, total.best_streak) == (4, 4)


def test_the_record_stays_small_after_ten_thousand_games():
    games = (start("lcr", seed, chips=1, players=3).finish() for seed in range(12_000))
    record = counting(Record("phone"), *games)
    assert record.total().games == 12_000
    assert len(json.dumps(record.document())) < 91_000


NAMES = ("Ann", "Bo", "Cy")
EVENING = Evening((Win("a", "Ann", 0, 1), Win("b", "Bo", 1, 2), Win("c", "Bo", 2, 2)))


def test_an_evening_ends_with_a_long_break():
    assert EVENING.adding(EVENING.wins, 3).tally(NAMES, 3) == [("Bo", 2, 2), ("Ann", 1, 1)]
    assert EVENING.tally(NAMES, 3 + BREAK) == []
    later = EVENING.adding([Win("d", "Cy", 3 + BREAK, 3)], 3 + BREAK)
    assert later.tally(NAMES, 4 + BREAK) == [("Cy", 3, 1)]


def test_a_win_dated_in_the_future_cuts_off_no_others():
    evening = Evening((Win("z", "Cy", 9 * BREAK, 3),)).adding(EVENING.wins, 2)
    assert sorted(evening.tally(NAMES, 3)) == [("Ann", 1, 1), ("Bo", 2, 2), ("Cy", 3, 1)]


def test_a_long_evening_keeps_its_latest_wins():
    evening = Evening().adding((Win(f"g{n}", "Ann", n) for n in range(MOST_WINS + 1)), BREAK)
    assert [win.at for win in evening.wins] == list(range(1, MOST_WINS + 1))


@pytest.mark.parametrize("seated", [True, False], ids=["", "stored with no seats"])
@pytest.mark.parametrize(
    ("names", "tally"),
    [
        (("Anna", "Bo", "Cy"), [("Bo", 2, 2), ("Anna", 1, 1)]),
        (("Bo", "Ann", "Cy"), [("Bo", 1, 2), ("Ann", 2, 1)]),
        (("Bo", "Bo", "Cy"), [("Bo", 2, 2), ("Bo", 1, 1)]),
        (("Cy", "Bo", "Di"), [("Bo", 2, 2), ("Ann", 0, 1)]),
    ],
    ids=["renamed", "swapped", "one name twice", "gone"],
)
def test_wins_stay_with_their_winner(seated, names, tally):
    evening = EVENING if seated else Evening(tuple(w._replace(seat=0) for w in EVENING.wins))
    assert evening.renamed(NAMES, names).tally(names, 3) == tally


def test_another_devices_wins_do_not_go_to_whoever_sits_there_here():
    here = ("Di", "Bo", "Cy")
    assert Evening().adding(EVENING.visiting(here), 3).tally(here, 3) == [
        ("Bo", 2, 2),
        ("Ann", 0, 1),
    ]
