"""More than one finger on the screen, and keyboards other than ours."""

import json
import time
from itertools import count, product

import pytest
from playwright.sync_api import expect

from support.finger import Finger
from support.phone import table_of
from support.tab import Store, Tab
from support.tables import PUZZLE
from threedice import start

THUMB = {"x": 4, "y": 300, "id": 0}


class Hand:
    """Real touches, which carry their own times. The thumb rests at the edge of the screen."""

    def __init__(self, phone):
        self.client, self.now = phone.page.context.new_cdp_session(phone.page), time.time()
        self.thumb = THUMB

    def touch(self, kind, *points, after=0.05):
        self.now += after
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self.now}
        self.client.send("Input.dispatchTouchEvent", event)
        return self

    def rest(self):
        return self.touch("Start", self.thumb)

    def slide(self, by):
        for _ in range(3):
            self.thumb = self.thumb | {"y": self.thumb["y"] + by / 3}
            self.touch("Move", self.thumb)
        return self

    def tap(self, control, after=1.0, lasting=0.05):
        finger = middle_of(control)
        return self.touch("Start", self.thumb, finger, after=after).touch(
            "End", finger, after=lasting
        )


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": 1}


@pytest.mark.parametrize("slides", [0, 40])
def test_every_kind_of_control_takes_a_tap_beside_a_resting_thumb(new_phone, slides):
    buzz = "navigator.vibrate = () => { window.buzzed = true };"
    phone = new_phone(buzz, has_touch=True, is_mobile=True).open()
    page, hand = phone.page, Hand(phone).rest().slide(slides)
    hand.tap(page.locator("#friends-lcr"))
    hand.tap(name := page.get_by_label("Name for seat 1"))
    expect(name).to_be_focused()
    hand.tap(page.locator("#done"))
    for turns in 1, 2:
        hand.tap(phone.roll)
        phone.at_turn(turns)
    hand.tap(page.get_by_test_id("menu"))
    expect(phone.dialog).to_be_visible()
    hand.tap(page.get_by_label("Show the odds"))
    expect(page.get_by_label("Show the odds")).to_be_checked()
    expect(phone.back().dialog).to_be_hidden()
    page.wait_for_function("() => window.buzzed")
    hand.tap(page.get_by_test_id("menu"))
    backdrop = {"x": 200, "y": 2, "id": 1}
    hand.touch("Start", hand.thumb, backdrop, after=1).touch("End", backdrop)
    expect(phone.dialog).to_be_hidden()


def test_a_flat_hand_on_roll_throws_for_one_player(new_phone):
    phone = new_phone(has_touch=True).open("lcr/?mode=device&seed=123")
    one = middle_of(phone.roll)
    two = one | {"x": one["x"] + 70, "id": 2}
    Hand(phone).touch("Start", one).touch("Start", one, two).touch("End", one).touch("End", two)
    assert phone.table["turns"] == 1


def test_beside_a_thumb_only_a_tap_is_a_tap(new_phone):
    phone = new_phone(has_touch=True).open("lcr/?mode=device&seed=123")
    hand, finger = Hand(phone).rest(), middle_of(phone.roll)
    hand.tap(phone.roll, lasting=2)
    swiped = finger | {"x": finger["x"] + 60}
    hand.touch("Start", THUMB, finger, after=1).touch("Move", THUMB, swiped).touch("End", swiped)
    assert phone.table["turns"] == 0
    hand.tap(phone.roll).slide(3).touch("Start", hand.thumb, finger).touch("End", finger)  # double
    assert phone.table["turns"] == 1
    hand.touch("End").touch("Start", finger, after=1).touch("End")  # the thumb has gone
    phone.at_turn(2)
    hand.touch("Start", finger, after=1).touch("Start", finger, THUMB).touch("End", finger)
    phone.at_turn(3)


def test_a_pawn_follows_only_the_finger_that_holds_it(new_phone):
    phone = new_phone(has_touch=True).open("lcr/?mode=device#who")
    phone.name(1).fill("Ann")
    page = phone.page
    first, wrong, right = (middle_of(page.locator(f"#chair-{seat} .pawn")) for seat in (1, 2, 3))
    thumb = middle_of(page.locator("#dialog-title")) | {"id": 0}
    hand = Hand(phone).touch("Start", thumb).touch("Start", thumb, first, after=1)
    hand.touch("Move", thumb, right).touch("Move", thumb := wrong | {"id": 0}, right)
    hand.touch("End", thumb).touch("End", right)
    expect(page.locator(".chair bdi").nth(2)).to_have_text("Ann")


def test_steady_taps_add_one_name_after_another(new_phone):
    tab = Tab(Store(), "lcr/?mode=device&players=3").rename(["Ann", "Bea", "Cai"])
    stock = tab.rename(["Dot", "Eve", "Flo"]).store
    phone = new_phone(
        f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(stock)});"
    )
    page = phone.resize(800, 900).open("lcr/?mode=device&players=3#who").page
    finger = Finger(phone).over(page.locator(".before button").first)
    finger.tap(2)  # a double tap is one
    expect(page.locator(".chair bdi")).to_have_count(4)
    finger.tap(every=0.75)
    expect(page.locator(".chair bdi")).to_have_count(5)


def test_the_digits_of_an_azerty_keyboard(phone):
    page = phone.open(PUZZLE).page
    client = page.context.new_cdp_session(page)
    for digit in "264315":
        key = {"type": "keyDown", "key": "&é\"'(-"[int(digit) - 1], "code": f"Digit{digit}"}
        client.send("Input.dispatchKeyEvent", key)
    expect(page.locator("#sheet-end")).to_be_visible()


def press_space(page, *moments):
    """At those seconds from now."""
    client, now = page.context.new_cdp_session(page), time.time()
    space = {"key": " ", "code": "Space", "text": " ", "windowsVirtualKeyCode": 32}
    for moment, kind in product(moments, ("keyDown", "keyUp")):
        client.send("Input.dispatchKeyEvent", space | {"type": kind, "timestamp": now + moment})


def test_a_double_space_passes_no_throw_and_takes_no_chip_unseen(phone):
    page = phone.open("centennial/?players=1&manual=1&seed=123").page
    press_space(page, 0, 0.2, 0.4)
    assert phone.table["turns"] == 1
    wild = next(n for n in count() if start("lcr", n, wild=1).roll().choosing)
    press_space(phone.open(f"lcr/?wild=1&seed={wild}").page, 0, 0.2)
    assert phone.table == table_of(start("lcr", wild, wild=1).roll())
    expect(page.locator(".victim").first).to_be_focused()


def test_space_goes_on_rolling_in_ill_count_and_never_picks_a_die(phone):
    page = phone.open("centennial/?players=1&manual=1&seed=123").page
    for turns in 1, 2, 3:
        press_space(page, turns)
        die = phone.at_turn(turns).page.locator("#pick-a")
        expect(die).to_have_attribute("aria-pressed", "false")
    assert phone.table["steps"] == [0]
    expect(phone.press("Rules").dialog).to_contain_text("D goes on")


def test_space_taps_in_no_face_of_our_own_dice(phone):
    page = phone.open("centennial/?mode=device&manual=1&dice=own").page
    page.keyboard.type("666")
    page.locator("#pick-a").focus()
    page.keyboard.type("d  ")
    expect(phone.roll).to_have_text("Player 2 tap in 3 dice")
