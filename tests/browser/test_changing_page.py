"""One Python for a whole visit: links, Back and Forward."""

import threading
from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from support.games import after
from support.host import WASM
from support.phone import table_of
from threedice import start

AWAKE = """window.awake = 0;
navigator.wakeLock.request = async () => ++awake && { release: () => awake-- };"""
TIMERS = """window.timers = new Map();
{
  const [later, never] = [setTimeout, clearTimeout];
  window.setTimeout = (call, wait, ...rest) => {
    const id = later(() => { timers.delete(id); call(...rest); }, wait, ...rest);
    return timers.set(id, `${call} ${wait}`) && id;
  };
  window.clearTimeout = (id) => { timers.delete(id); never(id); };
}"""
LOOK = """() => [document.title, document.querySelector("style").textContent,
  document.body.innerText, [...document.links].map((link) => link.href)]"""


def follow(phone, name, nth=0):
    place = phone.dialog if phone.dialog.is_visible() else phone.page
    return phone.click(place.get_by_role("link", name=name).nth(nth))


def at(phone, address):
    expect(phone.page).to_have_url(phone.host.url + address)
    return phone.has(f"[data-page='{address.partition('?')[0].rstrip('/')}']")


def back(phone, steps=1):
    phone.page.evaluate("(steps) => history.go(-steps)", steps)
    return phone


def in_one_visit(phone):
    phone.page.evaluate("window.sameVisit = true")
    return lambda: phone.page.evaluate("window.sameVisit")


def test_every_page_comes_in_place_offline_as_it_does_by_its_address(new_phone):
    phone = new_phone(offline=True, locale="es").open("lcr/?seed=123").play(1)
    phone.go_offline()
    page, other, lasts = phone.page, phone.another_tab(), in_one_visit(phone)
    for door in ("lcr/", "centennial/daily/", "lcr/dice/", "lcr/sheet/", "lcr/guide/", "notices/"):
        page.bring_to_front()  # behind the other tab it gets one frame a second
        link = phone.go_home().page.locator(f"a[href$='{door}']")
        (phone if link.is_visible() else phone.menu()).click(link).has(":not([data-page=''])")
        expect(page.locator("span.dealt")).to_have_count(0)
        expect(page.locator("h1")).to_be_focused()
        other.open(page.url.removeprefix(phone.host.url)).has("[data-offline=ready]")
        assert page.evaluate(LOOK) == other.page.evaluate(LOOK)
    assert lasts()


def test_a_tap_before_python_shows_the_table_and_the_start_goes_on(new_phone, host):
    host.caching = "no-store"
    host.faults[WASM] = held = threading.Event()
    phone = new_phone().open("?seed=Pizza", until=None)
    lasts = in_one_visit(phone)
    phone.enter("centennial", until=None).play(1)  # a roll at a table that is then left
    follow(back(phone).has("[data-page='']"), "With friends", 1)
    expect(phone.page.locator(".lcr [data-testid=seat]")).to_have_count(4)
    phone.page.wait_for_function("() => progress.value > 1")
    assert phone.play(1).root("app") == "loading"
    held.set()
    assert phone.started().table == table_of(start("lcr", "pizza").roll())
    assert phone.query == "?mode=device&seed=pizza"
    assert lasts()
    assert sum(fnmatch(name, WASM) for name, _ in host.sent) == 1


def test_the_home_page_shows_what_python_summed_up_until_it_has_started(phone, host):
    host.caching = "no-store"
    table = phone.open("lcr/?players=6&mode=device&seed=123").play(2).table
    host.faults[WASM] = held = threading.Event()
    progress = phone.open(until=None).page.locator(".door p")
    expect(progress).to_have_text(["Race up to 12 and back.", "2 turns played so far."])
    assert follow(phone, "Continue").has("[data-page=lcr]").table == table
    assert phone.root("app") == "loading"
    held.set()


def test_a_seed_goes_from_the_home_page_through_a_guide_to_the_game(phone):
    follow(phone.open("?seed=abc").menu(), "How to play")
    at(phone, "centennial/guide/?seed=abc").reload()
    assert at(follow(phone, "Play"), "centennial/?seed=abc").started().table["seed"] == "abc"
    at(back(phone, 2), "?seed=abc").started()
    phone.click(phone.page.locator("#ways-centennial"))
    for way in "Alone", "I’ll count":
        phone.click(phone.dialog.locator(".way", has_text=way))
    at(phone, "centennial/?players=1&manual=1&seed=abc")


def test_back_and_forward(phone):
    page, lasts = phone.open().resize(320, 300).page, in_one_visit(phone)
    entries = page.evaluate("history.length")
    phone.enter("lcr").play(1).page.keyboard.press("n")
    table, query = phone.play(1).table, phone.query
    assert page.evaluate("history.length") == entries + 1
    at(back(phone), "")
    expect(page).to_have_title("Three Dice")
    assert page.evaluate("scrollY") > 0
    assert at(back(phone, -1), f"lcr/{query}").table == table
    expect(page).to_have_title("Left Right Center · Three Dice")
    assert page.evaluate("scrollY") == 0
    assert lasts()
    assert at(back(phone.reload()), "").enter("lcr").table == table


