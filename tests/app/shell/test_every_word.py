"""In a made-up language that brackets every message, no word stands outside brackets."""

import json
import re
from collections import defaultdict
from gettext import NullTranslations

import pytest

from app.core.messages import Language
from builder.odds import SolvedOdds
from pages import all_pages
from pages.frame import Frame, Unstarted
from support.child import Child
from support.games import FIXTURES
from support.page_html import parsed, values, words
from support.tab import Store, Tab
from support.tables import EARLY_DAILY
from threedice import ThreeDiceError, start, text
from threedice.replays import write_replay

STORED = json.loads((FIXTURES / "v1" / "storage.json").read_text("utf-8"))
DIALOGS = (
    "menu players rules settings erase dice replay result challenge stats kept calendar friends end"
    " ways log"
)
PICKING = [("Hint",), ("Hint",), ("Claim", 3), ("Hint",), ("Claim", 0), ("Pick", "a")]
SPOKEN = "aria-label", "aria-valuetext", "placeholder"


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, n):
        return f"«{one if n == 1 else many}»"

    def pgettext(self, context, message):
        return f"«{message}»"


@pytest.fixture(autouse=True)
def bracketed():
    text.use(Bracketed())


def unmarked(html):
    """Names and seeds are in <bdi>; L, C, R and W are the dice's own letters."""
    page = parsed(html).clone()
    early = [unmarked(table) for table in values(page, "textarea")]  # markup, kept as text
    for each in reversed(page.css(":is(bdi, style, textarea, :is(select, span)[translate=no])")):
        each.decompose()
    shown = " ".join([words(page), *(said for a in SPOKEN for said in values(page, f"[{a}]", a))])
    while shown != (shorter := re.sub(r"«[^«»]*»", " ", shown)):
        shown = shorter
    return set(re.findall(r"[^\W\d]{2,}", shown.replace("Three Dice", ""))).union(*early)


def all_shown(tab):
    parts = [
        tab.screen.get(part, "") for part in ("caption", "table", "controls", "panels", "dialog")
    ]
    offers = [offer[0] for *_, offer in tab.standing if offer]
    return " ".join([*parts, *tab.said[-1:], *tab.toasts, *tab.notices, *offers])


@pytest.mark.parametrize(
    "address",
    [
        "centennial/?seed=123。",
        "centennial/?manual=1&oneway=1&players=3&mode=device&seed=5",
        "centennial/?reroll=1&oneway=1&top=9&seed=5",
        "centennial/?reroll=1&oneway=1&top=9&players=1&seed=5",
        "lcr/?dotout=1&people=2&chips=1&players=3&seed=4",
        "centennial/?players=1&manual=1&seed=2026-12-25-2",
        "lcr/?players=3&mode=device&me=2&seed=1",
        "lcr/?wild=1&first=2&seed=26",
        "lcr/?dice=own&chips=1&players=3&mode=device",
    ],
)
def test_a_whole_game_and_every_dialog(address, solutions):
    store = Store({key: value for key, value in STORED.items() if key != "threedice:names"})
    del store["threedice:evening"]
    tab, found = Tab(store, address), set()
    tab.send("Prefer", "odds", "1")
    while not tab.match.winner:
        found |= unmarked(all_shown(tab))
        if tab.timer:
            tab.tick()
        elif tab.match.choosing:
            for message in [("Hint",), ("Hint",), ("Claim", 3), ("Pick", "a")] * (
                "manual" in address or "reroll" in address
            ) + [("Choose", "abc")]:
                tab.send(*message)
                found |= unmarked(all_shown(tab))
            if tab.match.choosing:
                tab.send("Choose", tab.match.game.choosing.automatic(tab.match.state))
        else:
            tab.send("Roll") if tab.match.seed else tab.send("TapFace", 5)
    tab.rename(["1", "1"])
    for dialog in DIALOGS.split():
        tab.send("Open", dialog)
        tab.send("UnfoldResult")
        tab.send("UnfoldColours")
        found |= unmarked(all_shown(tab))
        if address.startswith("centennial/?seed"):  # the others would be simulated, for seconds
            found |= unmarked(all_shown(tab.work(solutions)))
    for message in ("ShowCode", True), ("AskForSeed",):
        tab.send("Open", "share")
        tab.send(*message)
        found |= unmarked(all_shown(tab))
    assert "«" in tab.screen["dialog"]
    assert found == set()


