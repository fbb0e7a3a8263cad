"""What the page asks of a device, in the ways that real browsers answer."""

import re

import pytest
from playwright.sync_api import expect

from support.host import Host


@pytest.mark.parametrize("muted", [False, True])
def test_sound_and_vibration(new_phone, muted):
    spy = """window.asked = new Set();
      navigator.vibrate = () => asked.add("vibrate");
      const noise = AudioBufferSourceNode.prototype;
      const { start } = noise;
      noise.start = function (...at) { asked.add("clatter"); start.apply(this, at); };
    """
    phone = new_phone(spy).open("lcr/?seed=123")
    phone.press("Settings").page.get_by_label("Sound").set_checked(not muted)
    asked = phone.press("Close").play(2).page.evaluate("[...asked]")
    assert set(asked) == (set() if muted else {"vibrate", "clatter"})


def test_audio_sleeps_between_throws_and_wakes_for_each(new_phone):
    spy = """window.heard = 0;
      const noise = AudioBufferSourceNode.prototype;
      const { start } = noise;
      noise.start = function (...at) {
        window.audio = this.context;
        this.addEventListener("ended", () => heard++);
        start.apply(this, at);
      };"""
    phone = new_phone(spy).open("lcr/?mode=device&seed=123")
    for _ in range(2):
        phone.page.evaluate("heard = 0")
        phone.click(phone.roll).page.wait_for_function("() => heard && audio.state === 'suspended'")
    assert phone.table["turns"] == 2


@pytest.mark.parametrize(
    "mishap",
    [
        "Object.defineProperty(audio, 'state', { value: 'interrupted' })",
        "document.dispatchEvent(new Event('visibilitychange'))",
        "Object.defineProperty(audio, 'state', { value: 'running' })",  # and its clock stands
    ],
)
def test_audio_that_ios_has_left_stuck_is_replaced_at_a_tap(new_phone, mishap):
    spy = """window.heard = 0;
      const noise = AudioBufferSourceNode.prototype;
      const { start } = noise;
      noise.start = function (...at) {
        window.audio = this.context;
        window.given = performance.now();
        this.addEventListener("ended", () => heard++);
        start.apply(this, at);
      };"""
    phone = new_phone(spy).open("lcr/?mode=device&seed=123")
    page, asleep = phone.page, "() => heard && audio.state === 'suspended'"
    phone.click(phone.roll).page.wait_for_function(asleep)
    page.evaluate(
        f"window.stuck = audio; audio.resume = async () => {{}}; heard = given = 0; {mishap}"
    )
    if "running" in mishap:
        phone.click(phone.roll)
        page.wait_for_function("() => given && performance.now() - given > 1000 && !heard")
    phone.click(phone.roll).page.wait_for_function(asleep)
    page.evaluate("window.renewed = audio; heard = 0")
    phone.click(phone.roll).page.wait_for_function(asleep)
    assert page.evaluate("audio === renewed && audio !== stuck")


def test_the_wake_lock_as_safari_grants_it_and_the_question_that_firefox_asks(new_phone):
    spy = """window.awake = 0;
      let tapped = false;
      addEventListener("pointerup", () => { tapped = true; }, true);
      navigator.wakeLock.request = async () => {
        if (!tapped) throw new DOMException("no", "NotAllowedError");
        return ++awake && { release: () => awake-- };
      };
      navigator.storage.persist = async () => { localStorage.asked += "?"; };
      localStorage.asked ??= "";"""
    phone = new_phone(spy).open("lcr/?seed=123").play(1).reload()
    assert phone.page.evaluate("awake") == 0
    assert phone.play(2).page.evaluate("awake") == 1
    assert phone.stored()["asked"] == ""
    phone.finish().page.wait_for_function("() => localStorage.asked === '?' && awake === 0")
    assert phone.reload().press("Play again CPU 1 starts").finish().stored()["asked"] == "?"