def test_back_closes_a_dialog_and_then_leaves(phone):
    page = phone.open().enter("lcr").press("Who’s playing").page
    phone.press("Add a player").name(1)
    page.get_by_label("Name for seat 1").fill("Ann")
    query = phone.query
    expect(back(phone).dialog).to_be_hidden()
    expect(at(phone, f"lcr/{query}").page.locator(".seat .name").first).to_have_text("Ann")
    expect(back(phone, -1).dialog).to_contain_text("Who’s playing")
    for close in (lambda: phone.press("Play"), lambda: phone.press("Rules").reload()):
        close()
        page.wait_for_function("() => !history.state.added")
    at(back(phone), "")


def test_links_work_where_a_closed_dialog_has_no_entry_to_go_back_to(new_phone):
    phone = new_phone("history.back = () => {}").open("lcr/?seed=1").press("Rules").press("Close")
    assert phone.play(1).go_home().enter("lcr").query == "?seed=1"


def test_a_link_in_a_dialog_leads_back_to_the_table(phone):
    page = phone.open("lcr/?seed=1").house_rules().page
    page.get_by_label("Starting chips").select_option("1")
    at(follow(phone.press("Close").press("Rules"), "Just the dice"), "lcr/dice/")
    expect(at(back(phone), "lcr/?chips=1&seed=1").dialog).to_be_hidden()
    follow(phone.finish().unfold(), "Watch replay").has("[data-watching]")
    expect(back(phone).page.locator("#sheet-end")).to_be_visible()
    back(back(phone, -1).has("[data-watching]")).has(":not([data-watching])")
    back(phone.press("Close").go_home()).has("[data-page=lcr]")
    assert phone.table["winner"] and not phone.dialog.is_visible()
    at(back(phone, -1), "")


def test_a_jump_over_a_dialog_forgets_no_change_made_in_it(phone):
    phone.open().enter("lcr").press("Who’s playing").press("Add a player").press("Add a player")
    query = phone.query
    at(back(at(back(phone, 2), ""), -1), f"lcr/{query}")
    expect(phone.page.get_by_test_id("seat")).to_have_count(6)


def test_a_reader_keeps_their_place_and_the_site_its_icon(phone):
    page = follow(phone.open().menu(), "How to play").has("[data-page$=guide]").page
    page.evaluate("scrollTo(0, 700)")
    at(back(at(back(phone), ""), -1), "centennial/guide/")
    assert page.evaluate("scrollY") == 700
    phone.reload().page.wait_for_function("() => scrollY === 700")
    at(back(phone), "").started()
    at(back(phone.enter("lcr").reload()), "")
    assert page.request.get(page.locator("[rel=icon]").evaluate("icon => icon.href")).ok


def test_leaving_a_table_stops_its_timer_clock_and_wake_lock(new_phone):
    phone = new_phone(f"window.keepPauses = true; {AWAKE} {TIMERS}")
    page = phone.open("centennial/?players=1&manual=1&seed=123").play(1).page
    for _ in range(2):
        assert page.evaluate("awake") == 1
        left = page.evaluate("""async () => {
          await threeDice.goTo("notices/", true);
          return [[...timers.values()], await Promise.resolve().then(() => awake)];
        }""")
        assert left == [[], 0]
        page.evaluate("threeDice.goTo('lcr/?chips=10&seed=123', true)")
        phone.press("Auto-roll").page.wait_for_function("() => awake")


def test_a_link_is_still_a_link(phone):
    page = phone.open().page
    with page.context.expect_page() as opened:
        page.locator("[data-game=lcr]").click(modifiers=["ControlOrMeta"])
    expect(opened.value.get_by_test_id("seat")).to_have_count(4)
    assert phone.root("page") == ""


@pytest.mark.parametrize("missing", ["*/language-en-lcr-*", "*/styles-*"])
def test_a_page_that_cannot_come_in_place_is_loaded(phone, host, missing):
    host.faults[missing] = "missing"
    lasts = in_one_visit(phone.open("?seed=123"))
    assert phone.enter("lcr").play(1).table == table_of(after(start("lcr", 123), 4))
    assert not lasts()


def test_the_language_can_be_chosen_while_python_starts(phone, host):
    host.faults[WASM] = held = threading.Event()
    phone.open(until=None).menu().page.locator("#home-language").select_option("de")
    phone.has("[lang=de]").enter("lcr", until=None)
    held.set()
    expect(phone.started().press("Regeln").dialog).to_contain_text("Würfel")
