import pytest

from support.tab import Store, Tab
from threedice import start


@pytest.mark.parametrize(
    ("seed", "oddity", "plain"),
    [
        ("123。", "punctuation at its end", "123"),
        ("123**", "punctuation at its end", "123"),
        ("mom’s", "a curly quote", "mom's"),
        ("İz", "a dotted capital İ", "iz"),
        ("１\u200b2", "an invisible character and a special form of a character", "12"),
    ],
)
def test_an_odd_seed_keeps_its_dice_and_the_plain_one_is_offered(seed, oddity, plain):
    tab = Tab(Store(), f"lcr/?players=3&seed={seed}")
    ((text, _, (label, message)),) = tab.standing
    assert (tab.match, label) == (start("lcr", seed, players=3), f"Play “{plain}”")
    assert f"has {oddity}." in text
    tab.send(*message)
    assert (tab.match, tab.standing) == (start("lcr", plain, players=3), [])


def test_a_game_with_an_odd_seed_is_continued_without_remark():
    assert Tab(Store(), "lcr/?seed=123。").play(1).reload().notices == []


@pytest.mark.parametrize("seed", ["***", "ﷺ" * 5])
def test_a_seed_with_no_plain_form_has_no_offer(seed):
    assert [offer for *_, offer in Tab(Store(), f"lcr/?seed={seed}").standing] == [None]


def test_a_seed_of_which_nothing_is_left_is_said_to_be_ignored():
    assert Tab(Store(), "lcr/?seed=...").toasts == [
        "The link’s seed “...” is no seed, so it was ignored."
    ]


def test_a_typed_seed_is_made_plain():
    tab = Tab(Store(), "lcr")
    tab.send("PlayTypedSeed", "Mom’s。")
    assert (tab.match.seed, tab.notices) == ("mom's", [])


@pytest.mark.parametrize(("typed", "why"), [("。", "Type a seed first"), ("x" * 65, "not 65.")])
def test_a_refused_seed_is_explained_in_share(typed, why):
    tab = Tab(Store(), "lcr/?seed=1")
    tab.send("Open", "dice")
    tab.send("PlayTypedSeed", typed)
    assert (why in tab.text("dialog"), tab.match.seed, tab.notices) == (True, "1", [])
    tab.send("Close")
    tab.send("Open", "dice")
    assert why not in tab.text("dialog")


def test_share_does_not_promise_a_rule_that_was_switched():
    tab = Tab(Store(), "centennial/?seed=123").play(2)
    tab.send("Open", "dice")
    assert "the same dice and rules." in tab.text("dialog")
    tab.send("Set", "strict", "1")
    assert "the same dice and rules" not in tab.text("dialog")
    assert "Your switch of Each die once in mid-game is only in the replay." in tab.text("dialog")


@pytest.mark.parametrize("rule", ["wild", "dotout"])
def test_just_the_dice_keeps_its_rules_in_its_address(rule):
    tab = Tab(Store(), "lcr/dice")
    for on in "10":
        tab.send("SetRule", rule, on)
        tab = tab.reload()
        assert (" checked" in tab.screen["table"], tab.store) == (on == "1", {})
