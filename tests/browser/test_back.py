"""The browser's own Back, which unlike `history.back()` skips what was added without a tap."""

import json
import threading

import pytest
from playwright.sync_api import expect

from support.games import after
from support.host import WASM
from support.tab import stocked
from support.tables import PUZZLE
from threedice import start

# Our reload gets in first: the entry under the dialog's is never brought up to date.
RELOAD_AT_ONCE = """addEventListener("popstate", (event) => {
  if (!window.reloadAtOnce) return;
  event.stopImmediatePropagation();
  if (reloadAtOnce === "and loses the state") history.replaceState(null, "");
  location.reload();
}, true);"""


def test_back_from_a_result_that_came_up_after_a_reload_stays_on_the_site(phone):
    page = phone.open("notices/").open().enter("lcr").finish().page
    phone.reload_untouched("#sheet-end").back()
    phone.has("[data-page='']").forward()
    expect(page.locator("#sheet-end")).to_be_visible()


@pytest.mark.parametrize("address", ["lcr/#settings", "lcr/?mode=device#who"])
def test_a_dialog_that_comes_with_its_page_adds_no_entry(phone, address):
    entries = phone.open("lcr/guide/").page.evaluate("history.length")
    expect(phone.open(address).dialog).to_be_visible()
    assert phone.page.evaluate("history.length") == entries + 1
    phone.back().has("[data-page='lcr/guide']")


def test_a_result_has_an_entry_only_when_a_tap_asks_for_it(phone):
    page = phone.open().enter("lcr").finish().page
    assert not page.evaluate("history.state.added")
    phone.press("Share").back()
    expect(page.locator("#sheet-end")).to_be_visible()
    expect(phone.press("Close").press("Result").back().dialog).to_be_hidden()
    assert phone.table["winner"]
    phone.back().has("[data-page='']")


def test_a_tap_before_python_has_started_gets_its_entry(phone, host):
    host.faults[WASM] = held = threading.Event()
    phone.open("lcr/?seed=1", until=None).press("Rules")
    held.set()
    expect(phone.started().dialog).to_be_visible()
    expect(phone.back().dialog).to_be_hidden()
    assert phone.query == "?seed=1"


@pytest.mark.parametrize("how", ["plainly", "and loses the state"])
def test_a_reload_as_a_dialog_closes_keeps_what_was_chosen_in_it(new_phone, how):
    phone = new_phone(RELOAD_AT_ONCE).open("lcr/?seed=123").press("Who’s playing")
    phone.press("Add a player").page.evaluate("(how) => { window.reloadAtOnce = how }", how)
    with phone.page.expect_event("load"):
        phone.page.keyboard.press("Escape")
    assert phone.started().query == "?players=5&people=2&seed=123"


def test_a_reload_while_someone_else_is_typed_in_finds_their_new_game(phone):
    phone.open("lcr/?mode=device&seed=1#who").name(1).fill("Ann")
    phone.press("Play").play(1).press("Who’s playing").name(1).fill("Bo")
    expect(phone.reload().page.locator("#seat-1 .name")).to_have_text("Bo")


def test_back_closes_the_home_menu_and_a_link_in_it_leads_back_to_the_doors(phone):
    page = phone.open("notices/").open().page
    menu = page.locator(".drawer nav")
    expect(phone.menu().back().page.locator(".drawer nav")).to_be_hidden()
    phone.forward()
    expect(menu).to_be_visible()
    phone.click(page.get_by_role("link", name="How to play").first).has("[data-page$=guide]")
    phone.back().has("[data-page='']")
    expect(menu).to_be_hidden()
    for close in phone.menu, lambda: page.keyboard.press("Escape"), phone.reload:
        phone.menu()
        close()
        page.wait_for_function("() => !history.state.added")
    phone.back().has("[data-page=notices]")


def test_back_after_another_finds_the_puzzle_that_was_solved(phone, host):
    page = phone.open().open(PUZZLE).throws(2, 6, 4, 3, 1, 5).page
    expect(page.locator("#sheet-end")).to_be_visible()
    host.faults["*"] = "down"  # and nothing is stored for offline play
    phone.click(page.get_by_test_id("play-again"))
    expect(page.get_by_test_id("table")).to_have_attribute("data-turns", "0")
    another = phone.query
    phone.menu().click(page.locator("#level-4"))
    expect(page.get_by_test_id("dealt")).to_have_count(9)
    phone.back()
    expect(page).to_have_url(f"{host.url}centennial/puzzle/{another}")
    expect(page.get_by_test_id("dealt")).to_have_count(6)
    expect(phone.dialog).to_be_hidden()
    expect(phone.back().dialog).to_contain_text("Solved!")
    assert phone.query == "?level=2&seed=123"


@pytest.mark.parametrize("way", ["table", "home"])
def test_back_from_a_replay_finds_its_list_where_it_was_left(new_phone, way):
    games = [start("lcr", n).finish() for n in range(9)] + [after(start("lcr", 9), 4)]
    stock = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(stocked(games))});"
    phone = new_phone(stock, size=(320, 480)).open()
    page = phone.page
    if way == "home":
        phone.menu().click(page.get_by_role("link", name="Kept games").last)
    else:
        phone.enter("lcr").press("Kept games")
    for reloads in False, True:
        (last := page.locator("a.game").last).scroll_into_view_if_needed()
        place = phone.dialog.evaluate("list => list.scrollTop")
        phone.click(last).has("[data-watching]")
        (phone.reload() if reloads else phone).back()
        expect(page.locator("#sheet-kept")).to_be_visible()
        assert phone.dialog.evaluate("list => list.scrollTop") == place > 0
    if way == "table":
        expect(phone.back().dialog).to_be_hidden()
    phone.back().has("[data-page='']")


def test_after_a_reload_back_finds_a_long_page_where_it_was_left(phone):
    page = phone.open().menu().page
    phone.click(page.get_by_role("link", name="How to play").first).has("[data-page$=guide]")

    page.locator(".top a").first.focus()
    page.evaluate("scrollTo(0, 900)")
    page.keyboard.press("Enter")
    phone.has("[data-page='']").reload().back().has("[data-page$=guide]")
    page.wait_for_function("() => scrollY === 900")
    assert page.evaluate("history.scrollRestoration") == "auto"  # or an iPhone's swipe is blank


def test_closing_a_dialog_does_not_undo_a_scroll_to_the_new_game(phone):
    page = phone.open("lcr/?seed=123").resize(320, 480).play(3).page
    page.get_by_test_id("menu").focus()
    page.evaluate("scrollTo(0, 300)")
    page.keyboard.press("Enter")
    assert page.evaluate("[scrollY, history.scrollRestoration]") == [300, "auto"]
    phone.press("New game").page.wait_for_function("() => !history.state.added")
    page.evaluate(
        "async () => { for (const _ of 'four') await new Promise(requestAnimationFrame) }"
    )
    assert page.evaluate("scrollY") == 0


def test_forward_opens_a_dialog_again_whichever_of_its_pages_was_on_show(phone):
    phone.open("lcr/?mode=device&seed=1#who").name(1).fill("Ann")
    phone.press("Add a player").press("Change or remove a name").press("Ann")
    expect(phone.back().page.locator("#sheet-players")).to_be_visible()
    expect(phone.forward().page.locator("#sheet-names")).to_be_visible()
    expect(phone.press("Back").back().dialog).to_be_hidden()
