"""Slips of the hand."""

from itertools import count

import pytest
from playwright.sync_api import expect

from support.finger import Finger
from threedice import start
from threedice.replays import write_replay

ONE_TWO_FOUR = next(
    str(n) for n in count() if start("centennial", n).roll().last.faces == (1, 2, 4)
)


def test_a_double_tap_erases_nothing(new_phone):
    phone = new_phone(size=(667, 331)).open("lcr/?seed=123").play(1)
    table, page = phone.table, phone.press("Settings").page
    page.get_by_test_id("erase").evaluate("button => button.scrollIntoView({ block: 'end' })")
    finger = Finger(phone).over(page.get_by_test_id("erase")).tap()
    # Wherever the confirmation has come up, put it under the finger.
    yes = page.get_by_role("button", name="Yes, erase everything")
    yes.evaluate(
        "(yes, { x, y }) => yes.style.cssText = `position:fixed;left:${x - 9}px;top:${y - 9}px`",
        finger.place,
    )
    assert finger.tap(3).is_on() == "Yes, erase everything"
    assert phone.table == table
    finger.tap(every=1)
    assert phone.table["turns"] == 0


@pytest.mark.parametrize("every", [0.6, 1.2])
def test_steady_taps_on_roll_leave_the_win_on_screen(new_phone, every):
    phone = new_phone(size=(320, 260)).open("lcr/?seed=s27")
    finger = Finger(phone).over(phone.roll)
    while not phone.rest().table["winner"]:
        finger.tap(every=every)
    table = phone.table
    assert finger.is_on()
    finger.tap(5, every)
    assert phone.table == table
    assert phone.page.locator("#sheet-end").count() == 1
    expect(phone.page.locator("#the-rest")).to_be_hidden()
    assert phone.query == "?seed=s27"


def test_double_taps_at_a_table_of_people(new_phone):
    phone = new_phone().open("centennial/?players=3&mode=device&dice=own&manual=1")
    page, finger = phone.page, Finger(phone)
    for name in ("Menu", "Rules"):
        finger.over(page.get_by_role("button", name=name, exact=True)).tap(2)
        expect(phone.dialog).to_be_visible()
        page.keyboard.press("Escape")
    finger.over(page.locator("#face-6")).tap(4)  # three sixes are meant
    expect(phone.status).to_contain_text("Player 1, can you make 1?")
    finger.over(page.locator("#claim-3")).tap(2)
    expect(phone.status).to_contain_text("Player 3, can you steal 1?")
    finger.over(phone.roll).tap(3)
    expect(phone.roll).to_have_text("Player 2 tap in 3 dice")
    phone.open("centennial/?mode=device&manual=1&seed=1")
    for control, turns in ((page.locator(".tray"), 1), (phone.roll, 2)):
        finger.over(control).tap(3, every=0.5)
        expect(phone.at_turn(turns).status).to_contain_text("Tap the dice.")


def test_a_double_tap_does_not_roll_for_the_next_person(new_phone):
    phone = new_phone(has_touch=True).open("lcr/?mode=device&seed=123")
    finger = Finger(phone).over(phone.roll).tap(3)
    assert phone.table["turns"] == 1
    finger.tap(2, every=0.6)
    assert phone.table["turns"] == 3
    finger.over(phone.open("lcr/dice/").roll).tap(2)
    expect(phone.page.locator(".orders")).to_have_id("orders-1")


def test_a_double_tap_is_one_throw_when_the_thrower_has_another(new_phone):
    phone = new_phone().open("centennial/?mode=device&extra=1&seed=" + ONE_TWO_FOUR)
    finger = Finger(phone).over(phone.roll).tap(2)
    assert phone.table["turns"] == 1
    finger.tap(every=0.6)
    assert phone.table["turns"] == 2


def test_a_double_tap_on_a_die_is_one_pick(new_phone):
    phone = new_phone().open("centennial/?players=1&manual=1&seed=" + ONE_TWO_FOUR).play(1)
    finger = Finger(phone)
    for letter in "abab":  # 1, 2, and 1 + 2
        finger.over(phone.page.locator(f"#pick-{letter}")).tap(2)
    assert phone.table["steps"] == [3]
    expect(phone.page.locator(".pick[aria-pressed=true]")).to_have_count(0)


def test_a_double_tap_ticks_that_it_is_the_same_person(phone):
    phone.open("lcr/?mode=device&seed=1")
    for name in "Ann", "Anna":
        phone.send("Close").send("Open", "players").send("Rename", 1, name)
    Finger(phone).over(box := phone.page.locator("#same")).tap(2)
    expect(box).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_leaves_the_home_menu_and_the_colours_open(phone):
    page = phone.open().page
    Finger(phone).over(page.get_by_test_id("menu")).tap(2)
    assert page.locator("#home-language").is_visible()
    Finger(phone.open("lcr/#who")).over(page.locator("#colour")).tap(2)
    assert page.locator(".colours").is_visible()


def test_steady_taps_on_one_key_each_enter_a_face(new_phone):
    phone = new_phone().open("lcr/?mode=device&dice=own")
    Finger(phone).over(phone.page.locator("#face-2")).tap(9, every=0.36)
    assert phone.table["turns"] == 3


def test_a_run_of_taps_outlives_a_link(phone):
    phone.open(f"lcr/?replay={write_replay(start('lcr', 1).finish())}")
    finger = Finger(phone).over(phone.page.get_by_role("link", name="Try it")).tap()
    phone.page.wait_for_url("**/?seed=1")
    assert finger.tap().is_on() == "Roll 3 dice"
    assert phone.started().table["turns"] == 0
    assert phone.finish().table["winner"]


def test_the_second_tap_on_a_link_reaches_nothing_on_the_next_page(phone):
    page = phone.open().page
    finger = Finger(phone).over(page.get_by_test_id("play").first).tap()
    phone.has("[data-page=centennial]")
    page.evaluate("window.clicks = 0; document.onclick = () => clicks++; 0")
    assert not finger.tap().is_on()
    assert page.evaluate("clicks") == 0
    finger.tap(every=2)
    assert page.evaluate("clicks") == 1


def test_space_rolls_after_the_mouse_and_presses_after_the_keyboard(phone):
    page = phone.open("centennial/?mode=device&seed=123").page
    keys = page.keyboard
    clicks = [
        lambda: phone.press("New game"),
        lambda: phone.press("Settings").press("Close"),
        lambda: (phone.press("Rules") and keys.press("Tab")) or keys.press("Escape"),
        lambda: phone.switch("Each die once"),
        lambda: phone.press("Same dice again"),
    ]
    for click in clicks:
        for key in ("Space", "Enter"):
            click()
            before = phone.table
            keys.press(key)
            assert phone.table["seed"] == before["seed"]
            assert phone.table["turns"] == before["turns"] + 1
            expect(phone.dialog).to_be_hidden()
    phone.press("Rules").press("Close")
    keys.press("Tab")
    for _ in range(2):
        keys.press("Enter")
        expect(page.locator("#sheet-share")).to_be_visible()
        keys.press("Escape")
    client = page.context.new_cdp_session(page)
    client.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "т", "code": "KeyN"})
    assert phone.table["turns"] == 0
