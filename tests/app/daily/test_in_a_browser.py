import threading
from datetime import UTC, datetime

from playwright.sync_api import expect

from support.audit import audit
from support.host import WASM
from threedice import daily


def test_a_clock_from_before_the_puzzle_leads_to_that_days_game_alone(new_phone):
    phone = new_phone(timezone_id="America/Los_Angeles")
    phone.page.clock.set_fixed_time(datetime(2026, 12, 26, 7, 58, tzinfo=UTC))
    phone.click(phone.open(until=None).page.get_by_role("link", name="Today’s puzzle"))
    phone.has("[data-page=centennial][data-app=ready]")
    assert phone.query == "?players=1&manual=1&seed=2026-12-25-2"
    audit(phone.press("Stats").press("Daily"))
    phone.press("24 December 2026")
    expect(phone.page.get_by_test_id("table")).to_have_attribute("data-seed", "2026-12-24-7")
    phone.back().back().back().has("[data-page='']")


def test_the_home_page_has_the_streak_and_follows_midnight(new_phone, host):
    host.caching = "no-store"
    phone = new_phone(timezone_id="UTC")
    clock, state = phone.page.clock, phone.page.locator("[data-daily] .state")
    clock.install(time=datetime(2027, 1, 4, 23, 0, tzinfo=UTC))
    phone.open("centennial/daily/").has("[data-app=ready]").throws(*daily("2027-01-04").route)
    phone.has(" #sheet-end").press("Close").go_home()
    expect(state).to_have_text("✓ Solved in 1 try. 1 day in a row")
    host.faults[WASM] = held = threading.Event()
    expect(phone.reload(until=None).page.locator("[data-done]")).to_contain_text("✓ Solved")
    clock.fast_forward("01:01:00")
    phone.reload(until=None)
    expect(state).to_have_text("The same dice for everyone.")  # yesterday's is not shown as today's
    held.set()
    expect(state).to_have_text("1 day in a row")
    clock.fast_forward("24:00:00")
    expect(state).to_have_text("The same dice for everyone.")
