import json

import pytest
from playwright.sync_api import expect

from support.audit import audit
from support.phone import table_of
from threedice import start

GUESTS = ["Grandma Rosé", "Grandma Joséph", "Ann", "Bo", "Cy", "Di", "Uncle Max", "Uncle Mo"]
NAMED = "localStorage['threedice:names'] ??= " + json.dumps(
    json.dumps({"version": 1, "cpu": [], "device": GUESTS})
)


def test_two_people_and_two_computers_play_to_a_win(phone):
    page = phone.open("lcr/?seed=123").press("Who’s playing").page
    phone.name(2)
    phone.press("Person").name(1).press_sequentially("Grandma Rosé the First")
    page.keyboard.press("Enter")
    page.keyboard.type("Bo")
    phone.press("Move left")
    expect(page.get_by_label("Name for seat 1")).to_have_value("Bo")
    expect(phone.name(2)).to_have_value("Grandma Rosé t")
    audit(phone.press("Colour"))
    page.keyboard.press("Escape")
    assert phone.reload().query == "?people=2&seed=123"
    expect(page.locator(".seat .name")).to_have_text(["Bo", "Grandma Rosé t", "CPU 1", "CPU 2"])
    match, presses = start("lcr", 123).finish(), 0
    while not phone.rest().table["winner"]:
        phone.click(phone.roll)
        presses += 1
    assert phone.table == table_of(match)
    assert presses == sum(turn.seat <= 2 for turn in match.all_turns() if turn.faces)
    winner = page.locator(".seat .name").nth(match.winner - 1).text_content()
    expect(page.get_by_test_id("tally").locator("[data-won]")).to_have_text(f"{winner}: 1 win")


def test_the_keyboard_follows_a_person_who_is_moved(new_phone):
    phone = new_phone(NAMED).open("lcr/?mode=device").press("Who’s playing")
    phone.page.get_by_role("button", name="Move right").focus()
    for _ in range(2):
        phone.page.keyboard.press("Enter")
    expect(phone.page.locator(".seat .name")).to_have_text([*GUESTS[1:3], GUESTS[0], "Bo"])


@pytest.mark.parametrize("hand", ["finger", "mouse"])
def test_a_pawn_is_dragged_to_another_chair_and_keeps_its_colour(new_phone, hand):
    phone = new_phone(NAMED, has_touch=True).open("lcr/?people=3").press("Who’s playing")
    page, chairs = phone.press("Colour").press("Green").page, phone.page.locator(".chair bdi")
    client = page.context.new_cdp_session(page)

    def drag(seat, to):
        boxes = [page.locator(f"#chair-{each}").bounding_box() for each in (seat, to)]
        start, end = ({"x": box["x"] + 25, "y": box["y"] + 25} for box in boxes)
        if hand == "mouse":
            page.mouse.move(**start)
            page.mouse.down()
            page.mouse.move(**end, steps=3)
            page.mouse.up()
            return
        for kind, points in ("Start", [start]), ("Move", [end]), ("Move", [end]), ("End", []):
            client.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    drag(2, 4)  # a computer's chair
    drag(1, 3)
    expect(chairs).to_have_text([*GUESTS[1:3], GUESTS[0], "CPU 1"])
    seat = phone.press("Play").page.locator("#seat-3")
    assert seat.evaluate("seat => getComputedStyle(seat).getPropertyValue('--seat')") == "#7fd35b"


def test_space_after_remove_takes_nobody_else_away(new_phone):
    phone = new_phone(NAMED).open("lcr/?mode=device&players=6#who").press("Remove")
    phone.page.keyboard.press("Space")
    assert phone.page.locator(".chair bdi").all_inner_texts() == GUESTS[1:6]


def test_a_finger_scrolls_the_sheet_from_among_the_chairs(new_phone):
    page = new_phone(size=(320, 400), has_touch=True).open("lcr/?mode=device&players=10#who").page
    name = page.locator("#chair-8 bdi").bounding_box()
    client = page.context.new_cdp_session(page)
    for step in range(8):
        point = {"x": name["x"] + 9, "y": name["y"] + 9 - 12 * step}
        kind = "touchMove" if step else "touchStart"
        client.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    page.wait_for_function("() => document.querySelector('dialog').scrollTop > 0")


def test_a_name_that_is_being_typed_outlasts_a_reload(phone):
    phone.open("lcr/")
    for name in "Ann", "Ivy":
        phone.press("Who’s playing").page.get_by_label("Name for seat 1").fill(name)
        expect(phone.reload().page.locator("#seat-1 .name")).to_have_text(name)
