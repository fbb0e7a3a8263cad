import json

import pytest

from support.tab import Store, Tab
from support.tables import ALONE, EARLY_DAILY


def first_screen(tab):
    """What the one message is, and what is a tap further."""
    tab.send("Open", "share")
    assert len(tab.find("dialog", "#message")) == 1 and not tab.find("dialog", ".qr")
    further = [each.id.removeprefix("share-") for each in tab.find("dialog", "[id^=share-]")]
    return tab.values("dialog", ".message b")[0], further


@pytest.fixture
def ann():
    return Tab(Store(), ALONE).read()


def test_a_name_is_sent_once_it_has_been_given_and_until_it_is_taken_away():
    ann = Tab(Store(), ALONE).rename(["Ann"]).read()
    assert "A friend challenges you!" in Tab(Store(), ann.link("challenge")).text("table")
    ann.link("challenge", "Annie")
    ann.send("NewGame")
    for tab in (
        ann.reload().read(),
        Tab(Store(), ALONE).import_file(ann.export()).go(EARLY_DAILY).read(),
    ):
        assert Tab(Store(), tab.link("challenge")).model.other_racer.name == "Annie"
        assert tab.message.startswith("From Annie: ") and tab.find("dialog", "[value=Annie]")
    tab.link("challenge", "")
    assert Tab(Store(), tab.reload().link("challenge")).model.other_racer.name == ""


def test_a_name_that_an_earlier_release_kept_with_a_game_is_remembered(ann):
    [key] = ann.store.under("game:")
    save = ann.saves[0].as_json(2)
    ann.store[key] = json.dumps({**save, "attempt": {**save["attempt"], "signed": "Ann"}})
    ann.store.pop("threedice:names", None)
    assert Tab(Store(), ann.reload().link("challenge")).model.other_racer.name == "Ann"


def test_share_leads_with_what_fits_the_moment_and_always_has_the_same_dice(ann):
    lcr = Tab(Store(), "lcr/?seed=1")
    assert first_screen(lcr) == ("Same dice", ["code", "seat", "seed"])
    lcr.send("Close")
    assert first_screen(lcr.play(1)) == ("Same dice", ["code", "seat", "replay", "seed"])
    assert first_screen(lcr.finish()) == ("Same dice", ["code", "replay", "seed"])
    seated = Tab(Store(), "lcr/?mode=device&me=1&seed=1")
    assert first_screen(seated) == ("A phone each", ["code", "dice", "seed"])
    assert first_screen(ann) == ("Challenge", ["code", "dice", "replay", "seed"])
    bo = Tab(Store(), ann.link("challenge")).read()
    assert first_screen(bo) == ("Answer", ["code", "challenge", "dice", "replay", "seed"])
