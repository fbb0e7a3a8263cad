import re
import threading

import pytest
from playwright.sync_api import expect

from builder.bundles import OLDEST_BROWSERS
from builder.paths import DIST
from support.games import after
from support.host import WASM
from support.phone import table_of
from threedice import start

SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => { for (const e of list.getEntries()) shifted += e.value; })
  .observe({ type: "layout-shift", buffered: true });
"""
SHIFTED_SINCE = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return [shifted, shifted = 0][0];
}"""
PACKED = WASM, "*/stdlib-*", "*/app-*.bin", "*/decoder-*"
TUMBLING = "document.getAnimations().filter((a) => a.animationName === 'keep-tumbling').length"


def test_the_table_comes_before_python_and_an_early_roll_is_played_once(new_phone, host):
    host.caching = "no-store"
    host.faults[WASM] = held = threading.Event()
    phone = new_phone(SHIFTS).open("lcr/?players=6&mode=device&seed=123", until=None)
    expect(phone.page.get_by_test_id("seat")).to_have_count(6)
    expect(phone.page.locator(".aim")).to_be_in_viewport(ratio=1)
    phone.page.wait_for_function("() => progress.value > 1 && progress.value < 50")
    for _ in range(3):
        phone.roll.click()
    assert phone.root("app") == "loading"
    held.set()
    table = phone.started().table
    assert table == table_of(after(start("lcr", 123, players=6), 1))
    held.clear()
    assert phone.reload(until=None).table == table
    assert phone.root("app") == "loading"
    held.set()
    assert phone.started().page.evaluate("shifted") < 0.005  # as the typeface and the names arrive


def test_no_line_moves_as_python_brings_a_tip_or_takes_one_away(new_phone, host):
    host.caching = "no-store"
    host.faults[WASM] = held = threading.Event()
    phone = new_phone(SHIFTS, size=(390, 844)).open("centennial/?seed=123", until=None)
    for tips in 1, 0:
        expect(phone.page.locator(".notes")).to_be_visible()
        expect(phone.page.locator(".tip")).to_have_count(1 - tips)
        phone.page.evaluate(f"document.fonts.ready.then({SHIFTED_SINCE})")
        held.set()
        expect(phone.started().page.locator(".tip")).to_have_count(tips)
        assert phone.page.evaluate(SHIFTED_SINCE) == 0
        held.clear()
        if tips:
            phone.play(2).reload(until=None)
    held.set()


@pytest.mark.parametrize(("game", "faces"), [("centennial", "2 3 5"), ("lcr", "dot dot C")])
def test_an_early_roll_tumbles_until_python_lands_it(new_phone, host, game, faces):
    host.faults[WASM] = held = threading.Event()
    address = f"{game}/?mode=device&seed=123"
    phone = new_phone(reduced_motion="no-preference").open(address, until=None)
    dice = phone.page.locator(".tray .thrown")
    assert phone.page.evaluate(TUMBLING) == 0
    phone.roll.click()
    assert phone.page.evaluate(TUMBLING) == 3
    assert phone.root("app") == "loading"
    for die in dice.all():
        expect(die).to_be_in_viewport()
    held.set()
    for die, face in zip(dice.all(), faces.split(), strict=True):
        expect(die.locator(".die:only-of-type")).to_have_attribute("aria-label", face)
    assert phone.page.evaluate(TUMBLING) == 0


def test_our_own_dice_do_not_tumble(new_phone, host):
    host.caching = "no-store"
    phone = new_phone(reduced_motion="no-preference").open("lcr/?dice=own")
    host.faults[WASM] = held = threading.Event()
    phone.reload(until=None).roll.click()
    assert phone.has("[data-early]").page.evaluate(TUMBLING) == 0
    held.set()


