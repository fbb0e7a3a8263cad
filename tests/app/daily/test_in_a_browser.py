import re
import threading
from datetime import UTC, datetime

from playwright.sync_api import expect

from support.audit import audit

SMALL = (320, 568)
SHEET = "navigator.share = async ({ text }) => { window.shared = text; };"


def on_screen(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)


def test_the_daily_and_its_result_reach_a_friend_in_another_time_zone(new_phone):
    ann = new_phone(SHEET, SMALL, timezone_id="America/Los_Angeles")
    ann.page.clock.set_fixed_time(datetime(2026, 12, 26, 7, 58, tzinfo=UTC))
    daily = ann.open(until=None).page.get_by_role("link", name="Today’s puzzle")
    expect(daily).to_contain_text("The same dice for everyone.")
    ann.click(daily).has("[data-page=centennial][data-app=ready]")
    assert ann.query == "?players=1&manual=1&seed=2026-12-25-2"
    on_screen(ann.page.locator(".welcome"), ann.roll)
    ann.page.clock.set_fixed_time(datetime(2026, 12, 26, 8, 1, tzinfo=UTC))  # past midnight
    ann.read_throws()
    expect(ann.dialog).to_contain_text("This was the daily for 25 December 2026.")
    audit(ann)
    ann.press("Share").press("Send")
    message, link = ann.page.evaluate("shared").rsplit("\n", 1)
    assert re.fullmatch(
        "Centennial daily, 25 December 2026\n20 turns .perfect: 20. · .*\n🟩{20}", message
    )
    audit(ann.press("Close").press("Calendar"))
    ann.press("26 December 2026")
    assert ann.table["seed"] == "2026-12-26-4"
    state = ann.read_throws(until=1).go_home().page.locator("[data-daily] .state")
    expect(state).to_have_text("1 day in a row")
    ann.click(daily).has("[data-page=centennial]").press("Auto-roll").send("Hurry")
    expect(ann.page.locator("#caption")).to_contain_text("No score")
    ann.go_home()
    expect(state).to_have_text("Auto-roll played it, so no score today. 1 day in a row")

    bo = new_phone(timezone_id="Pacific/Auckland")
    bo.page.clock.set_fixed_time(datetime(2026, 12, 26, 8, 2, tzinfo=UTC))
    bo.page.goto(link)
    expect(bo.started().page.locator(".welcome")).to_contain_text("25 December")
    assert bo.press("Play today’s puzzle").table["seed"] == "2026-12-26-4"


def test_the_home_page_has_the_streak_and_follows_midnight(new_phone, host):
    host.caching = "no-store"
    phone = new_phone(timezone_id="UTC")
    clock, state = phone.page.clock, phone.page.locator("[data-daily] .state")
    clock.install(time=datetime(2026, 12, 25, 23, 0, tzinfo=UTC))
    phone.open("centennial/daily/").has("[data-app=ready]").read_throws().press("Close").go_home()
    expect(state).to_have_text("✓ Done in 20 turns. 1 day in a row")
    host.faults["*.wasm"] = held = threading.Event()
    expect(phone.reload(until=None).page.locator("[data-done]")).to_contain_text("✓ Done")
    clock.fast_forward("01:01:00")
    phone.reload(until=None)
    expect(state).to_have_text("The same dice for everyone.")  # yesterday's is not shown as today's
    held.set()
    expect(state).to_have_text("1 day in a row")
    clock.fast_forward("24:00:00")
    expect(state).to_have_text("The same dice for everyone.")
