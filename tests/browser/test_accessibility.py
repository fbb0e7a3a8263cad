import pytest
from playwright.sync_api import expect

from support.audit import OFF_SCREEN, SIDEWAYS, audit
from support.phone import IN_THE_MENU, table_of
from threedice import start
from threedice.replays import write_replay

COVERED = """() => [...document.querySelectorAll(".tray .thrown, #roll")].filter((each) => {
  const { top, bottom, x, width } = each.getBoundingClientRect();
  const seen = (y) => each.contains(document.elementFromPoint(x + width / 2, y));
  return !seen(top + 2) || !seen(bottom - 2);
}).map((each) => each.className)"""
# Words at no size at all are there for a screen reader.
SMALLEST_TEXT = """(but) => Math.min(...[...document.querySelectorAll("body *")]
  .filter((each) => each.checkVisibility() && !each.closest(but))
  .filter((each) => [...each.childNodes].some((node) => node.nodeValue?.trim()))
  .map((each) => parseFloat(getComputedStyle(each).fontSize) || Infinity))"""
OTHER_CONTROLS = """() => [...document.querySelectorAll("a, button, input, select")]
  .filter((each) => each.checkVisibility() && !each.matches("#roll, .pick, .claim, .key"))
  .filter((each) => each.getBoundingClientRect().top < innerHeight).length"""
# Whatever leaves its place in the course of many throws.
BUSY = f"""(seeds) => seeds.flatMap((seed) => {{
  threeDice.send("PlayTypedSeed", seed);
  return Array.from({{ length: 25 }}, () => {{
    threeDice.send("Roll");
    return ({OFF_SCREEN})();
  }}).flat();
}})"""
CUT_OFF = "all => all.filter((each) => each.scrollWidth > each.clientWidth).length"
LONG_NAMES = """localStorage["threedice:names"] = JSON.stringify(
  { version: 1, cpu: [], device: Array(10).fill("Grandma Olivia") });
localStorage["threedice:preferences"] = '{"version": 1, "odds": 1}';"""


@pytest.mark.parametrize(
    "address",
    [
        "",
        "centennial/guide/",
        "lcr/guide/",
        "notices/",
        "lcr/dice/",
        "lcr/?players=99",
        "lcr/?seed=123。",
        "lcr/?dice=own&wild=1",
        f"lcr/?replay={write_replay(start('lcr', 1).finish())}",
    ],
    ids=lambda address: address[:20],
)
def test_axe_on_pages(new_phone, address):
    phone = new_phone(size=(320, 568)).open(address)
    audit(phone)
    assert phone.page.locator(".scrolls").evaluate_all(CUT_OFF) == 0


@pytest.mark.parametrize(
    "address", ["centennial/?oneway=1&manual=1&seed=1", "lcr/?chips=2&wild=1&seed=11"]
)
def test_axe_on_a_game_its_dialogs_and_its_end(new_phone, address):
    phone = new_phone(size=(320, 568)).open(address)
    phone.switch("Show the odds")
    expect(phone.play(1).page.locator("[data-focus]")).to_be_visible()
    audit(phone)
    audit(phone.finish())
    expect(phone.unfold().page.locator("#odds-chart")).to_have_attribute("aria-busy", "false")
    audit(phone)
    phone.press("Close").switch("Show the odds")
    phone.page.set_viewport_size({"width": 1280, "height": 720})
    audit(phone)
    phone.page.set_viewport_size({"width": 320, "height": 568})
    for dialog in ("Menu", "Who’s playing", "Rules", "Share", "Stats", "Kept games"):
        audit(phone.press(dialog))
        opener = "Menu" if dialog in IN_THE_MENU else dialog
        expect(phone.press("Close").page.get_by_role("button", name=opener)).to_be_focused()
    phone.send("SameDiceAgain").play(1).press("New game").press("Kept games")
    audit(phone.click(phone.dialog.get_by_role("button", name="Remove").last))
    audit(phone.press("Close").house_rules())
    audit(phone.press("Erase everything"))


@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_a_whole_game_by_keyboard_and_by_ear(new_phone, game):
    listen = """window.heard = [];
      addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
        for (const { addedNodes } of changes) for (const p of addedNodes) heard.push(p.textContent);
      }).observe(document.querySelector("[aria-live]"), { childList: true }));"""
    phone = new_phone(listen).open(f"{game}/?seed=pizza")
    for _ in range(10):
        if not phone.roll.evaluate("roll => roll === document.activeElement"):
            phone.page.keyboard.press("Tab")
    while not phone.rest().table["winner"]:
        expect(phone.roll).to_be_focused()
        phone.page.keyboard.press("Enter")
    match = start(game, "pizza").finish()
    assert phone.table == table_of(match)
    assert phone.page.evaluate("scrollY") == 0
    heard = phone.page.evaluate("heard")
    assert [said.split()[0] == "You" for said in heard] == [t.seat == 1 for t in match.all_turns()]
    expect(phone.page.locator("#dialog-title")).to_be_focused()


