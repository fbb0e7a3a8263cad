"""How often fair dice stray as far as a player's record has."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

_Z = 1.96  # an estimate's margin holds 19 times in 20
FEWEST_GAMES = 20
FEWEST_DICE = 60  # ten of each face expected; below that the chi-square test's tail is too thin
TESTS = 3  # the wins, your dice and the computers' dice: three chances to stand out
ORDINARY = 0.05
# So low, because players look again after every game, and one in 20 at most may ever be alarmed.
# Of 1,000 simulated six-seat players who looked after each of 1,000 games, 35 ever saw it.
UNUSUAL = 0.001
_EXACT_UP_TO = 300  # games


class Played(NamedTuple):
    games: int
    chance: float
    margin: float = 0.0  # of an estimated chance


def wins_luck(wins: int, played: Sequence[Played]) -> float:
    """The chance of straying this far from the expected wins."""
    expected = sum(games * chance for games, chance, _ in played)
    variance = sum(games * chance * (1 - chance) for games, chance, _ in played)
    if not variance:
        return float(abs(wins - expected) < 0.5)
    # An estimate's error is shared by all its games, so it explains part of the gap.
    doubt = sum((games * margin / _Z) ** 2 for games, _, margin in played)
    gap = abs(wins - expected) * sqrt(variance / (variance + doubt))
    if sum(each.games for each in played) > _EXACT_UP_TO:
        return erfc(max(gap - 0.5, 0) / sqrt(2 * variance))
    spread = [1.0]
    for games, chance, _ in played:
        for _game in range(games):
            pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
            spread = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return sum(p for won, p in enumerate(spread) if abs(won - expected) >= gap - 1e-9)


def faces_luck(counts: Sequence[int]) -> float:
    """The chance of six counts at least this uneven: chi-square with five degrees of freedom."""
    expected = sum(counts) / 6
    x = sum((count - expected) ** 2 for count in counts) / expected
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)


def in_any_test(chance: float) -> float:
    """How often one of the tests strays as far as one has with this chance."""
    return 1 - (1 - min(chance, 1)) ** TESTS
