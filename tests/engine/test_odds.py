from itertools import islice, product
from random import Random
from statistics import pstdev

import pytest

from support.games import after
from threedice import ThreeDiceError, start
from threedice.odds import chances, simulate
from threedice.odds.estimate import Estimate, Z
from threedice.odds.exact import Solution, by_seat
from threedice.odds.playouts import plain_playouts, playouts
from threedice.odds.solutions import look_up, pack


@pytest.mark.parametrize(
    ("strict", "win", "throws"), [(0, 0.517449, 40.13292), (1, 0.512410, 58.16268)]
)
def test_centennial_exactly(strict, win, throws):
    odds = chances(start("centennial", strict=strict))
    assert odds.exact
    assert odds.win == pytest.approx((win, 1 - win), abs=1e-6)
    assert odds.turns == pytest.approx(throws, abs=1e-5)


@pytest.mark.parametrize(
    ("turns", "rolls", "win"),
    [
        (18.8630, 17.5159, (0.306843, 0.328019, 0.365138)),
        (33.9328, 28.9454, (0.239258, 0.243180, 0.255345, 0.262217)),
    ],
)
def test_left_right_center_exactly(turns, rolls, win):
    match = start("lcr", players=len(win))
    solution = Solution(match.game, match.players)
    opening, solved = solution.at(match.state), solution.so_far()
    assert opening.win == pytest.approx(win, abs=1e-6)
    assert (opening.turns, opening.rolls) == pytest.approx((turns, rolls), abs=1e-4)
    table = pack(solved)
    for key, each in solved.items():
        assert sum(each.win) == pytest.approx(1, abs=1e-8)
        assert look_up(table, key) == pytest.approx(each.win, abs=1e-5)


def test_another_starter_turns_the_odds():
    assert by_seat(("a", "b", "c"), 2) == ("c", "a", "b")
    assert chances(start("lcr", players=3, first=2)).win[1] == pytest.approx(0.306843, abs=1e-6)


@pytest.mark.parametrize(
    ("turns", "win"),
    [
        (66.7, (0.162, 0.162, 0.164, 0.170, 0.173, 0.170)),
        (139.1, (0.099, 0.095, 0.096, 0.097, 0.099, 0.103, 0.104, 0.103, 0.103, 0.101)),
    ],
)
def test_big_tables_are_estimated(turns, win):
    odds = chances(start("lcr", players=len(win)))
    assert not odds.exact
    assert odds.margin == 0.003
    assert odds.win == pytest.approx(win, abs=0.004)  # the rules' figures are simulated too
    assert odds.turns == pytest.approx(turns, abs=0.5)


@pytest.mark.parametrize(
    "match",
    [
        after(start("lcr", 5, players=4), 10),
        after(start("centennial", 5, extra=1), 7),
        after(start("centennial", 5, strict=1, steal=0, oneway=1), 9),
        start("centennial", 5, manual=1, extra=1, strict=1).roll(),
        start("centennial", 5, top=6),
        start("centennial", 5, top=9, oneway=1, extra=1),
    ],
    ids=repr,
)
def test_the_solver_agrees_with_simulation(match):
    exact, played = chances(match), simulate(match, 8000)
    assert exact.exact and played.games == 8000
    assert played.win == pytest.approx(exact.win, abs=1.5 * played.margin)
    assert played.turns == pytest.approx(exact.turns, rel=0.02)


def test_a_late_position_solves_only_what_can_follow_it_and_gets_the_same_odds():
    for late, positions in (
        (start("lcr", chips=[1, 0, 0, 1], first=2), 6),
        (start("centennial", steps=[22, 20]), 5),
    ):
        part, whole, told = Solution(late.game, late.players), Solution(late.game, late.players), []
        whole.at(start(late.game.name).state, told.append)
        assert part.at(late.state) == whole.at(late.state)
        assert len(part.so_far()) == positions
        assert told == sorted(set(told)) and told[0] < 0.01 and told[-1] == 1


def estimate_of(match, games, seed, endgames=None):
    estimate = Estimate(playouts(match.game, match.state, Random(seed).random), 4, endgames)
    estimate.play(games)
    return estimate


@pytest.mark.parametrize(
    "rules", [{"chips": 4}, {"wild": 1}, {"dotout": 1}, {"wild": 1, "dotout": 1, "chips": 1}]
)
def test_solved_endgames_give_the_same_odds_with_less_doubt(rules):
    match = after(start("lcr", 3, **rules), 3)
    endgames = Solution(match.game, 4)
    aided, plain = estimate_of(match, 4000, 1, endgames), estimate_of(match, 40_000, 2)
    assert aided.margin < 1.5 * plain.margin  # from a tenth of the games
    assert sum(aided.win) == pytest.approx(1)
    assert aided.win == pytest.approx(plain.win, abs=1.5 * (plain.margin + aided.margin))
    assert aided.turns == pytest.approx(plain.turns, rel=0.015)


def test_the_margin_with_solved_endgames_is_the_spread_that_runs_really_have():
    match = start("lcr", chips=5, wild=1)
    endgames = Solution(match.game, 4)
    runs = [estimate_of(match, 300, seed, endgames) for seed in range(40)]
    widest = max(map(pstdev, zip(*(run.win for run in runs), strict=True)))
    assert 0.6 < widest * Z / runs[0].margin < 1.2


def test_the_mean_turns_get_their_games_though_the_chances_need_few():
    odds = chances(start("lcr", chips=1, dotout=1))
    spread = pstdev(turns for turns, games in odds.lengths for _ in range(games))
    assert 2.58 * spread / odds.games**0.5 < 0.012 * odds.turns


@pytest.mark.parametrize(("strict", "gentle", "players"), list(product((0, 1), (0, 1), (3, 8))))
def test_quick_races_are_those_of_the_rules(strict, gentle, players):
    """More than the conformance test plays, as few throws leave the thrower a choice."""
    rules = {"strict": strict, "gentle": gentle, "manual": gentle, "players": players, "people": 2}
    match = start("centennial", top=9, **rules)

    def races(play):
        return list(islice(filter(None, play(match.game, match.state, Random(1).random)), 25))

    assert races(playouts) == races(plain_playouts)


def test_a_finished_game():
    match = start("centennial", 123).finish()
    assert chances(match).win == (1, 0)
    with pytest.raises(ThreeDiceError, match="the game is over"):
        simulate(match, 10)
