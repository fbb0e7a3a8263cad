import json

from playwright.sync_api import expect

from support.audit import audit
from support.phone import table_of
from threedice import start

GUESTS = ["Grandma Rosé", "Grandma Joséph", "Ann", "Bo", "Cy", "Di", "Uncle Max", "Uncle Mo"]
NAMED = "localStorage['threedice:names'] ??= " + json.dumps(
    json.dumps({"version": 1, "cpu": [], "device": GUESTS})
)


def test_two_people_and_two_computers_play_to_a_win(phone):
    page = phone.open("lcr/?seed=123").press("Who’s playing").press("More people").page
    page.get_by_label("Name for seat 1").press_sequentially("Grandma Rosé the First")
    page.keyboard.press("Enter")
    page.keyboard.type("Bo")
    phone.press("Move Bo up")
    expect(page.get_by_label("Name for seat 1")).to_have_value("Bo")
    expect(page.get_by_label("Name for seat 2")).to_have_value("Grandma Rosé t")
    audit(phone)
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
    expect(page.get_by_test_id("tally")).to_have_text(f"{winner}: 1 win")


def test_the_keyboard_follows_a_person_who_is_moved(new_phone):
    phone = new_phone(NAMED).open("lcr/?mode=device").press("Who’s playing")
    phone.page.get_by_role("button", name="Move Bo up").focus()
    for _ in range(2):
        phone.page.keyboard.press("Enter")
    expect(phone.page.locator(".seat .name")).to_have_text([GUESTS[0], "Bo", *GUESTS[1:3]])


def test_a_name_that_is_being_typed_outlasts_a_reload(phone):
    phone.open("lcr/")
    for name in "Ann", "Ivy":
        phone.press("Who’s playing").page.get_by_label("Name for seat 1").fill(name)
        expect(phone.reload().page.locator("#seat-1 .name")).to_have_text(name)
