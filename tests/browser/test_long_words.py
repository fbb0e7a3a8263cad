"""Every kind of screen at 320 px, in a made-up language with long words and in each real one."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from builder.assemble import build
from builder.catalogues import catalogues
from builder.languages import editions
from support import long_words
from support.audit import OFF_SCREEN, SIDEWAYS, audit
from support.games import by_hand
from threedice import start
from threedice.challenges import SoloResult, write_challenge
from threedice.replays import write_replay

PROOFREAD = (Path(long_words.__file__).parent / "proofread.js").read_text("utf-8")
LANGUAGES = [long_words.CODE, *catalogues(), "en"]
# Seeds, settings' names in links, and the names of the site, of licences and of where code is.
NOT_WORDS = {"Three", "Dice", "chips", "Python", "Software", "Foundation", "MPL", "BSD", "Clause"}
NOT_WORDS |= {
    "OFL",
    "MIT",
    "ISC",
    "APACHE",
    "Apache",
    "github",
    "com",
    "pyodide",
    "hoodmane",
    "hiwire",
    "Pyodide",
    *["brotli", "dec", "wasm"],
}
NOT_WORDS |= {"family", "dice"}  # the host's folders, under a QR code


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("long-words")
    build(folder, languages=[*editions(), long_words.long_words()])
    return folder


class Reader:
    """Looks at each screen in every language, and ends on the made-up one."""

    def __init__(self, phone):
        self.phone, self.found = phone, set()

    def look(self, *message):
        phone = self.phone
        for code in reversed(LANGUAGES):
            phone.speak(code)
            if message:
                phone.send(*message)
            self.proofread(code)
            if code in LANGUAGES[1:-1]:  # the type is larger here, so it can be the tighter fit
                phone.resize(360, 640)
                self.proofread(code)
                phone.resize(320, 568)

    def proofread(self, code):
        page = self.phone.page
        read = page.evaluate(PROOFREAD)
        wrong = read["overflowing"] + ["the page scrolls sideways"] * page.evaluate(SIDEWAYS)
        if page.locator("#roll").count() and not self.phone.dialog.is_visible():
            wrong += [f"{part} is out of its place" for part in page.evaluate(OFF_SCREEN)]
        if code == long_words.CODE:
            wrong += [f"“{word}” is unmarked" for word in set(read["unmarked"]) - NOT_WORDS]
        self.found |= {f"{code}: {each}" for each in wrong}

    def new_table(self, **settings):
        for name, value in settings.items():
            self.phone.send("Set", name, str(value))
        return self.phone.send("PlayTypedSeed", "long words")

    def dialogs(self, *names):
        for name in names:
            self.look("Open", name)
        self.phone.send("Close")


@pytest.fixture
def reader(new_phone, host, site):
    host.site = site
    reader = Reader(new_phone(size=(320, 568), locale=long_words.CODE))
    yield reader
    assert not reader.found, "\n".join(sorted(reader.found))


def test_the_pages_around_the_games(reader):
    phone = reader.phone
    for address in ("", "centennial/guide/", "lcr/guide/", "notices/"):
        phone.open(address, until=None)
        reader.look()
    phone.open(until=None).menu().click(phone.page.locator(".install summary"))
    reader.look()
    phone.started()
    reader.dialogs("settings")
    for address in (
        "centennial/sheet/",
        "centennial/worksheet/?seed=1",
        "centennial/puzzles/?seed=1",
        "lcr/sheet/",
    ):
        phone.open(address)
        reader.look()
    phone.open("lcr/dice/?wild=1&dotout=1")
    reader.look()
    reader.look("RollDice", 3)


def test_left_right_center(reader):
    phone = reader.phone.open("lcr/?seed=5")
    reader.look()
    reader.dialogs("menu", "rules", "settings", "erase", "players", "seat", "dice", "stats")
    phone.send("Prefer", "odds", "1").play(2)
    reader.look()
    reader.new_table(wild=1)
    reader.look()  # with the way back
    phone.send("AutoRoll").page.wait_for_selector("#sheet-end")
    reader.look()
    phone.send("UnfoldResult")
    reader.look()
    reader.dialogs("replay", "stats", "kept")
    reader.look()
    reader.new_table(wild=0, players=10, people=10).play(3)
    reader.look()
    reader.dialogs("players", "log")
    phone.send("Open", "share")
    reader.look("ShowCode", True)
    reader.look("AskForSeed")
    phone.send("Open", "players").send("Rename", 1, "1").send("Close").send("Open", "players")
    reader.look("Rename", 1, "2")  # with the question of who that is
    phone.send("SamePerson", 1).send("Close")
    phone.send("Set", "dice", "own").send("TapFace", 4)
    reader.look()
    phone.open(f"lcr/?replay={write_replay(start('lcr', 1).finish())}")
    reader.look()
    reader.look("Step", 1)
    phone.open("lcr/?chips=99")
    reader.proofread(long_words.CODE)
    phone.open("lcr/?seed=1&players=3&mode=device&me=2").rest()
    reader.look()
    reader.dialogs("players")


def test_going_on_with_too_many_people_or_too_few(reader):
    for address in (
        "centennial/?players=8&mode=device#people-10",
        "lcr/?players=3&people=2#people-2",
    ):
        audit(phone := reader.phone.open(address))
        expect(phone.dialog).to_be_visible()
        reader.look()


def test_centennial(reader):
    phone = reader.phone.open("centennial/?seed=5")
    reader.look()
    phone.send("Set", "manual", "1")
    reader.look()
    reader.dialogs("menu", "rules", "settings")
    phone.play(1)
    reader.look()
    reader.look("Hint")
    reader.new_table(players=8, people=8).play(1)
    reader.look()
    reader.new_table(manual=0).send("Prefer", "odds", "1").play(9)
    reader.look()
    reader.new_table(oneway=1, players=2, people=1, reroll=1).play(1)
    reader.look()
    reader.dialogs("ways")
    phone.send("Open", "ways")
    reader.look("PickWay", 1)
    phone.send("Close").send("Roll")
    phone.send("AutoRoll").page.wait_for_selector("#sheet-end")
    reader.look()


@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_a_table_at_200_percent(new_phone, game):
    phone = new_phone(size=(360, 640))
    client = phone.page.context.new_cdp_session(phone.page)
    client.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    phone.open(f"{game}/?players=5&seed=picnic").send("Prefer", "odds", "1")
    found = set()
    for message in [
        ("Sync",),
        *[("Roll",)] * 4,
        ("Set", "manual", "1"),
        ("Roll",),
        ("Open", "menu"),
    ]:
        if game == "centennial" or "manual" not in message:
            phone.send(*message).rest()
        for code in (*catalogues(), "en"):
            wrong = phone.speak(code).page.evaluate(PROOFREAD)["overflowing"]
            wrong += ["the page scrolls sideways"] * phone.page.evaluate(SIDEWAYS)
            found |= {f"{code}: {each}" for each in wrong}
    assert not found, "\n".join(sorted(found))


def test_the_puzzle(reader):
    phone = reader.phone.open("centennial/puzzle/?level=4&seed=123")
    reader.look()
    reader.look("PlayThrow", 1)
    phone.throws(6, 2, 9, 7, 1, 3)
    reader.look("AskForHint")
    phone.send("TakeBack")
    reader.look("LookAt", 15)
    phone.send("Pencil", 3).send("StartAgain")
    reader.dialogs("rules", "menu", "tries")
    phone.throws(4, 5, 1, 8, 7, 3, 9, 2, 6).rest()
    reader.look()
    reader.dialogs("share")


def test_learn_to_add(reader):
    phone = reader.phone.open("centennial/learn/?hill=2&seed=99")
    reader.look()
    for taps in "rbara", "b", "-":
        phone.answer(taps).rest()
        reader.look()
    phone.answer("ac").climb(1)
    reader.dialogs("hills", "stats", "menu", "players")
    phone.send("Close").send("PracticeOn", "", [10, 11, 12])
    reader.look()
    phone.send("ClimbHill", 6).climb()
    reader.look()
    reader.dialogs("players")
    reader.look("AskForName", True)
    for name in "1", "2":
        reader.phone.send("Open", "players").send("AskForName", True).send("NameChild", name)
    reader.phone.send("AskForName", True)
    reader.look("NameChild", "1")
    reader.phone.send("Open", "names").send("ShowPerson", "1")
    reader.look("Respell", "2")
    reader.look("AskToRemove")
    reader.look("RemoveName")


def test_alone_and_against_a_friend(reader):
    phone = reader.phone.open("centennial/?players=1&manual=1&seed=2026-12-25-2")
    reader.look()
    reader.dialogs("calendar")
    theirs = by_hand(start("centennial", "123", players=1, manual=1), overlook={1, 2, 3, 4})
    phone.open(f"centennial/?challenge={write_challenge(SoloResult.of(theirs, 'abc', 95, 1, ''))}")
    reader.look()
    phone.read_throws()
    reader.look()
    reader.dialogs("answer", "challenge", "friends")
    phone.open("", until=None)
    reader.look()
