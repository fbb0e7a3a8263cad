"""Each journey between two browser profiles, from the first tap to the answer."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from support.audit import audit
from support.phone import table_of
from threedice import start

SMALL = (320, 568)
SHEET = "navigator.share = async ({ text }) => { window.shared = text; };"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def on_screen(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)


def test_the_daily_and_its_result_reach_a_friend_in_another_time_zone(new_phone):
    ann = new_phone(SHEET, SMALL, timezone_id="America/Los_Angeles")
    ann.page.clock.set_fixed_time(datetime(2026, 12, 26, 7, 58, tzinfo=UTC))
    daily = ann.open(until=None).page.get_by_role("link", name="Today’s daily")
    expect(daily).to_contain_text("Not done yet")
    ann.click(daily).has("[data-app=ready]")
    assert ann.query == "?players=1&manual=1&seed=2026-12-25-2"
    on_screen(ann.page.locator(".lesson"), ann.roll)
    ann.page.clock.set_fixed_time(datetime(2026, 12, 26, 8, 1, tzinfo=UTC))  # past midnight
    ann.read_throws()
    expect(ann.dialog).to_contain_text("This was the daily for 25 December 2026.")
    audit(ann)
    ann.press("Share").press("Share…")
    message, link = ann.page.evaluate("shared").rsplit("\n", 1)
    assert re.fullmatch(
        "Centennial daily, 25 December 2026\n20 throws, par 20 · .*\n🟩{20}", message
    )
    audit(ann.press("Close").press("Calendar"))
    ann.press("26 December 2026")
    assert ann.table["seed"] == "2026-12-26-4"
    state = ann.read_throws(until=1).open(until=None).page.locator(".daily .state")
    expect(state).to_have_text("Begun, and not finished. Streak: 1 day")
    ann.open("centennial/daily/").has("[data-app=ready]").press("Auto-roll").send("Hurry")
    expect(ann.page.locator(".status-bar")).to_contain_text("No score")
    ann.open(until=None)
    expect(state).to_have_text("Auto-rolled, so no score today. Streak: 1 day")

    bo = new_phone(timezone_id="Pacific/Auckland")
    bo.page.clock.set_fixed_time(datetime(2026, 12, 26, 8, 2, tzinfo=UTC))
    bo.page.goto(link)
    expect(bo.started().page.locator(".welcome")).to_contain_text("25 December")
    assert bo.press("Play today’s daily").table["seed"] == "2026-12-26-4"


def test_the_home_page_has_the_streak_and_follows_midnight(new_phone):
    results = '{ results: { "2026-12-25": { throws: 21, par: 20, streak: 3 } } }'
    phone = new_phone(
        f'localStorage["threedice:dailies"] = JSON.stringify({results})', timezone_id="UTC"
    )
    phone.page.clock.install(time=datetime(2026, 12, 25, 23, 0, tzinfo=UTC))
    state = phone.open(until=None).page.locator(".daily .state")
    expect(state).to_have_text("✓ Done: 21 throws, par 20. Streak: 3 days")
    phone.page.clock.fast_forward("01:01:00")
    expect(state).to_have_text("Not done yet. Streak: 3 days")
    phone.page.clock.fast_forward("24:00:00")
    expect(state).to_have_text("Not done yet. Two minutes!")


def test_a_challenge_and_its_answer_offline(new_phone):
    ann, bo = (new_phone(size=SMALL, offline=True, permissions=CLIPBOARD) for _ in "ab")
    for phone in ann, bo:
        phone.open(until=None).has("[data-offline=ready]")
    for phone in ann, bo:
        phone.go_offline()
    assert ann.open("centennial/daily/").has("[data-app=ready]").table["seed"][:2] == "20"
    ann.press("Share").page.get_by_label("Type a seed").fill("2026-12-25-2")
    ann.press("Play this seed").read_throws().press("Challenge a friend")
    ann.page.get_by_label("Your name").press_sequentially("<i>Ann")
    on_screen(ann.page.locator(".qr"))
    link = ann.press("Copy message").page.evaluate("navigator.clipboard.readText()").split("\n")[1]
    ann.page.locator(".toast").evaluate("toast => toast.remove()")
    assert ann.resize(390, 844).scanned() == link

    bo.page.goto(f"{link.partition('?')[0]}?{link.partition('?')[2].upper()}).")
    expect(bo.started().page.locator(".welcome")).to_contain_text(
        "<i>Ann challenges you!To beat: 20 throws"
    )
    on_screen(bo.page.locator(".lesson"), bo.roll)
    audit(bo)
    bo.read_throws(overlook={20}, until=3)
    clock = bo.page.locator("#clock")
    expect(clock).to_have_text(re.compile(r"0:(0[2-9]|[1-5]\d)"))
    bo.page.evaluate(HIDE, True)
    stopped = clock.inner_text()
    assert stopped <= bo.reload().page.locator("#clock").inner_text()
    bo.read_throws(overlook={20})
    expect(bo.dialog).to_contain_text("The race was won on throw 20, where you overlooked")
    audit(bo)
    bo.press("Send the answer").page.get_by_label("Your name").fill("Bo")

    ann.page.goto(bo.page.get_by_label("Link", exact=True).input_value())
    expect(ann.started().dialog).to_contain_text("You win!")
    expect(ann.dialog).to_contain_text("Running score: You 1, Bo 0")
    ann.click(ann.dialog.get_by_role("link", name="New challenge")).page.wait_for_url("**/*seed=*")
    assert (ann.table["turns"], ann.table["steps"]) == (0, [0])


def test_two_phones_share_the_dice_from_different_chairs(new_phone):
    ann, bo = new_phone(), new_phone(size=SMALL)
    ann.open("lcr/?players=3&chips=2&seed=123").press("Share")
    audit(ann)
    bo.page.goto(link := ann.press("Show the QR code").scanned())
    ann.press("Close")
    expect(bo.started().at_turn(1).page.locator(".welcome")).to_contain_text("You are seat 2.")
    on_screen(bo.page.locator(".lesson"))
    audit(bo.press("Pick another"))
    bo.press("Seat 3").at_turn(2)
    whole = start("lcr", 123, players=3, chips=2).finish()
    for seat, phone in (1, ann), (3, bo):
        nearest = max(phone.page.get_by_test_id("seat").all(), key=lambda s: s.bounding_box()["y"])
        assert nearest.get_attribute("data-seat") == str(seat)
        while not phone.rest().table["winner"]:
            phone.play(1)
        assert phone.table == table_of(whole)
        winner = "You win!" if whole.winner == seat else f"Player {whole.winner} wins!"
        expect(phone.dialog).to_contain_text(winner)
        phone.press("Play again Player 2 starts").at_turn(1 if seat == 3 else 2)
    assert ann.table["seed"] == bo.table["seed"] != "123"
    next_game = bo.table["seed"]
    bo.page.goto(link)
    assert (bo.started().table["seed"], "me=3" in bo.query) == (next_game, True)
