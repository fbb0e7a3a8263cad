from datetime import UTC, datetime

import pypdfium2
from playwright.sync_api import expect

from support.audit import SIDEWAYS, audit
from support.tables import PUZZLE
from threedice import daily

SMALL = (320, 568)
SHEET = "navigator.share = async ({ text }) => { window.shared = text; };"
BROKEN_AT = """(named) => Array.from({ length: 200 }, (_, n) => 100 + n).filter((width) => {
  named.parentNode.style.width = `${width}px`;
  return named.getClientRects().length > 1;
})"""
# At the middle and near four edges of each stone as it is drawn.
MISSED_STONES = """() => [...document.querySelectorAll(".plan .stone")].filter((stone, n) => {
  const { x, y, width: w } = document.querySelectorAll(".stones b")[n].getBoundingClientRect();
  return [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]].some(
    ([right, down]) => !stone.contains(document.elementFromPoint(x + right * w, y + down * w)));
}).map((stone) => stone.id)"""


def throw_for_12(puzzle):
    return next(each.place for each in puzzle.finish().spent if 12 in [t.step for t in each.takes])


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
    phone.click(page.locator("#start-again")).throws(*friday.route[:3])
    audit(phone.press("12"))
    phone.throws(marked := throw_for_12(friday)).reload().at_turn(3)
    expect(page.locator(f"#dealt-{marked} .pencil")).to_contain_text("12")
    expect(page.get_by_test_id("table")).to_have_attribute("data-tries", "2")
    for code in "de", "es", "en":
        all_in_view(phone.speak(code).throws(9))
    phone.throws(*friday.route[3:])
    expect(phone.dialog).to_contain_text("1 day in a row")
    expect(phone.dialog).to_contain_text("Next puzzle in 23 hr")
    expect(page.get_by_test_id("play-again")).to_be_in_viewport(ratio=1)
    audit(phone)
    phone.press("Share").press("Send")
    *lines, link = page.evaluate("shared").split("\n")
    assert (len(lines), link) == (6, f"{phone.host.url}centennial/puzzle/?level=4&seed=2027-01-01")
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


def test_planning_by_keyboard_and_no_double_press_costs_a_try(phone):
    page = phone.open(PUZZLE).throws(2).page
    table, spoken = page.get_by_test_id("table"), page.locator("#spoken p").last
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="5", exact=True)).to_be_focused()
    expect(spoken).to_contain_text("For 5: 4-5-6 (key 1) and 6-1-5 (key 4).")
    page.keyboard.press("Escape")
    expect(table).not_to_have_attribute("data-looking", "")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("33")
    expect(spoken).to_contain_text("2-6-6 is saved for 12.")
    phone.press("9").page.locator("#dealt-1").dblclick()
    expect(page.get_by_role("button", name="4-5-6 is saved for 9.")).to_have_count(2)
    page.locator("#dealt-6").dblclick()
    expect(table).to_have_attribute("data-tries", "1")
    phone.at_turn(2).throws(4).page.get_by_test_id("take-back").dblclick()
    phone.at_turn(1)
    expect(table).to_have_attribute("data-tries", "2")


def test_each_stone_takes_the_tap_and_at_200_percent_the_throws_are_in_view(new_phone):
    phone = new_phone(size=SMALL).open("centennial/puzzle/?level=4&seed=123").speak("de")
    page = phone.page
    assert page.evaluate(MISSED_STONES) == []
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    all_in_view(phone.reload())
    phone.throws(6, 2).press("Tipp")
    assert page.locator(".said .named-throw").evaluate(BROKEN_AT) == []
    phone.click(page.locator("#stone-23"))
    expect(page.locator("#dealt-1")).to_be_in_viewport(ratio=1)
    assert not page.evaluate(SIDEWAYS)


def test_the_result_counts_down_to_midnight_and_then_offers_the_next(new_phone):
    phone = new_phone(timezone_id="UTC")
    phone.page.clock.install(time=datetime(2027, 1, 4, 22, 0, tzinfo=UTC))
    phone.open("centennial/daily/").has("[data-app=ready]").throws(*daily("2027-01-04").route)
    expect(phone.dialog).to_contain_text("Next puzzle in 2 hr")
    phone.page.clock.fast_forward("01:30:00")
    expect(phone.dialog).to_contain_text("Next puzzle in 30 min")
    phone.page.clock.fast_forward("31:00")
    expect(phone.dialog).to_contain_text("Play today’s puzzle")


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
    phone.has("[data-page='centennial/puzzles']").speak("de").press("4").press("Auf eigener Seite")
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