@pytest.mark.parametrize(
    ("address", "seats", "party"),
    [
        ("lcr/?people=1", 4, False),
        ("lcr/?mode=device", 4, True),
        ("lcr/?players=10&mode=device&wild=1&seed=1", 10, True),
        ("centennial/?players=1&manual=1", 1, False),
    ],
)
def test_the_early_table_is_the_one_that_python_will_draw(phone, host, address, seats, party):
    host.faults[WASM] = held = threading.Event()
    phone.open(address, until=None).has("[data-app=loading][data-boot=done]")
    for _ in range(2):
        expect(phone.page.get_by_test_id("seat")).to_have_count(seats)
        assert (phone.root("party") is not None) == party
        held.set()
        phone.started()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete WebAssembly.Tag", "This browser is too old"),
        ("delete window.DecompressionStream", "This browser is too old"),
        (
            "CSS.supports = (what) => !what.includes(':has')",
            f"Firefox {OLDEST_BROWSERS['Firefox']},",
        ),
    ],
)
def test_a_browser_that_cannot(new_phone, script, cause):
    phone = new_phone(script, errors=True).open("lcr/", until="failed")
    expect(phone.notice).to_contain_text(cause)
    expect(phone.notice.get_by_role("button", name="Retry")).to_be_hidden()


def test_no_javascript(new_phone, host):
    page = new_phone(java_script_enabled=False).page
    page.goto(f"{host.url}lcr/")
    assert "needs JavaScript" in page.locator("body").inner_text()


def test_opened_from_a_file(phone):
    phone.page.goto((DIST / "lcr" / "index.html").as_uri())
    expect(phone.started("failed").notice).to_contain_text("cannot run from a file")


@pytest.mark.parametrize(
    "pattern",
    [
        *PACKED,
        *("*/app-*.js", "*/python-*.js", "*/pyscript-*", "*.py"),
    ],
)
def test_a_missing_file_is_named(new_phone, host, pattern):
    host.faults[pattern] = "missing"
    phone = new_phone(errors=True).open("lcr/", until="failed")
    name = next(path.name for path in (DIST / "assets").glob(pattern.removeprefix("*/")))
    expect(phone.notice).to_contain_text(f"the file {name} is missing")
    expect(phone.page.locator("#progress")).to_be_hidden()


def test_even_the_boot_script_can_be_missing(phone, host):
    host.faults["*/boot-*"] = "missing"
    phone.open("lcr/", until="failed")
    expect(phone.page.get_by_text("its first script is missing")).to_be_visible()
    expect(phone.resize(320, 568).page.locator(".unstarted a").last).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("pattern", [WASM, "*/stdlib-*", "*/decoder-*"])
def test_a_dropped_connection_and_retry(new_phone, host, pattern):
    host.faults[pattern] = "cut"
    phone = new_phone(errors=True).open("lcr/?seed=123", until="failed")
    expect(phone.notice).to_contain_text("cut off when the connection dropped")
    host.faults.clear()
    with phone.page.expect_navigation():
        phone.press("Retry")
    assert phone.started().play(1).table["turns"] == 4


