from datetime import date

import pytest

from support.conformance import check_game
from support.games import after, tapped, vectors
from threedice import ThreeDiceError, start
from threedice.games import GAMES
from threedice.odds import chances, simulate


def nothing_is_lost(before, match):
    was, now = before.position, match.position
    if "chips" in now:
        new = sum(now["chips"]) + now["centre"] - sum(was["chips"]) - was["centre"]
        dealt = match.settings["dotout"] and now["chips"] == [3] * match.players
        assert new == 0 or (dealt and new == 3 * match.players)
        assert min(*now["chips"], now["centre"]) >= 0
    if "steps" in now:
        assert all(a <= b for a, b in zip(was["steps"], now["steps"], strict=True))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_conforms_under_mixed_settings(game):
    for case in range(60):
        check_game(game, case, nothing_is_lost)


@pytest.mark.parametrize(
    ("game", "settings", "reason"),
    [
        ("chess", {}, "there is no game “chess”; try centennial.* or "),
        ("lcr", {"players": 2}, "players must be a whole number from 3 to 10, not “2”"),
        ("lcr", {"players": 3, "first": 4}, "first must be a whole number from 1 to 3"),
        ("lcr", {"people": 5}, "people must be a whole number from 1 to 4"),
        ("lcr", {"people": 0}, "people must be a whole number from 1 to 4"),
        ("lcr", {"strict": 1}, "there is no setting “strict”"),
        ("centennial", {"strict": 2}, "strict must be 0 or 1"),
        ("centennial", {"players": 2.5}, "players must be a whole number"),
    ],
)
def test_illegal_settings(game, settings, reason):
    with pytest.raises(ThreeDiceError, match=reason):
        start(game, **settings)


@pytest.mark.parametrize("wrong", [[1], {"a": 1}, b"1", object()], ids=lambda v: type(v).__name__)
def test_a_wrong_type_anywhere_is_our_own_error(wrong):
    match = start("centennial", 1, manual=1).roll()
    for call in (
        lambda: start(wrong),
        lambda: start("lcr", wrong),
        lambda: start("lcr", players=wrong),
        lambda: start("lcr", dice="own").tap(wrong),
        lambda: match.choose(wrong),
        lambda: match.switch(wrong, 1),
        lambda: match.switch("strict", wrong),
        lambda: chances(wrong),
        lambda: chances(match, wrong),
        lambda: simulate(wrong, 1),
        lambda: simulate(match, wrong),
        lambda: simulate(match, 1, wrong),
    ):
        with pytest.raises(ThreeDiceError):
            call()


@pytest.mark.parametrize("games", ["10", 2.5, None, float("inf")])
def test_games_are_counted_in_whole_numbers(games):
    with pytest.raises(ThreeDiceError, match="games must be a whole number"):
        simulate(start("lcr"), games)


def test_what_reads_as_a_seed_or_a_count_is_taken():
    assert start("lcr", date(2026, 1, 2)).seed == "2026-01-02"
    assert simulate(start("lcr", 1.5), 1e1) == simulate(start("lcr", "1.5"), 10)


@pytest.mark.parametrize("face", [0, 7, "3", 2.0, True, None])
def test_illegal_faces(face):
    with pytest.raises(ThreeDiceError, match="a die shows 1 to 6"):
        start("lcr", dice="own").tap(face)


def test_the_two_kinds_of_dice_do_not_mix():
    with pytest.raises(ThreeDiceError, match="tap in the faces"):
        start("lcr", dice="own").roll()
    with pytest.raises(ThreeDiceError, match="rolls its own dice"):
        start("lcr").tap(1)
    with pytest.raises(ThreeDiceError, match="only a game with our own dice has Undo"):
        start("lcr").roll().undo()


@pytest.mark.parametrize("vector", {v["game"]: v for v in vectors("games")}.values())
def test_typed_in_faces_give_the_seeded_game(vector):
    match = start(vector["game"], dice="own", **vector["settings"])
    for turn in vector["result"]["log"]:
        match = tapped(match, *turn["faces"]) if turn["faces"] else match.roll()
        match = match.advance() if match.choosing else match
    assert match.result() == vector["result"]


def test_undo_takes_back_one_face_and_the_skips_after_it():
    before = tapped(start("lcr", dice="own", chips=1, players=4), 4, 5, 5, 2)
    skipped = before.tap(2).roll()
    assert skipped.turns == 5
    assert skipped.undo() == before
    assert before.undo().undo().typed == (5,)


def test_a_switch_before_the_first_throw_changes_how_the_game_starts():
    assert start("centennial", 1).switch("strict", 1) == start("centennial", 1, strict=1)


def test_a_later_switch_is_history():
    match = after(start("centennial", 123), 5)
    switched = match.switch("strict", 1)
    assert switched.settings["strict"] == 0
    assert switched.settings_now["strict"] == 1
    assert match.roll().position["steps"] == [0, 5]
    assert switched.roll().position["steps"] == [0, 2]


def test_the_log_keeps_the_last_forty():
    assert [turn.number for turn in start("centennial", 123).finish().log] == [*range(6, 46)]