def test_a_replay_just_the_dice_and_what_goes_wrong():
    replay = Tab(Store(), f"lcr/?replay={write_replay(start('lcr', 1).finish())}")
    replay.send("Step", 1)
    dice = Tab(Store(), "lcr/dice/?dotout=1")
    dice.send("RollDice", 3)
    full = Tab(store := Store({"threedice:names": "{broken"}), "lcr/?chips=99")
    store.full = True
    full.import_file(b"{}").import_file((FIXTURES / "v1" / "export.json").read_bytes())
    assert len(full.notices) == 5
    assert "«chips must be «a whole number from 1 to 10», not «“99”»»" in full.notices[0]
    assert [unmarked(all_shown(tab)) for tab in (replay, dice, full)] == [set()] * 3


def test_a_challenge_its_answer_and_a_seat():
    ann = Tab(Store(), EARLY_DAILY).read(overlook={1, 2, 3, 4})
    bo = Tab(Store(), ann.link("challenge"))
    found = unmarked(all_shown(bo))
    for tab in (bo.read(), Tab(ann.store, bo.link("answer")), Tab(Store(), "lcr/?seed=1")):
        for message in ("Open", "end"), ("Open", "share"), ("Open", "friends"), ("Seek", "0"):
            tab.send(*message)
            found |= unmarked(all_shown(tab))
    assert found == set()


def test_a_puzzle_and_a_page_of_them():
    store = Store()
    store.today = "2026-12-30", 0
    tab, found = Tab(store, "centennial/puzzle/?seed=2026-12-30"), set()
    throws = [("PlayThrow", place) for place in (*range(1, 10), *range(1, 10))]
    solving = [("PlayThrow", place) for place in tab.model.puzzle.route]
    dialogs = [("Open", name) for name in ("rules", "menu", "tries", "calendar", "end", "share")]
    lesson = [("BeginLesson",), *throws[:2], ("LookAt", 6), ("Pencil", 1), *[("TakeBack",)] * 2]
    lesson += [*reversed(throws[:3]), ("Open", "end"), ("EndLesson",)]
    going_back = ("AskForHint",), ("LookAt", 23), ("Pencil", 2), ("TakeBack",), ("StartAgain",)
    practice = ("Close",), ("Practise",), ("Open", "end")
    for message in *lesson, ("AskForHint",), *throws, *going_back, *solving, *dialogs, *practice:
        found |= unmarked(all_shown(tab))
        tab.send(*message)
    assert found | unmarked(all_shown(tab)) == set()
    assert unmarked(all_shown(tab.go("centennial/puzzles/?seed=1"))) == set()


def test_learn_to_add():
    child, found = Child(), set()
    naming = ("Open", "players"), ("AskForName", True), ("NameChild", ""), ("NameChild", "1")
    for answers, taps in (0, "rcc-bara"), (7, "raaa-"), (99, ""):
        child.climb(lambda number: number == 4, answers)
        for tap in taps:
            found |= unmarked(all_shown(child.tap(tap))) | unmarked(all_shown(child.wait()))
    for message in ("PracticeOn", "", [7, 8]), ("ClimbHill", 6):
        found |= unmarked(all_shown(child))
        child.send(*message)
        found |= unmarked(all_shown(child))
        child.climb(lambda number: number == 4)
    for message in *(("Open", name) for name in ("hills", "stats", "menu", "end")), *naming:
        child.send(*message)
        found |= unmarked(all_shown(child))
    assert found | unmarked(" ".join(child.said + child.aloud)) == set()


def test_the_static_pages():
    assets = defaultdict(str)
    for page in all_pages(SolvedOdds().at_start, [], Language("en", {"en": "English"})):
        frame = Frame("", assets, {page.sheets: ""}, {}, {"en": Unstarted.said()})
        assert unmarked(frame.around(page)) == set()


def test_the_librarys_errors_stay_english_and_carry_their_data():
    with pytest.raises(ThreeDiceError) as refused:
        start("lcr", players=2)
    assert str(refused.value) == "players must be a whole number from 3 to 10, not “2”"
    reason = refused.value.reason
    assert reason.message == "{name} must be {allowed}, not {given}"
    assert reason.values["given"] == "“2”"
