import textwrap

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
    assert tab.match == start("lcr", seed, players=3)
    assert label == f"Play “{plain}”"
    assert f"has {oddity}." in text
    tab.send(*message)
    assert tab.match == start("lcr", plain, players=3)
    assert tab.standing == []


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
    assert tab.match.seed == "mom's"
    assert tab.notices == []


@pytest.mark.parametrize(("typed", "why"), [("。", "Type a seed first"), ("x" * 65, "not 65.")])
def test_a_refused_seed_is_explained_in_share(typed, why):
    tab = Tab(Store(), "lcr/?seed=1")
    tab.send("Open", "share")
    tab.press("Open a link", "dialog").send("PlayTypedSeed", typed)
    assert why in tab.text("dialog")
    assert tab.match.seed == "1"
    assert tab.notices == []
    tab.send("Close")
    tab.send("Open", "share")
    assert why not in tab.press("Open a link", "dialog").text("dialog")


def test_share_does_not_promise_a_rule_that_was_switched():
    tab = Tab(Store(), "centennial/?seed=123").play(2)
    tab.send("Open", "dice")
    assert "the same dice and rules as you." in tab.text("dialog")
    tab.send("Set", "strict", "1")
    assert "the same dice and rules" not in tab.text("dialog")
    assert "Your switch of Each die once in mid-game is only in the replay." in tab.text("dialog")


@pytest.mark.parametrize("rule", ["wild", "dotout"])
def test_just_the_dice_keeps_its_rules_in_its_address(rule):
    tab = Tab(Store(), "lcr/dice")
    for on in "10":
        tab.send("SetRule", rule, on)
        tab = tab.reload()
        assert bool(tab.find("table", "[checked]")) == (on == "1")
        assert tab.store == {}


@pytest.mark.parametrize(
    ("pasted", "address"),
    [
        ("https://a.test/lcr/?players=3&seed=7", "lcr/?players=3&seed=7"),
        ("Play with me! 3/4 of us are here.\nhttps://a.test/dice/lcr/?seed=7", "lcr/?seed=7"),
        ("Watch it:https://a.test/lcr/index.html?seed=7 (sent from my phone)", "lcr/?seed=7"),
        ("🟩⚪ https://a.test/centennial/daily/.", "centennial/daily/"),
        ("A.TEST/Centennial?seed=x#top", "centennial/?seed=x"),
        ("https://lcr.test/lcr-games/centennial/worksheet/?seed=x", "centennial/worksheet/?seed=x"),
        ("https://a.test/lcr/three-dice/centennial/?seed=x", "centennial/?seed=x"),
        ("lcr/?seed=5", "lcr/?seed=5"),
        ("<https://a.test/dice/?seed=x>", "?seed=x>"),
    ],
)
def test_the_field_for_a_seed_takes_any_of_our_links(pasted, address):
    tab = Tab(Store(), "lcr/?seed=1")
    tab.send("PlayTypedSeed", pasted)
    assert tab.going_to == [address]
    assert tab.match.seed == "1"


@pytest.mark.parametrize("width", [72, 1000], ids=["wrapped by mail", "whole"])
def test_a_challenge_is_pasted_inside_its_message(width):
    ann = Tab(Store(), "centennial/?players=1&manual=1&seed=123").read()
    link = "\n".join(textwrap.wrap(ann.link("challenge", "Ann"), width, break_on_hyphens=False))
    bo = Tab(Store(), "lcr")
    bo.send("PlayTypedSeed", f"{ann.message}\n{link}\n\nSent from my phone")
    assert "Ann challenges you!" in Tab(bo.store, bo.going_to[0]).text("table")


@pytest.mark.parametrize(
    ("pasted", "refusal"),
    [
        ("https://a.test/news/?id=7", "That link holds no game of Three Dice."),
        ("https://a.test/wiki/Centennial", "That link holds no game of Three Dice."),
        ("https://a.test/url?q=b.test/lcr/%3Fseed%3D7", "That link holds no game of Three Dice."),
        ("a/" * 3_000_000, "It is far longer than any link to a game."),
    ],
    ids=["another site", "a game’s name", "wrapped up", "junk"],
)
def test_what_is_no_link_of_ours_is_refused(pasted, refusal):
    tab = Tab(Store(), "lcr/?seed=1")
    tab.send("Open", "share")
    tab.press("Open a link", "dialog").send("PlayTypedSeed", pasted)
    assert tab.model.dialog.refusal == refusal
    assert tab.going_to == []
    assert tab.match.seed == "1"


def test_a_worksheet_takes_the_seed_of_a_pasted_link():
    tab = Tab(Store(), "centennial/worksheet")
    tab.send("PlayTypedSeed", "Look: https://a.test/lcr/?chips=5&seed=class%203b")
    assert tab.model.seed == "class 3b"
    assert tab.going_to == []
