from datetime import UTC, datetime

import pypdfium2
from playwright.sync_api import expect

from support.audit import audit
from support.tables import PUZZLE
from threedice import daily

SMALL = (320, 568)
SHEET = "navigator.share = async ({ text }) => { window.shared = text; };"


def all_in_view(phone):
    assert phone.page.evaluate("scrollY") == 0
    top_of_the_bar = phone.page.locator("#controls").bounding_box()["y"]
    last = phone.page.get_by_test_id("dealt").last.bounding_box()
    assert last["y"] + last["height"] <= top_of_the_bar
    expect(phone.page.locator("#hint")).to_be_in_viewport(ratio=1)


def test_the_daily_on_a_small_phone_offline_and_through_a_reload(new_phone):
    phone = new_phone(SHEET, SMALL, offline=True, timezone_id="Pacific/Auckland")
    page, friday = phone.page, daily("2027-01-01")
    page.clock.set_fixed_time(datetime(2026, 12, 31, 12, tzinfo=UTC))
    phone.open().go_offline()
    phone.click(page.get_by_role("link", name="Today’s puzzle")).has(
        "[data-page='centennial/puzzle']"
    )
    assert phone.at_turn(0).query == "?level=4&seed=2027-01-01"
    audit(phone.throws(*friday.route[:2], 1, 2, 3, 6, 7, 8, 9).press("Hint"))
    phone.click(page.locator("#start-again")).throws(*friday.route[:3]).reload().at_turn(3)
    expect(page.get_by_test_id("table")).to_have_attribute("data-tries", "2")
    for code in "de", "es", "en":
        all_in_view(phone.speak(code).throws(9))
    phone.throws(*friday.route[3:])
    expect(phone.dialog).to_contain_text("1 day in a row")
    expect(page.get_by_test_id("play-again")).to_be_in_viewport(ratio=1)
    audit(phone)
    phone.press("Share").press("Send")
    *lines, link = page.evaluate("shared").split("\n")
    assert (len(lines), link) == (4, f"{phone.host.url}centennial/puzzle/?level=4&seed=2027-01-01")
    audit(phone.press("Close").menu())
    phone.click(page.get_by_test_id("settings"))
    expect(page.get_by_test_id("erase")).to_be_visible()


def test_by_keyboard_and_by_ear_with_the_pawn_hopping(new_phone):
    phone = new_phone("window.keepPauses = true;", reduced_motion="no-preference").open(PUZZLE)
    page, spoken = phone.page, phone.page.locator("#spoken p").last
    page.get_by_role("button", name="2-1-6").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".hop")).to_have_count(3)
    expect(page.get_by_role("button", name="2-1-6, spent on 1, 2, 3")).to_be_focused()
    page.keyboard.type("143h")
    expect(spoken).to_contain_text("it went wrong when you spent 4-5-6")
    page.keyboard.type("r264315")
    expect(page.get_by_role("dialog", name="Solved! 2 tries · 1 hint")).to_be_visible()
    page.keyboard.press("n")
    expect(page.get_by_test_id("table")).to_have_attribute("data-tries", "1")


def test_the_tables_address_for_the_daily_leads_on_and_back_does_not_return_to_it(new_phone):
    phone = new_phone(timezone_id="UTC")
    phone.page.clock.set_fixed_time(datetime(2027, 1, 4, 12, tzinfo=UTC))
    phone.open().page.keyboard.press("Tab")
    phone.page.evaluate("threeDice.goTo('centennial/#daily')")
    expect(phone.page.get_by_test_id("dealt")).to_have_count(6)
    assert phone.query == "?level=2&seed=2027-01-04"
    phone.page.go_back()
    phone.has("[data-page='']").click(phone.page.get_by_test_id("menu"))
    phone.click(phone.page.get_by_role("link", name="Puzzles to print"))
    phone.has("[data-page='centennial/puzzles']").speak("de").press("4")
    expect(phone.page.locator(".paper h2").first).to_contain_text("Stufe 4")
    audit(phone)
    for paper in "A4", "Letter":
        pages = pypdfium2.PdfDocument(phone.page.pdf(format=paper))
        texts = [page.get_textpage().get_text_range() for page in pages]
        assert ["Lösungen" in text for text in texts] == [False, True]
    phone.resize(800, 1000).page.emulate_media(media="print")
    assert phone.page.locator(".paper").first.evaluate("(p) => p.scrollHeight <= p.clientHeight")


def test_back_to_the_calendar_of_a_slow_deal_keeps_its_entry(phone):
    phone.page.clock.set_fixed_time(datetime(2027, 1, 2, 12, tzinfo=UTC))
    phone.open("centennial/daily/").has("[data-app=ready]").press("Calendar")
    phone.press("Month before").press("29 December 2026").has("[data-page=centennial]")
    phone.back().has(" #sheet-calendar").back()
    expect(phone.dialog).to_be_hidden()
    assert phone.query == "?level=4&seed=2027-01-02"