SPOILED = {
    "a bit": lambda data: data[:-20] + bytes([data[-20] ^ 4]) + data[-19:],  # Brotli may not mind
    "half": lambda data: data[: len(data) // 2],
    "another page": lambda data: b"<!doctype html><title>Sign in to this network</title>",
}


@pytest.mark.parametrize(
    ("pattern", "how"),
    [*((each, "a bit") for each in PACKED), (WASM, "half"), (WASM, "another page")],
)
def test_a_damaged_file_is_named_and_not_kept(new_phone, host, pattern, how):
    host.caching, host.faults[pattern] = "no-store", SPOILED[how]
    phone = new_phone(errors=True).open("lcr/", until="failed")
    name = next(path.name for path in (DIST / "assets").glob(pattern.removeprefix("*/")))
    expect(phone.notice).to_contain_text(f"the file {name} arrived damaged")
    assert phone.page.evaluate("caches.keys()") == []


def test_retry_fetches_a_damaged_file_anew_however_long_it_may_be_cached(new_phone, host):
    host.faults["*/stdlib-*"] = SPOILED["a bit"]
    phone = new_phone(errors=True).open("lcr/", until="failed")
    host.faults.clear()
    with phone.page.expect_navigation():
        phone.press("Retry")
    assert phone.started().root("app") == "ready"


HEARD = """{
  const compile = WebAssembly.compileStreaming;
  WebAssembly.compileStreaming = (response) => {
    const reader = response.clone().body.getReader();
    reader.read().then(() => { window.compilingAt = progress.value; reader.cancel(); });
    return compile(response);
  };
}"""


def test_the_bar_follows_the_line_and_compiling_does_not_wait_for_it(new_phone, host):
    """On a host that compresses the files once more."""
    host.like_pages, host.bits_per_second = True, 40e6
    host.faults["*/app-*.bin"] = held = threading.Event()
    phone = new_phone(HEARD).open("lcr/?seed=123", until=None)
    wasm, stdlib, app = (next(DIST.glob(pattern)).stat().st_size for pattern in PACKED[:3])
    share = 100 * (wasm + stdlib) // (wasm + stdlib + app)
    phone.page.wait_for_function(f"() => progress.value === {share}")
    assert phone.page.evaluate("compilingAt") < share / 2
    held.set()
    assert phone.started().page.evaluate("threeDice.progress") == 100
    assert phone.play(1).table["turns"] == 4


@pytest.mark.parametrize("pattern", [WASM, "*/app-*.js", "*/pyscript-*"])
def test_a_stalled_download_is_no_endless_spinner(new_phone, host, pattern):
    impatient = """{
      const later = window.setTimeout;
      window.setTimeout = (call, wait, ...rest) => later(call, wait > 9999 ? 500 : wait, ...rest);
    }"""
    host.faults[pattern] = held = threading.Event()
    phone = new_phone(impatient)
    phone.page.goto(f"{host.url}lcr/", wait_until="commit")
    expect(phone.notice).to_contain_text("the download has stalled")
    expect(phone.notice.get_by_role("button", name="Retry")).to_be_visible()
    assert phone.root("app") == "failed"
    held.set()


def test_an_error_in_python_is_shown_and_not_saved(new_phone):
    phone = new_phone(errors=True).open("lcr/?mode=device&seed=123").play(1)
    table = phone.table
    phone.page.evaluate("""async () => {
      const app = await import(document.querySelector("script[type=module]").src);
      (await app.loadPyodide()).runPython("import app.game.view as v; v.table_view = None");
    }""")
    with phone.page.expect_console_message(lambda message: message.type == "error") as logged:
        phone.click(phone.roll)
    assert re.match(
        r'(?s)Traceback.*view\.py", line \d+, in game_screen.*TypeError', logged.value.text
    )
    expect(phone.notice).to_contain_text("Something went wrong in Python (TypeError")
    assert phone.reload().table == table


def test_the_policy_forbids_inline_scripts_and_eval(browser, host):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.url)
        page.evaluate("""() => {
          window.refused = [];
          addEventListener("securitypolicyviolation", (event) => refused.push(event.blockedURI));
          document.body.appendChild(document.createElement("script")).append("window.ran = 1");
          setTimeout("window.ran = 1");
        }""")
        page.wait_for_function("() => refused.length === 2")
        assert page.evaluate("[refused.sort(), window.ran]") == [["eval", "inline"], None]


def test_the_bare_address_shows_my_game_while_it_starts_and_not_a_link_that_i_opened(phone, host):
    host.caching = "no-store"
    mine = phone.open("lcr/?seed=123").play(1).table
    phone.open("lcr/?players=6&wild=1&seed=x")
    host.faults[WASM] = held = threading.Event()
    assert phone.open("lcr/", until=None).has("[data-boot=done]").table == mine
    held.set()
    assert phone.started().table == mine


FAILURES = """new MutationObserver(() => {
  if (document.documentElement.dataset.app === "failed") sessionStorage.failed = notice.textContent;
}).observe(document, { subtree: true, attributeFilter: ["data-app"] });"""


def test_a_download_that_is_left_behind_is_no_failure(new_phone, host):
    host.bits_per_second = 4e6
    phone = new_phone(FAILURES)
    for _ in range(4):
        phone.open("lcr/", until=None).page.wait_for_function("() => progress.value > 0")
        assert phone.open("notices/").page.evaluate("sessionStorage.failed") is None


def test_a_page_that_was_left_while_it_started_starts_again_when_back_restores_it(phone, host):
    host.faults[WASM] = held = threading.Event()
    page = phone.open("lcr/?seed=1", until=None).has("[data-boot=done]").page
    with page.expect_event("load"):
        page.evaluate("""() => {
          dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
          stop();
          dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }""")
    held.set()
    assert phone.started().table["seed"] == "1"
