import json
import re
from html import unescape

import pytest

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
    box = f"You win! The prize: {match.position['centre']} chips from the centre."
    assert Tab(Store(), f"lcr/?seed={seed}").finish().text("dialog").startswith(box)


def test_the_contracts_test_ids():
    tab = Tab(Store(), "lcr/?first=3&seed=123")
    assert not tab.find("table", "[data-testid=throw]")
    assert tab.play(1).find("table", "[data-testid=throw][data-seat='3']")
    won = int(tab.finish().match.winner == 1)
    assert tab.find("caption", f"[data-testid=record][data-won='{won}'][data-lost='{1 - won}']")
    assert tab.find("dialog", "[data-testid=play-again]")
    assert Tab(Store(), "lcr/?mode=device").finish().find("dialog", "[data-testid=tally]")
