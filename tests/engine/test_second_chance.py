from itertools import product
from random import Random

import pytest

from support.games import vectors
from threedice import ThreeDiceError, par, start
from threedice.challenges import SoloResult, read_challenge, write_challenge
from threedice.dice import FACES, dice_from, key_of
from threedice.games.centennial.reading import COURSE, longest_chains
from threedice.games.centennial.second_chance import CHOICES, Landed
from threedice.links import read_link
from threedice.odds import chances, simulate
from threedice.odds.exact import Solution


@pytest.mark.parametrize("vector", vectors("second-chance"), ids=lambda v: str(v["settings"]))
def test_the_vectors(vector):
    match = start(vector["game"], vector["seed"], **vector["settings"]).finish()
    assert match.result() == vector["result"]


@pytest.mark.parametrize(("skill", "throws"), [(1, 21.54240), (2, 19.57651), (3, 17.37587)])
def test_the_mean_throws_alone_at_each_skill(skill, throws):
    match = start("centennial", reroll=1, players=1)
    race = match.state._replace(rules=match.state.rules._replace(skills=(skill,)))
    assert Solution(match.game, 1).at(race).turns == pytest.approx(throws, abs=1e-5)


@pytest.mark.parametrize(
    ("skill", "wins", "throws"), [(2, 0.651384, 25.03475), (3, 0.533028, 23.97199)]
)
def test_the_exact_odds_of_a_race(skill, wins, throws):
    odds = chances(start("centennial", reroll=1, skill=skill))
    assert odds.exact
    assert odds.win[0] == pytest.approx(wins, abs=1e-6)
    assert odds.turns == pytest.approx(throws, abs=1e-5)


def test_a_prospect_is_a_sum_over_all_216_second_throws():
    random = Random(0)
    for _ in range(12):
        faces = tuple(random.choices(FACES, k=3))
        landed = Landed(faces, random.randrange(23), COURSE, random.random() < 0.5)
        for choice in CHOICES:
            thrown = [letter in choice for letter in "abc"]
            lying = (
                tuple(b if again else a for a, b, again in zip(faces, second, thrown, strict=True))
                for second in product(FACES, repeat=3)
            )
            gains = [len(longest_chains(each, *landed[1:])[0][0]) for each in lying]
            assert landed.prospect(choice) == (sum(gains), sum(map(bool, gains)), min(gains))


@pytest.mark.parametrize("choice", CHOICES)
def test_a_turn_takes_six_dice_whatever_is_chosen(choice):
    match = start("centennial", 123, reroll=1, players=1).roll()
    assert (match.last.faces, match.choices) == ((2, 3, 5), CHOICES)
    chosen = match.choose(choice)
    faces = [new if letter in choice else old for letter, old, new in ("a24", "b35", "c53")]
    assert (chosen.turns, chosen.last.faces) == (1, tuple(map(int, faces)))
    assert chosen.roll().last.faces == dice_from(key_of("123"), 6, 3)


def test_a_throw_that_wins_asks_nothing_unless_that_would_do_the_counting():
    seed = next(n for n in range(99) if {1, 2} <= set(start("centennial", n).roll().last.faces))
    assert start("centennial", seed, reroll=1, steps=[21, 0]).roll().winner == 1
    assert start("centennial", seed, reroll=1, steps=[21, 0], manual=1).roll().choices == CHOICES


def test_with_ill_count_the_dice_are_picked_from_as_they_then_lie():
    match = start("centennial", 123, reroll=1, manual=1, steps=[3, 0]).roll()
    with pytest.raises(ThreeDiceError, match="or keep, not “done”"):
        match.choose("done")
    match = match.choose("a")
    assert (match.last.faces, match.choices) == ((4, 3, 5), ("a", "done"))
    assert match.choose("a").choose("c").position["steps"][0] == 5


def test_each_die_once_waits_for_the_next_turn_if_it_is_switched_in_mid_choice():
    seed = next(n for n in range(999) if start("centennial", n).roll().last.faces == (1, 2, 4))
    match = start("centennial", seed, reroll=1, players=1).roll().switch("strict", 1)
    assert match.choose("keep").position == {"steps": [7]}


@pytest.mark.parametrize("players", [2, 3])
def test_the_odds_in_mid_choice_do_not_know_the_second_faces(players):
    def landed(seed):
        return start("centennial", seed, reroll=1, steps=[20, 21, 19][:players]).roll()

    one = landed(123)
    twins = (m for m in map(landed, range(124, 9999)) if m.last.faces == one.last.faces)
    other = next(m for m in twins if m.advance().position != one.advance().position)
    if players == 2:
        assert chances(one) == chances(other)
        odds, played = chances(one), simulate(one, 4000)
        assert played.win == pytest.approx(odds.win, abs=0.025)
        assert played.turns == pytest.approx(odds.turns, abs=0.15)
    assert simulate(one, 50) == simulate(other._replace(seed=one.seed), 50)


def test_par_is_the_hints_game_and_can_be_beaten():
    def after_a_miss_all_three(match):
        while not match.winner:
            match = match.roll()
            if match.choosing:
                match = match.choose("keep" if match.state.if_kept() else "abc")
        return match

    games = [after_a_miss_all_three(start("centennial", n, reroll=1, players=1)) for n in range(20)]
    assert par(start("centennial", 123, reroll=1, players=1)) == 21
    best = min(games, key=lambda match: match.turns - par(match))
    assert best.turns < par(best)
    [carried] = read_challenge(best.game, write_challenge(SoloResult.of(best, "id", 9, 0)))
    assert carried.match == best


def test_the_first_computer_is_the_rival():
    def names(**settings):
        return [p.name for p in start("centennial", 1, **settings).seating.players()]

    assert names(reroll=1, skill=3, players=4, people=2)[2:] == ["Hoot", "CPU 2"]
    assert names(reroll=1, mode="device") == ["Player 1", "Player 2"]
    assert names(skill=3) == ["You", "CPU 1"]


def test_it_is_not_for_our_own_dice_or_for_a_phone_each():
    game = start("centennial").game
    link = read_link(game, "dice=own&reroll=1")
    assert link.settings["reroll"] == 0
    assert link.left_off == ("Second chance is left off, because it needs “Dice: On screen”",)
    with pytest.raises(ThreeDiceError, match="me cannot go with reroll=1"):
        read_link(game, "mode=device&me=1&reroll=1")
