"""Estimated odds: many games played out on dice of their own, a little at a time."""

from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest
from operator import add

from threedice.game import Playout, Playouts
from threedice.odds.exact import Solution, by_seat

Z = 1.96  # margins hold 19 times in 20

_Shares = Iterable[tuple[int, float]]  # of one win, by seat


class Estimate:
    """With a solution for `endgames`, far fewer games give the same margin."""

    def __init__(self, playouts: Playouts, players: int, endgames: Solution | None = None) -> None:
        self._playouts, self._endgames = playouts, endgames
        self.games = 0
        self.lengths: Counter[int] = Counter()
        self._wins, self._squares = [0.0] * players, [0.0] * players
        self._turns = self._turns_squared = 0.0

    def work(self) -> None:
        """Play a few turns."""
        if game := next(self._playouts):
            self.games += 1
            self.lengths[game.turns] += 1
            shares, turns = self._counts_as(game)
            self._turns += turns
            self._turns_squared += turns * turns
            for seat, share in shares:
                self._wins[seat - 1] += share
                self._squares[seat - 1] += share * share

    def play(self, games: int) -> None:
        goal = self.games + games
        while self.games < goal:
            self.work()

    @property
    def win(self) -> tuple[float, ...]:
        return tuple(wins / self.games for wins in self._wins)

    @property
    def turns(self) -> float:
        return self._turns / self.games

    @property
    def margin(self) -> float:
        """Of the least certain seat, by Agresti-Coull, which is not fooled by a short run."""
        games, seats = self.games + 4, zip(self._wins, self._squares, strict=True)
        spread = max((squares + 2) * games - (wins + 2) ** 2 for wins, squares in seats)
        return float(Z * (spread / games**3) ** 0.5)

    @property
    def turns_margin(self) -> float:
        spread = max(self._turns_squared / self.games - self.turns**2, 0)
        return float(Z * (spread / self.games) ** 0.5)

    def _counts_as(self, game: Playout) -> tuple[_Shares, float]:
        """Most of a game's luck is in its endgame, so the odds of that stand in for its course."""
        if not (self._endgames and game.crossings):
            return [(game.winner, 1)], game.turns
        entries, exits = game.crossings[::2], game.crossings[1::2]
        shares, turns = [0.0] * len(self._wins), float(game.turns)
        shares[game.winner - 1] = len(entries) == len(exits)
        for (began, state), left in zip_longest(entries, exits):
            solved = self._endgames.at(state)
            shares = list(map(add, shares, by_seat(solved.win, state.seat)))
            turns += solved.turns - ((left[0] if left else game.turns) - began)
        # Where an endgame can be left, a game's shares make a whole win only on average.
        spare = (1 - sum(shares)) / len(shares)
        return enumerate([share + spare for share in shares], 1), turns
