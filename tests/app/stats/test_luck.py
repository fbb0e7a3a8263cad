import pytest

from app.stats.luck import Played, faces_luck, wins_luck


def test_luck():
    assert wins_luck(10, [Played(10, 0.5)]) == pytest.approx(2 / 1024)
    assert wins_luck(5, [Played(10, 0.5)]) == pytest.approx(1)
    assert wins_luck(531, [Played(1000, 0.5)]) == pytest.approx(0.0537, abs=1e-3)
    # An error as large as the luck itself (15.8 wins) widens the spread by the root of two.
    assert wins_luck(544, [Played(1000, 0.5, 0.031)]) == pytest.approx(0.0529, abs=1e-3)
    assert faces_luck([10] * 6) == 1
    assert faces_luck([20, 10, 10, 10, 5, 5]) == pytest.approx(0.01036, abs=1e-4)  # χ² = 15