@pytest.mark.parametrize(
    "address",
    [
        "lcr/?mode=device&players=10&seed=1",
        "lcr/?mode=device&players=6&seed=1",
        "centennial/?mode=device&players=8&manual=1&seed=1",
    ],
)
def test_all_that_matters_is_on_screen_and_roll_never_moves(new_phone, address):
    phone = new_phone(LONG_NAMES).open(address)
    page = phone.page
    for width, height in ((320, 568), (360, 640), (390, 844), (844, 390), (768, 1024), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        place = phone.send("SameDiceAgain").roll.bounding_box()
        page.evaluate("scrollTo(0, 0)")
        phone.play(1).page.mouse.move(0, 0)
        assert page.evaluate(OFF_SCREEN) == [], width
        assert not page.evaluate(SIDEWAYS), width
        assert phone.roll.bounding_box() == pytest.approx(place, abs=0.5)
        assert page.evaluate(SMALLEST_TEXT, ".unseen") >= 13, width
        assert page.evaluate(OTHER_CONTROLS) <= 5, width
    page.set_viewport_size({"width": 360, "height": 320})
    page.locator(".tray").evaluate("tray => tray.scrollIntoView({ block: 'center' })")
    assert page.evaluate(COVERED) == []


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_menus_first_screen_has_all_that_left_the_table(new_phone, size):
    phone = new_phone(size=size).open("centennial/?seed=1").play(1).menu()
    buttons = (
        "New game",
        "Auto-roll",
        "More players",
        "This device",
        "Who’s playing",
        "Fast",
        "Full screen",
    )
    for role, names in ("button", buttons), ("switch", ("Each die once", "Show the odds")):
        for name in names:
            expect(phone.dialog.get_by_role(role, name=name)).to_be_in_viewport(ratio=1)
    phone.page.evaluate("window.keepPauses = true")
    phone.press("Auto-roll").press("Stop Auto-roll")
    expect(phone.page.locator("#stop")).to_have_count(0)
    assert not phone.rest().table["winner"]


@pytest.mark.parametrize(
    "address", ["lcr/?mode=device&players=10&chips=10&seed=123", "centennial/?players=4&seed=a"]
)
def test_the_picture_keeps_its_size_from_throw_to_throw(new_phone, address):
    phone = new_phone(size=(390, 844)).open(address)
    board = phone.page.locator(".board")
    assert len({phone.play(1) and board.bounding_box()["height"] for _ in range(4)}) == 1


def test_a_busy_throw_pushes_nothing_off_the_screen(phone):
    phone.open("centennial/?mode=device")
    for changes in ("players=3", "extra=1", "players=8", "extra=0", "manual=1"):
        phone.page.evaluate("(setting) => threeDice.send('Set', ...setting)", changes.split("="))
        for width, height in ((320, 568), (360, 640)):
            phone.page.set_viewport_size({"width": width, "height": height})
            assert phone.page.evaluate(BUSY, ["1", "5", "12"]) == [], (changes, width)


@pytest.mark.parametrize("address", ["", "centennial/guide/", "lcr/?players=10", "centennial/"])
def test_text_at_200_percent(new_phone, address):
    phone = new_phone(size=(320, 568))
    client = phone.page.context.new_cdp_session(phone.page)
    client.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert phone.open(address).page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    if phone.roll.count():
        assert phone.play(1).table["turns"] > 0
        assert not phone.page.evaluate(SIDEWAYS)
        phone.page.locator(".tray").evaluate("tray => tray.scrollIntoView({ block: 'center' })")
        assert phone.page.evaluate(COVERED) == []
        assert phone.page.evaluate(SMALLEST_TEXT, ".unseen, .mountain, #controls") >= 26
        assert not phone.press("Who’s playing").page.evaluate(SIDEWAYS)
        phone.press("Done").press("Settings")
    assert not phone.page.evaluate(SIDEWAYS)


def test_the_contract_changes_at_once_and_the_screen_when_the_dice_have_landed(new_phone):
    held = "const go = setTimeout; setTimeout = (f, t, ...m) => m[0] === 'Tick' || go(f, t, ...m);"
    phone = new_phone(held, reduced_motion="no-preference").open("lcr/?mode=device&seed=123")
    page, banner = phone.page, phone.whose_turn
    roll = """() => {
      document.querySelector(".tray").click();
      const frames = document.getAnimations().flatMap((each) => each.effect.getKeyframes());
      return [...new Set(frames.flatMap(Object.keys))].filter((key) => /transform|opac/.test(key));
    }"""
    assert page.evaluate(roll) == ["transform"]
    assert phone.table == table_of(start("lcr", 123).roll())
    expect(banner).to_have_text("Player 1")
    expect(page.locator(".centre .pile b")).to_have_text("0")
    page.locator(".board").click()
    expect(banner).to_have_text("Player 2")
    expect(page.locator(".centre .pile b")).to_have_text("1")
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate(roll) == []
    expect(banner).to_have_text("Player 3")


def test_forced_colours_and_dark_reader_leave_the_race_to_be_seen(new_phone):
    phone = new_phone(forced_colors="active").open("centennial/?players=3&seed=picnic").play(2)
    page = phone.page

    def style(selector, name):
        return page.locator(selector).evaluate_all(
            f"all => all.map(e => getComputedStyle(e).{name})"
        )

    assert len(set(style(".climber .pawn", "fill"))) == len(set(style(".seat .pawn", "fill"))) == 3
    words, number = (
        page.locator(f"#seat-2 .need {x}").first.bounding_box() for x in ("small", "b")
    )
    assert words["y"] + words["height"] <= number["y"] + 1  # or the number's plate clips “needs”
    assert style(".seat", "borderTopWidth") == ["3px", "2px", "2px"]
    assert style("body", "backgroundColor")[0] not in style(".light", "borderTopColor")
    assert style(".light", "borderTopStyle")[0] == "solid"
    assert style("#roll", "borderTopStyle") == ["solid"]
    expect(page.locator("head meta[name=darkreader-lock]")).to_be_attached()


def test_the_fullscreen_button_hides_where_there_is_no_such_thing(new_phone):
    for script, count in (("", 1), ("delete Element.prototype.requestFullscreen", 0)):
        page = new_phone(script, size=(844, 390)).open("lcr/").menu().page
        expect(page.get_by_role("button", name="Full screen")).to_have_count(count)
