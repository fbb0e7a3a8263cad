"""Estimated odds: many games played out on dice of their own, a little at a time."""

from collections import Counter

from threedice.game import Playouts

Z = 1.96  # margins hold 19 times in 20


class Estimate:
    def __init__(self, playouts: Playouts, players: int) -> None:
        self._playouts = playouts
        self.games = 0
        self.wins = [0] * players
        self.lengths: Counter[int] = Counter()

    def work(self) -> None:
        """Play a few turns."""
        if ended := next(self._playouts):
            self.games += 1
            self.wins[ended[0] - 1] += 1
            self.lengths[ended[1]] += 1

    def play(self, games: int) -> None:
        goal = self.games + games
        while self.games < goal:
            self.work()

    @property
    def win(self) -> tuple[float, ...]:
        return tuple(wins / self.games for wins in self.wins)

    @property
    def turns(self) -> float:
        return sum(turns * games for turns, games in self.lengths.items()) / self.games

    @property
    def margin(self) -> float:
        """Of the least certain seat, by Agresti-Coull, which is not fooled by a short run."""
        games = self.games + 4
        spread = max((wins + 2) * (games - wins - 2) for wins in self.wins)
        return float(Z * (spread / games**3) ** 0.5)
