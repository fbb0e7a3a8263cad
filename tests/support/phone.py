"""A page in a real browser, in the players' words."""

import io
from functools import cached_property

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from support.child import taps_for
from support.games import by_hand
from threedice import start

# Computers roll without their pause. Its timer is the one that sends "Tick".
NO_PAUSES = """{
  const later = window.setTimeout;
  window.setTimeout = (call, wait, ...rest) =>
    later(call, rest[0] === "Tick" && !window.keepPauses ? 0 : wait, ...rest);
}"""

READ_TABLE = """() => {
  const { seed, turns, winner, centre } = document.querySelector("[data-testid=table]").dataset;
  const seats = [...document.querySelectorAll("[data-testid=seat]")].map((seat) => seat.dataset);
  const score = centre
    ? { chips: seats.map((seat) => +seat.chips), centre: +centre }
    : { steps: seats.map((seat) => +seat.steps) };
  return { seed, turns: +turns, winner: +winner || null, ...score };
}"""

# The page's own Back would not show what a browser does about such an entry.
ONE_ENTRY_A_TAP = """{
  let tapped = false;
  for (const type of ["click", "keydown", "touchend"])
    addEventListener(type, ({ isTrusted }) => { tapped ||= isTrusted; }, true);
  const { pushState } = history;
  history.pushState = (...entry) => {
    if (!tapped) console.error(`An entry without a tap: ${entry[2]}`);
    tapped = false;
    pushState.apply(history, entry);
  };
}"""

CAN_ROLL = "#roll:not([aria-disabled])"

IN_THE_MENU = (
    "New game",
    "Auto-roll",
    "Who’s playing",
    "Kept games",
    "Stats",
    "Settings",
    "Calendar",
    "Fast",
)

SPEAK = """(code) => {
  localStorage.setItem("threedice:language", JSON.stringify(code));
  dispatchEvent(new StorageEvent("storage", { key: "threedice:language" }));
}"""


def table_of(match):
    return {"seed": match.seed, "turns": match.turns, "winner": match.winner, **match.position}


