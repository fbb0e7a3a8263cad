import pytest

from support.games import after
from threedice import ThreeDiceError, start
from threedice.odds import chances, simulate
from threedice.odds.exact import by_seat, solve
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
    shortcuts = match.game.shortcuts
    solved = solve(match.game, match.state, match.players)
    opening = solved[shortcuts.turned(match.state)]
    assert opening.win == pytest.approx(win, abs=1e-6)
    assert (opening.turns, opening.rolls) == pytest.approx((turns, rolls), abs=1e-4)
    table = pack(solved)
    for key, each in solved.items():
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


def test_a_finished_game():
    match = start("centennial", 123).finish()
    assert chances(match).win == (1, 0)
    with pytest.raises(ThreeDiceError, match="the game is over"):
        simulate(match, 10)
