"""The win-loss record and the evening's tally."""

import pytest

from app.saves.save import fingerprint
from app.stats.record import Record, result_of
from app.storage.checked_json import read_json, write_json
from support.games import tapped
from threedice import start
from threedice.games import GAMES

LCR = GAMES["lcr"]
PLAYED = [start("lcr", seed).finish() for seed in range(40)]
WON = [match for match in PLAYED if match.winner == 1]
LOST = [match for match in PLAYED if match.winner != 1]


def counting(record, *matches):
    for match in matches:
        record = record.plus(result_of(match, record.latest + 10))
    return record


def test_what_counts_in_the_record():
    record = counting(Record(), LOST[0], WON[0])
    own = tapped(start("lcr", dice="own", chips=1, players=3), 5, 5)
    for match in (WON[0], start("lcr", 77).roll(), own, start("lcr", 77, mode="device").finish()):
        assert not record.lacks(match)
    assert record.lacks(WON[1])
    assert counting(record, WON[0]) == record
    total = counting(record, start("lcr", 26, wild=1).finish())
    assert total.won_and_lost(LCR)[False] == (1, 1)
    assert sum(total.won_and_lost(LCR)[True]) == 1
    total = record.total
    turns = [*WON[0].all_turns(), *LOST[0].all_turns()]
    assert sum(total.yours) == sum(len(turn.faces) for turn in turns if turn.seat == 1)
    assert sum(total.yours) + sum(total.computers) == WON[0].dice_used + LOST[0].dice_used


def test_who_starts_and_each_die_once_are_no_house_rules_here():
    tally = Record({"": "+", "first=2": "++---", "strict=1": "-", "first=2&extra=1": "+-" * 7})
    assert [tally.won_and_lost(GAMES["centennial"])[house] for house in (False, True)] == [
        (3, 4),
        (7, 7),
    ]


def test_a_loss_ends_a_streak():
    record, seen = Record(), []
    for match in (WON[0], WON[1], LOST[0], WON[2]):
        record = counting(record, match)
        seen.append((record.total.streak, record.total.best_streak))
    assert seen == [(1, 1), (2, 2), (0, 2), (1, 2)]


@pytest.mark.parametrize("late", [WON[-1], LOST[-1]], ids=["won", "lost"])
@pytest.mark.parametrize("since", [WON[1:3], [WON[1], LOST[0]], [LOST[0], WON[1]]], ids=range(3))
def test_a_result_that_had_to_wait_takes_its_own_place_in_the_streak(late, since):
    record = counting(Record(), WON[0])
    waiting = result_of(late, record.total.at + 1)
    in_order = counting(record, late, *since)
    assert counting(record, *since).plus(waiting).total.streak == in_order.total.streak


def test_merging_records_counts_nothing_twice():
    phone = counting(Record(), PLAYED[0])
    tablet = counting(Record().merged_with(phone), PLAYED[1])
    phone = counting(phone, PLAYED[2])
    both = phone.merged_with(tablet).merged_with(tablet).merged_with(phone)
    assert both.total.games == tablet.merged_with(both).total.games == 3
    assert phone.merged_with(tablet).total.games == 3  # the tablet's copy of its tally is older
    assert not both.lacks(PLAYED[1])


def version_2(tallies, *matches):
    faces = {"yours": [0] * 6, "computers": [0] * 6}
    tallies = {name: {**faces, **tally} for name, tally in tallies.items()}
    counted = "".join(f"{fingerprint(match)} " for match in matches)
    return Record.read(LCR, {"version": 2, "device": "old", "tallies": tallies, "counted": counted})


def wins(n, at, **more):
    return {"tables": {"": [n, 0]}, "streak": n, "best_streak": n, "at": at, **more}


@pytest.mark.parametrize("name", ["old", f"late{fingerprint(WON[0])}"])
def test_a_result_of_version_2_counts_once_whichever_way_it_is_merged(name):
    old, new = version_2({name: wins(1, 5)}, WON[0]), counting(Record(), WON[0])
    for merged in (old.merged_with(new), new.merged_with(old), old.merged_with(old)):
        assert merged.total.games == 1


def test_a_streak_that_version_2_carried_from_another_device_is_not_added_again():
    record = version_2({"phone": wins(3, 5), "old": wins(1, 6, carried=[4, 4])})
    record = Record.read(LCR, read_json(write_json(counting(record, LOST[0]).as_json())))
    assert version_2({"phone": wins(3, 5), "old": wins(1, 6, carried=[4, 4])}).total.streak == 4
    assert record.total.streak == 0
    assert record.total.best_streak == 4


def read_back(record):
    return Record.read(LCR, read_json(write_json(record.as_json())))


def test_old_games_that_two_devices_finished_count_once():
    games = [start("lcr", seed, chips=1, players=3).finish() for seed in range(410)]
    phone, tablet = counting(Record(), *games[:210]), counting(Record(), *games[:10], *games[210:])
    for record in phone.merged_with(tablet), tablet.merged_with(phone):
        total = read_back(record).total
        assert (total.games, total.wins) == (410, sum(match.winner == 1 for match in games))
        assert sum(total.yours + total.computers) == sum(match.dice_used for match in games)
    assert len(write_json(phone.as_json())) < 210 * 40


def test_a_long_games_faces_are_counted_beside_a_short_ones():
    games = WON[0], start("lcr", 318, players=10, chips=10, wild=1).finish()
    total = read_back(counting(Record(), *games)).total
    faces = [face for match in games for turn in match.all_turns() for face in turn.faces]
    assert [*map(sum, zip(total.yours, total.computers, strict=True))] == [
        *map(faces.count, range(1, 7))
    ]


def test_two_games_whose_short_fingerprints_are_alike_both_count():
    one, other = (start("lcr", seed).finish() for seed in ("plumless", "buckeroo"))
    assert fingerprint(one) == fingerprint(other)
    assert counting(Record(), one, other).games == 2


def test_a_result_that_version_3_kept_one_by_one_is_not_counted_again():
    recent = {
        fingerprint(WON[0]): {"device": "old", **wins(1, 5), "yours": [0] * 6, "computers": [0] * 6}
    }
    old = {"version": 3, "tallies": {}, "counted": "", "recent": recent, "best_streak": 1}
    old, new = read_back(Record.read(LCR, old)), counting(Record(), WON[0])
    assert not old.lacks(WON[0])
    assert old.merged_with(new).games == new.merged_with(old).games == 1
