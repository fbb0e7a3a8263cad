from itertools import product

import pytest

from support.games import placed, tapped
from threedice import start
from threedice.games.centennial.figures import gains, mean_throws, steals, throws_making
from threedice.seats import Player
from threedice.words import sentences

COURSE = [*range(1, 13), *range(11, 0, -1)]
ORDER = ["A", "B", "C", "AB", "AC", "BC", "ABC"]


def thrown(faces, steps, **settings):
    match = placed("centennial", {"steps": steps}, players=len(steps), **settings)
    return tapped(match, *faces)


def gained(faces, steps, **settings):
    now = thrown(faces, steps, **settings).position["steps"]
    return tuple(b - a for a, b in zip(steps, now, strict=True))


@pytest.mark.parametrize(
    ("faces", "steps", "usual", "strict"),
    [
        ((1, 2, 4), (0, 0), (7, 0), (2, 0)),
        ((1, 1, 1), (0, 1), (3, 1), (2, 0)),
        ((6, 6, 5), (10, 0), (3, 0), (1, 0)),
        ((6, 6, 6), (11, 11), (1, 1), (1, 0)),
        ((2, 2, 5), (3, 8), (2, 1), (2, 0)),
        ((3, 3, 5), (11, 10), (0, 1), (0, 1)),
        ((6, 3, 3), (5, 2), (1, 1), (1, 0)),
        ((3, 5, 2), (7, 0), (1, 0), (1, 0)),
        ((1, 1, 4), (22, 22), (1, 0), (1, 0)),
    ],
)
def test_the_worked_throws_of_the_rules(faces, steps, usual, strict):
    assert gained(faces, steps) == usual
    assert gained(faces, steps, strict=1) == strict


def test_the_reading_avoids_a_steal_that_wins():
    match = thrown((1, 1, 2), (1, 22, 1), strict=1)
    assert match.last.events[0].dice == (0, 1)
    assert match.position["steps"] == [2, 22, 2]
    assert match.winner is None


def test_nothing_is_taken_after_a_winning_steal():
    match = thrown((1, 1, 5), (11, 22, 22))
    assert match.position["steps"] == [11, 23, 22]
    assert match.winner == 2


def test_throw_counts():
    making = [91, 104, 116, 131, 145, 162, 105, 97, 85, 73, 57, 41]
    assert [throws_making(number) for number in range(1, 13)] == making
    assert gains(0, strict=False) == [125, 48, 9, 13, 3, 6, 6, 6]
    assert gains(0, strict=True) == [125, 60, 25, 6]
    positions = (11, 5), (11, 11), (0, 0)
    assert [steals(*steps, strict=False) for steps in positions] == [162, 1, 16]
    assert [steals(*steps, strict=True) for steps in positions] == [132, 0, 15]


@pytest.mark.parametrize(
    ("stretch", "usual", "strict"),
    [
        ((0, 23), 34.40297, 48.57080),
        ((0, 12), 19.85522, 26.91955),
        ((0, 8), 8.33006, 12.36170),
        ((0, 10), 12.34351, 17.86178),
        ((10, 13), 11.11547, 12.84724),
        ((13, 23), 12.34351, 17.86178),
    ],
)
def test_mean_throws_alone(stretch, usual, strict):
    assert mean_throws(*stretch, strict=False) == pytest.approx(usual, abs=1e-5)
    assert mean_throws(*stretch, strict=True) == pytest.approx(strict, abs=1e-5)


def naive_options(faces, number, used, strict):
    shown = dict(zip("ABC", faces, strict=True))
    return [
        dice
        for dice in ORDER
        if sum(shown[die] for die in dice) == number
        and not (set(dice) & set("".join(used)) if strict else dice in used)
    ]


def naive_chains(faces, steps, strict, used=()):
    """Every way to count, however short."""
    yield used
    if steps < 23:
        for dice in naive_options(faces, COURSE[steps], used, strict):
            yield from naive_chains(faces, steps + 1, strict, (*used, dice))


def naive_reading(faces, steps, strict, chains):
    readings = []
    for chain in chains:
        takes, wins = [(1, dice) for dice in chain], False
        for seat in range(2, len(steps) + 1):
            if wins or steps[0] + len(chain) == 23:
                break
            used = [dice for _, dice in takes]
            if options := naive_options(faces, COURSE[steps[seat - 1]], used, strict):
                takes.append((seat, options[0]))
                wins = steps[seat - 1] == 22
        readings.append((-len(chain), wins, len(takes), [ORDER.index(d) for d in chain], takes))
    return min(readings)[-1]


def check_against_naive(strict, others):
    table = start("centennial", strict=strict, players=len(others[0]) + 1).state
    for faces, mine in product(product(range(1, 7), repeat=3), range(23)):
        chains = list(naive_chains(faces, mine, strict))
        chains = [chain for chain in chains if len(chain) == max(map(len, chains))]
        for theirs in others:
            steps = (mine, *theirs)
            _, events = table._replace(steps=steps).throw(faces)
            read = [(took.seat, "".join("ABC"[die] for die in took.dice)) for took in events]
            assert read == naive_reading(faces, steps, strict, chains), (faces, steps)


@pytest.mark.parametrize("strict", [0, 1])
def test_every_throw_at_every_pair_of_positions_against_a_naive_reader(strict):
    check_against_naive(strict, [(theirs,) for theirs in range(23)])


@pytest.mark.parametrize("strict", [0, 1])
def test_crowded_tables_against_a_naive_reader(strict):
    check_against_naive(strict, [(22, 1, 2), (1, 22, 1), (5, 5, 5), (2, 21, 22)])


def test_house_rules():
    assert gained((2, 2, 5), (3, 8), steal=0) == (2, 0)
    assert thrown((2, 2, 5), (3, 8), extra=1).seat == 1
    assert thrown((3, 3, 5), (11, 10), extra=1).seat == 2
    one_way = thrown((6, 6, 5), (10, 0), oneway=1)
    assert one_way.winner == 1
    assert one_way.position["steps"] == [12, 0]


def test_a_turn_in_words():
    match = thrown((2, 2, 5), (3, 8))
    told = sentences(match.game, match.last, (Player("You", is_you=True), Player("CPU 1")))
    assert told == ["You roll 2, 2, 5 and take 2+2=4 and 5.", "CPU 1 steals 2+2+5=9."]
