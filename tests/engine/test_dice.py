import pytest

from support.games import vectors
from threedice import ThreeDiceError, start
from threedice.dice import clean_seed, dice_from, key_of


@pytest.mark.parametrize("vector", vectors("dice"), ids=lambda vector: ascii(vector["seed"][:12]))
def test_a_seed_gives_its_dice_for_ever(vector):
    seed = clean_seed(vector["seed"])
    assert seed == vector["cleaned"]
    assert list(dice_from(key_of(seed), 0, 24)) == vector["faces"]
    assert list(dice_from(key_of(seed), 10, 14)) == vector["faces"][10:]


@pytest.mark.parametrize(
    "vector",
    vectors("games") + vectors("dot-out") + vectors("solo") + vectors("hills"),
    ids=lambda v: f"{v['game']}{v['settings']}",
)
@pytest.mark.parametrize("mode", ["cpu", "device"])
def test_whole_games(vector, mode):
    match = start(vector["game"], vector["seed"], mode=mode, **vector["settings"])
    assert match.finish().result() == vector["result"]


def test_the_long_game():
    assert start("lcr", 318, players=10, chips=10, wild=1).finish().turns == 1094


def test_a_seed_is_measured_after_cleaning():
    assert clean_seed("  " + "X" * 64 + ").") == "x" * 64
    with pytest.raises(ThreeDiceError, match="up to 64 characters long, not 65"):
        clean_seed("x" * 65)


def test_nothing_left_is_no_seed():
    seeds = {start("lcr", " ?! ").seed for _ in range(20)}
    assert len(seeds) == 20
    assert all(seed.isalnum() and clean_seed(seed) == seed for seed in seeds)


def test_zero_is_a_seed():
    assert start("lcr", 0).seed == "0"
