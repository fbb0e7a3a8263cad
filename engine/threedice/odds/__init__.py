"""Who is likely to win. This is an edge of the engine: it brings the random source."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from threedice.dice import key_of
from threedice.errors import ThreeDiceError, wrong_type
from threedice.game import Playouts, State
from threedice.match import Match, check_match
from threedice.odds.estimate import Estimate, Z
from threedice.odds.exact import Progress, Solution, by_seat, second_throws
from threedice.odds.playouts import playouts, settled

__all__ = ["Odds", "chances", "simulate"]

MARGIN = 0.003
_SHARE_OF_TURNS, _PART_OF_A_TURN = 0.01, 0.25  # the margin of the mean turns is the larger of these
_SURE = 2.58  # in place of Z, so that these margins hold 99 times in 100
_BATCH = 500
_FEWEST_GAMES = 20_000  # in fewer, rare long games could hide how wide a margin is
_solutions: dict[str, Solution] = {}  # by name


class Odds(NamedTuple):
    win: tuple[float, ...]  # seat 1 first
    turns: float  # mean turns still to play
    exact: bool
    margin: float = 0.0  # of an estimate's chances
    lengths: tuple[tuple[int, int], ...] = ()  # of an estimate: turns, and games that long

    @property
    def games(self) -> int:
        return sum(games for _, games in self.lengths)


def chances(match: Match, progress: Progress | None = None) -> Odds:
    """The odds from where a match stands: exact where it can be solved, else within ±0.3 points."""
    _check(match, progress)
    state = settled(match.game, match.state)
    if state.winner or match.game.shortcuts.solution(state):
        return _exact(match, state, progress)
    estimate = Estimate(
        _playouts(match, "odds"), match.players, Solution(match.game, match.players)
    )
    done = 0.0
    while done < 1:
        estimate.play(_BATCH)
        turns = estimate.turns_margin / max(estimate.turns * _SHARE_OF_TURNS, _PART_OF_A_TURN)
        too_wide = max(estimate.margin / MARGIN, turns) * _SURE / Z
        done = min(too_wide**-2, estimate.games / _FEWEST_GAMES, 1.0)
        if progress:
            progress(done)
    return _summary(estimate)._replace(margin=MARGIN)


def _exact(match: Match, state: State, progress: Progress | None) -> Odds:
    game, seats = match.game, range(match.players)
    if state.winner:
        return Odds(tuple(float(seat + 1 == state.winner) for seat in seats), 0.0, True)
    if game.choosing.kept(state):
        ends = [(_exact(match, end, progress), p) for end, p in second_throws(game, state)]
        win = tuple(sum(odds.win[seat] * p for odds, p in ends) for seat in seats)
        return Odds(win, sum(odds.turns * p for odds, p in ends), True)
    solution = _solutions.setdefault(game.shortcuts.solution(state), Solution(game, match.players))
    solved = solution.at(state, progress)
    win = (1.0,) if match.seating.alone else by_seat(solved.win, state.seat)
    return Odds(win, solved.turns, True)


def simulate(match: Match, games: int, progress: Progress | None = None) -> Odds:
    """Play a match out many times. The same seed gives the same figures."""
    _check(match, progress)
    _check_games(match, games)
    estimate = Estimate(_playouts(match, match.seed), match.players)
    while estimate.games < games:
        estimate.play(min(_BATCH, games - estimate.games))
        if progress:
            progress(estimate.games / games)
    return _summary(estimate)


def outcomes(match: Match, games: int) -> Iterator[tuple[int, int]]:
    """The winner and turns of each game that `simulate` would sum up, as it is played."""
    _check_games(match, games)
    ended = filter(None, _playouts(match, match.seed))
    return ((game.winner, game.turns) for _, game in zip(range(games), ended, strict=False))


def _check_games(match: Match, games: int) -> None:
    if not _is_whole(games):
        raise wrong_type("games", "a whole number", games)
    if games < 1:
        raise ThreeDiceError(f"games must be 1 or more, not {games}")
    if settled(match.game, match.state).winner:
        raise ThreeDiceError("the game is over")


def _check(match: object, progress: object) -> None:
    check_match(match)
    if progress and not callable(progress):
        raise wrong_type("progress", "a function", progress)


def _is_whole(number: object) -> bool:
    """1e4 is."""
    return hasattr(number, "__index__") or (isinstance(number, float) and number.is_integer())


def _playouts(match: Match, seed: str) -> Playouts:
    return playouts(match.game, match.state, Random(key_of(seed)).random)


def _summary(estimate: Estimate) -> Odds:
    lengths = tuple(sorted(estimate.lengths.items()))
    return Odds(estimate.win, estimate.turns, False, estimate.margin, lengths)