def test_a_game_that_is_put_down_lets_the_screen_sleep_and_stops_its_clock(new_phone):
    spy = """window.awake = 0;
      navigator.wakeLock.request = async () => ++awake && { release: () => awake-- };"""
    phone = new_phone(spy)
    phone.page.clock.install()
    page = phone.open("centennial/?players=1&manual=1&seed=123").play(1).page
    page.clock.fast_forward("02:00")
    assert page.evaluate("awake") == 1
    page.clock.fast_forward("08:00:00")
    page.wait_for_function("() => awake === 0")
    expect(page.locator("#clock")).to_have_text("3:00")
    phone.press("Hint")
    page.clock.fast_forward("00:20")
    expect(page.locator("#clock")).to_have_text(re.compile(r"3:[2-5]\d"))
    assert page.evaluate("awake") == 1


@pytest.fixture
def framed(new_phone, host, tmp_path):
    """A page of ours in another site's sandboxed frame."""

    def framed(address, script, allow=""):
        sandbox = f'sandbox="allow-scripts allow-same-origin {allow}"'
        frame = f'<iframe src="{host.url}{address}" {sandbox} width="800" height="700"></iframe>'
        (tmp_path / "index.html").write_text(frame)
        page = new_phone(script, size=(900, 800)).page
        with Host(tmp_path) as other_site:
            page.goto(other_site.url)
        inside = page.frame_locator("iframe")
        expect(inside.locator("html")).to_have_attribute("data-app", "ready")
        return page, inside

    return framed


@pytest.mark.parametrize("modals", ["", "allow-modals"])
def test_print_in_a_sandboxed_frame_prints_or_says_why_not(framed, modals):
    spy = "addEventListener('beforeprint', () => { document.body.dataset.printed = '' });"
    _page, sheet = framed("lcr/sheet/", spy, modals)
    sheet.get_by_role("button", name="Print").click()
    expect(sheet.locator("[data-printed]")).to_have_count(int(bool(modals)))
    expect(sheet.get_by_text("If nothing prints")).to_have_count(int(not modals))


def test_a_browser_with_no_service_worker_is_not_told_to_connect(new_phone):
    page = new_phone("delete Navigator.prototype.serviceWorker", offline=True).open().page
    expect(page.get_by_text("open this page in your usual browser")).to_be_visible()
    expect(page.get_by_text("Needs the internet")).to_be_hidden()


def test_an_app_that_fills_the_screen_is_not_told_to_install(phone):
    page = phone.open().menu().page
    expect(page.locator(".install")).to_be_visible()
    expect(page.locator(".install")).to_contain_text("On an iPhone or iPad it then starts empty")
    expect(page.locator(".install")).to_contain_text("paste it in a game’s Share")
    # A headless browser has no other mode than "browser", so that one stands in.
    page.locator("style").first.evaluate(
        "style => style.append(style.textContent.replace('mode:fullscreen', 'mode:browser'))"
    )
    expect(page.locator(".install")).to_be_hidden()


def test_in_another_sites_sandboxed_frame(framed):
    refusing = "navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))"
    page, game = framed("lcr/", refusing)
    game.get_by_role("button", name="Share").click()
    game.get_by_role("button", name="Send").click()
    expect(game.locator(".toast")).to_contain_text("Sharing is not allowed here. Message copied.")
    game.get_by_role("button", name="Open a link").click()
    game.get_by_label("type a seed").fill("framed")
    game.get_by_label("type a seed").press("Enter")
    expect(game.get_by_test_id("table")).to_have_attribute("data-seed", "framed")
    game.get_by_test_id("menu").click()
    expect(game.get_by_role("button", name="Full screen")).to_have_count(0)
    game.get_by_test_id("settings").click()
    game.get_by_role("button", name="Export").click()
    expect(game.locator(".toast")).to_contain_text("blocks downloads")
    page.keyboard.press("Escape")
    game.get_by_test_id("menu").click()
    game.get_by_role("button", name="Who’s playing").click()
    game.get_by_label("Name for seat 1").fill("Ann")
    game.locator("#done").click()
    expect(game.locator(".seat .name").first).to_have_text("Ann")
    page.keyboard.press("f")
    expect(game.get_by_test_id("notice")).to_contain_text("Full screen is not allowed inside")
