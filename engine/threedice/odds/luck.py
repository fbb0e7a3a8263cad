"""How often fair dice stray as far as a player's record has."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt

FEWEST_DICE = 30  # five of each face expected; below that the chi-square test says little
_EXACT_UP_TO = 300  # games


def wins_luck(wins: int, played: Sequence[tuple[int, float]]) -> float:
    """The chance of straying this far from the expected wins, given (games, chance) pairs."""
    expected = sum(games * chance for games, chance in played)
    gap = abs(wins - expected)
    if sum(games for games, _ in played) > _EXACT_UP_TO:
        variance = sum(games * chance * (1 - chance) for games, chance in played)
        return erfc(max(gap - 0.5, 0) / sqrt(2 * variance)) if variance else float(gap < 0.5)
    spread = [1.0]
    for games, chance in played:
        for _ in range(games):
            pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
            spread = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return sum(p for won, p in enumerate(spread) if abs(won - expected) >= gap - 1e-9)


def faces_luck(counts: Sequence[int]) -> float:
    """The chance of six counts at least this uneven: chi-square with five degrees of freedom."""
    expected = sum(counts) / 6
    x = sum((count - expected) ** 2 for count in counts) / expected
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)
