import re

from playwright.sync_api import expect

from support.games import after
from support.phone import table_of
from threedice import start
from threedice.odds import chances
from threedice.replays import write_replay


def test_the_code_the_clipboard_and_the_share_sheet_hold_the_link(new_phone, host):
    sheet = "navigator.share = async (data) => { window.shared = data; }"
    phone = new_phone(sheet, permissions=["clipboard-read", "clipboard-write"])
    page = phone.open("lcr/?players=6").press("Share").press("Same dice").page
    page.get_by_label("Type a seed").press("Enter")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("Type a seed first")
    page.get_by_label("Type a seed").fill("Café <b>night。")
    phone.press("Play this seed").play(1).press("Share").press("Copy link").press("Share…")
    link = f"{host.url}lcr/?players=6&seed=caf%C3%A9%20%3Cb%3Enight"
    assert page.evaluate("navigator.clipboard.readText()") == link
    message = "Play Left Right Center with the same dice as mine."
    assert page.evaluate("shared") == {"text": f"{message}\n{link}"}
    page.locator(".toast").evaluate("toast => toast.remove()")
    assert phone.scanned() == link
    played = after(start("lcr", "café <b>night", players=6), phone.table["turns"])
    page.goto(phone.press("Replay").scanned())
    phone.started().page.get_by_role("slider").press("End")
    assert phone.table == table_of(played)


def test_odds_stats_and_a_replay_of_a_kept_game(phone):
    page = phone.open("centennial/?seed=123").page
    page.get_by_label("Show the odds").check()
    expect(page.locator(".chance")).to_have_text(["52% to win", "48% to win"])
    expect(page.locator(".makes").first).to_contain_text("42%")
    match = after(start("centennial", 123), 6)
    expect(phone.play(3).page.locator(".chance").first).to_contain_text(
        f"{chances(match).win[0]:.0%}"
    )
    expect(
        phone.finish().unfold().dialog.get_by_role("img", name=re.compile("Turning point"))
    ).to_be_visible()
    phone.press("Close").press("Stats")
    expect(phone.dialog).to_contain_text("the odds predicted 0.5.")
    phone.click(phone.press("Kept games").dialog.get_by_role("link", name="Replay"))
    page.wait_for_url("**/?replay=*")
    before = phone.started().stored()
    phone.press("Step").press("Step").press("Back").at_turn(1)
    page.get_by_role("slider").fill("40")
    phone.at_turn(40).press("Play").at_turn(45)
    assert (phone.table, phone.stored()) == (table_of(match.finish()), before)
    page.get_by_role("link", name="Try it").click()
    page.wait_for_url("**/?seed=123")
    assert phone.started().table == table_of(start("centennial", 123))
    assert phone.play(1).reload().table["turns"] == 2


def test_an_estimate_settles_and_then_nothing_runs(new_phone):
    watch = """{
      window.pending = new Set();
      const later = window.setTimeout, cancel = window.clearTimeout;
      window.setTimeout = (call, wait, ...rest) => {
        const id = later(() => { pending.delete(id); call(...rest); }, wait);
        return pending.add(id) && id;
      };
      window.clearTimeout = (id) => { pending.delete(id); cancel(id); };
    }"""
    page = new_phone(watch).open("lcr/?players=3&chips=2").page
    page.get_by_label("Show the odds").check()
    expect(page.locator("#odds-note")).to_have_text("An estimate, ±1 point.")
    expect(page.locator(".chance").first).to_contain_text("≈")
    page.wait_for_function("() => pending.size === 0 && document.getAnimations().length === 0")


def test_a_cut_replay_link_says_so(phone):
    phone.open(f"lcr/?replay={write_replay(start('lcr', 1).finish())[:-3]}")
    expect(phone.notice).to_contain_text("it is cut short or has been altered")
    assert phone.play(1).table["turns"] > 0


def test_a_message_that_is_pasted_for_a_seed_opens_its_link(phone):
    page = phone.open("lcr/?wild=1").press("Share").page
    page.get_by_label("paste a link").focus()
    page.keyboard.insert_text("Play with me!\nhttps://other.test/centennial/?players=3&seed=pizza.")
    phone.press("Play this seed")
    page.wait_for_url(f"{phone.host.url}centennial/?players=3&seed=pizza")
    assert phone.started().table["steps"] == [0, 0, 0]