class Phone:
    def __init__(self, page, host):
        self.page, self.host = page, host
        self.roll = page.get_by_test_id("roll")
        self.notice = page.get_by_test_id("notice")
        self.dialog = page.locator("dialog")
        self.whose_turn = page.locator(".seat[aria-current] .name")
        self.status = page.locator(".status")

    def open(self, address="", until="ready"):
        self.page.goto(self.host.url + address)
        return self.started(until)

    def reload(self, until="ready"):
        self.page.reload()
        return self.started(until)

    def started(self, until="ready"):
        if until:
            self.has(":not([data-app=loading])")
            assert (self.root("app") or until) == until, self.notice.inner_text()
        return self

    def go_home(self):
        return self.click(self.page.locator(".top a").first).has("[data-page='']")

    def enter(self, game, until="ready"):
        """By its door on the home page."""
        self.click(self.page.locator(f"[data-testid=play][data-game={game}]"))
        return self.has(f"[data-page={game}]").started(until)

    def back(self, key=37):
        """Alt+Left, which goes to the browser as its own button does."""
        press = {"type": "rawKeyDown", "modifiers": 1, "windowsVirtualKeyCode": key}
        self._browser.send("Input.dispatchKeyEvent", press | {"nativeVirtualKeyCode": key})
        return self

    def forward(self):
        return self.back(key=39)

    def reload_untouched(self, selector):
        """To the browser, each of Playwright's own looks at a page is a touch."""
        with self.page.expect_event("load"):
            self._browser.send("Page.reload")
        wait = f"""new Promise(function look(found) {{
          document.querySelector("{selector}") ? found() : setTimeout(look, 20, found);
        }})"""
        self._browser.send("Runtime.evaluate", {"expression": wait, "awaitPromise": True})
        return self

    @cached_property
    def _browser(self):
        return self.page.context.new_cdp_session(self.page)

    def another_tab(self):
        return Phone(self.page.context.new_page(), self.host)

    def has(self, selector):
        self.page.wait_for_selector(f"html{selector}", state="attached")
        return self

    def root(self, name):
        return self.page.locator("html").get_attribute(f"data-{name}")

    @property
    def table(self):
        return self.page.evaluate(READ_TABLE)

    @property
    def query(self):
        return self.page.evaluate("location.search")

    def press(self, name):
        if name in IN_THE_MENU and not self.dialog.is_visible():
            self.menu()
        place = self.dialog if self.dialog.is_visible() else self.page
        return self.click(place.get_by_role("button", name=name, exact=True))

    def menu(self):
        return self.click(self.page.get_by_test_id("menu"))

    def house_rules(self):
        """Unfolded, in Settings."""
        return self.press("Settings").click(self.dialog.locator("summary"))

    def name(self, seat):
        """That seat's field, in Who's playing."""
        self.click(self.dialog.locator(f"#chair-{seat}"))
        return self.dialog.get_by_label(f"Name for seat {seat}", exact=True)

    def switch(self, label):
        """One of those in the menu."""
        return self.menu().click(self.dialog.get_by_label(label)).press("Close")

    def click(self, control):
        """On purpose: a hand that comes from elsewhere is not in a run of taps."""
        self.page.mouse.move(0, 0)
        control.click()
        return self

    def at_turn(self, turns):
        expect(self.page.get_by_test_id("table")).to_have_attribute("data-turns", str(turns))
        return self

    def rest(self):
        """Wait until a person is needed, or the end overlay is up."""
        needed = "#roll:not([aria-disabled]), [data-focus]:not([aria-disabled]), #sheet-end"
        self.page.wait_for_selector(needed, state="attached")
        return self

    def play(self, rolls):
        for _ in range(rolls):
            self.click(self.roll)
        return self.rest()

    def finish(self):
        self.press("Auto-roll")
        self.page.wait_for_selector("#sheet-end")
        return self

    def read_throws(self, overlook=(), until=None):
        """Plays the game alone by its keys, overlooking all in the throws of those numbers."""
        table = self.table
        whole = by_hand(start("centennial", table["seed"], players=1, manual=1), overlook)
        throws = whole.entries.split("r ")[1:]
        for number, picks in enumerate(throws[table["turns"] : until], table["turns"] + 1):
            self.page.wait_for_selector("#roll:not([aria-disabled])", state="attached")
            self.page.keyboard.press("d") if number > 1 else self.click(self.roll)
            self.page.wait_for_selector(f"[data-turns='{number}'] #pick-a", state="attached")
            self.page.keyboard.type("".join(pick[1:] for pick in picks.split() if pick != "cdone"))
        if until is None:
            self.page.wait_for_selector("#sheet-end")
        return self

    def throws(self, *places):
        """Of a puzzle."""
        for place in places:
            self.click(self.page.get_by_test_id("dealt").nth(place - 1))
        return self

    def answer(self, taps):
        """In Learn to add. Letters are dice, r is Roll, and - says that it is not there."""
        for tap in taps:
            id = {"r": "roll", "-": "not-there"}.get(tap, f"die-{tap}[aria-pressed]")
            self.click(self.page.locator(f"#{id}:not([aria-disabled])"))
        return self

    def climb(self, answers=999):
        """Rightly, to the end or for so many answers. It goes by the contract alone."""
        question, end = self.page.get_by_test_id("question"), self.page.locator("#sheet-end")
        for _ in range(answers):
            self.page.wait_for_selector(f"[data-testid=question], {CAN_ROLL}, #sheet-end")
            if end.count():
                break
            if not question.count():
                self.page.keyboard.press("Space")
            asked = question.evaluate("(each) => [+each.dataset.number, each.dataset.faces]")
            self.page.keyboard.type(taps_for(*asked).replace("-", "d"))
        return self

    def scanned(self):
        if self.dialog.is_visible() and not self.page.locator(".qr").count():
            self.press("QR code")
        picture = Image.open(io.BytesIO(self.page.locator(".qr").screenshot()))
        return zxingcpp.read_barcode(picture).text

    def unfold(self):
        return self.press("More about this game")

    def send(self, *message):
        """Past the controls, to set a scene quickly."""
        self.page.evaluate("(message) => threeDice.send(...message)", list(message))
        return self

    def speak(self, code):
        """As when it is chosen in another tab, so that whatever is open stays open."""
        self.page.evaluate(SPEAK, code)
        return self.has(f"[lang={code}]")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def go_offline(self):
        self.has("[data-offline=ready]")
        self.host.faults["*"] = "down"
        self.page.context.set_offline(True)
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
