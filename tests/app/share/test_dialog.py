import re

import pytest

from support.tab import Store, Tab
from support.tables import ALONE, DAILY


def leading(tab):
    tab.send("Open", "share")
    return re.search('aria-pressed="true" id="tab-(.*?)"', tab.screen["dialog"])[1]


@pytest.fixture
def ann():
    return Tab(Store(), ALONE).read()


def test_a_name_is_in_a_link_only_if_it_was_typed_for_it():
    ann = Tab(Store(), ALONE).rename(["Ann"]).read()
    assert "A friend challenges you!" in Tab(Store(), ann.link("challenge")).text("table")
    assert "Ann challenges" in Tab(Store(), ann.press("Ann", "dialog").link("challenge")).text(
        "table"
    )
    ann.send("NewGame")
    assert Tab(Store(), ann.read().link("challenge")).model.rival.name == ""


def test_share_leads_with_what_fits_the_moment(ann):
    assert leading(Tab(Store(), "lcr/?seed=1")) == "seat"
    assert leading(Tab(Store(), "lcr/?seed=1").play(1)) == "dice"
    assert leading(Tab(Store(), "lcr/?wild=1")) == leading(Tab(Store(), ALONE)) == "dice"
    assert leading(Tab(Store(), "lcr/?seed=1").finish()) == "replay"
    assert leading(Tab(Store(), DAILY).read()) == "result"
    assert leading(ann) == "challenge"
    assert leading(Tab(Store(), ann.link("challenge")).read()) == "answer"
