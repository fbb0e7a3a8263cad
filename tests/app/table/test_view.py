import json
import re
from html import unescape

import pytest
from babel.messages.pofile import read_po

from builder.paths import ENGINE
from support.games import seed_where
from support.page_html import parsed, values
from support.tab import Store, Tab
from threedice import start
from threedice.games import GAMES

MARKUP = '<b a="1">&\''


@pytest.mark.parametrize("game", GAMES)
def test_names_and_seeds_stay_text_everywhere(game):
    tab = Tab(Store(), f"{game}/?mode=device&seed=%3Cb+a%3D%221%22%3Ex")
    tab.rename([MARKUP] * tab.match.players)
    tab.finish().work()
    for dialog in (
        "end",
        "menu",
        "players",
        "rules",
        "settings",
        "dice",
        "replay",
        "stats",
        "kept",
    ):
        tab.send("Open", dialog)
        drawn = "".join(
            tab.screen[part] for part in ("caption", "table", "controls", "panels", "dialog")
        )
        assert "<b a=" not in drawn
        assert MARKUP in unescape(drawn)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_declared_setting_has_a_control_and_every_house_rule_is_explained(game):
    tab = Tab(Store(), game.name)
    tab.send("Open", "menu")
    sheets = tab.screen["dialog"] + tab.menu("Who’s playing").screen["dialog"]
    tab.send("Open", "settings")
    shown = parsed(sheets + tab.screen["dialog"])
    sent = values(shown, "[data-do]", "data-do") + values(shown, "[data-change]", "data-change")
    controlled = {m[1] for m in map(json.loads, sent) if m[0] in ("Set", "SetSeats")}
    assert {s.name for s in game.settings} - controlled <= {"me", "people"}  # Share; the pawns
    for setting in (s for s in game.settings if s.house):
        tab.send("Set", setting.name, str(next(v for v in setting.values if v != setting.default)))
        tab.send("Open", "rules")
        assert setting.about in tab.text("dialog").partition("Other rules")[0]


def test_the_roll_button_counts_the_dice():
    tab = Tab(Store(), "lcr/?mode=device&seed=123")
    labels = set()
    while not tab.match.winner:
        labels.add(re.search(r"Roll \d \w+|No dice", tab.text("controls"))[0])
        tab.play(1)
    assert labels == {"Roll 3 dice", "Roll 2 dice", "Roll 1 die", "No dice"}


def test_the_winner_box_is_grammatical():
    seed = seed_where("lcr", lambda match: match.winner == 1)
    match = start("lcr", seed).finish()
    box = f"You win! You came back from no chips! The prize: {match.position['centre']} chips from"
    assert Tab(Store(), f"lcr/?seed={seed}").finish().text("dialog").startswith(box)


def test_the_contracts_test_ids():
    tab = Tab(Store(), "lcr/?first=3&seed=123")
    assert not tab.find("table", "[data-testid=throw]")
    assert tab.play(1).find("table", "[data-testid=throw][data-seat='3']")
    won = int(tab.finish().match.winner == 1)
    assert tab.find("caption", f"[data-testid=record][data-won='{won}'][data-lost='{1 - won}']")
    assert len(tab.find("dialog", "[data-testid=play-again], [data-testid=other-game]")) == 2
    assert Tab(Store(), "lcr/?mode=device").finish().find("dialog", "[data-testid=tally]")


@pytest.mark.parametrize(
    ("address", "signs"),
    [
        ("centennial/?first=2", []),
        ("centennial/?strict=1&steal=0", ["Each die once", "No stealing"]),
        ("centennial/?reroll=1&skill=3", ["Second chance"]),
        ("lcr/?wild=1", ["Wild"]),
    ],
)
def test_the_rules_that_are_on_show_on_the_table(address, signs):
    assert Tab(Store(), address).values("table", ".rules-on b") == signs


def test_a_rule_that_is_switched_on_in_mid_game_shows_and_is_in_the_whole_log():
    tab = Tab(Store(), "centennial/?players=8&manual=1&seed=1").play(2)
    tab.send("Set", "strict", "1")
    assert "Each die once" in tab.values("table", ".rules-on b")
    tab.finish().press("Show the whole game", "panels")
    lines = tab.values("dialog", ".log li")
    assert len(lines) == tab.match.turns + 1 and "Each die once" in lines[2]
    assert lines[:-41:-1] == tab.values("panels", ".log li")


@pytest.mark.parametrize(("game", "most"), [("centennial", 40), ("lcr", 10)])
def test_what_the_log_leaves_out_is_one_tap_away(game, most):
    tab = Tab(Store(), f"{game}/?players=8&seed=1").play(most)
    assert not tab.find("panels", "#whole-log")
    tab.play(1).press("Show the whole game", "panels")
    assert len(tab.find("panels", ".log li")) == most
    assert tab.values("dialog", ".log b") == [str(n + 1) for n in range(most + 1)]


def test_english_spells_center_as_the_games_name_does():
    catalogue = read_po((ENGINE / "threedice" / "text" / "de.po").open("rb"))
    assert [each.id for each in catalogue if "centre" in str(each.id).lower()] == []
