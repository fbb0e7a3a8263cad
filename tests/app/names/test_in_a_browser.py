import json

from playwright.sync_api import expect

from support.audit import audit
from support.games import FIXTURES

STORED = json.loads((FIXTURES / "v3" / "storage.json").read_text("utf-8"))
del STORED["threedice:language"]
RELEASED = f"localStorage.length || Object.assign(localStorage, {json.dumps(STORED)})"


def test_a_child_is_corrected_removed_and_put_back(new_phone):
    phone = new_phone(RELEASED).open("centennial/learn/")
    page, seat = phone.page, phone.page.locator("#child-2")
    audit(phone.click(seat).press("Change or remove a name"))
    phone.press("Mia 232 stars").page.get_by_label("Correct the spelling").fill("Maja")
    audit(phone)
    page.keyboard.press("Enter")
    expect(seat).to_contain_text("Maja")
    expect(phone.dialog.get_by_role("button", name="Maja 232 stars")).to_be_focused()
    phone.press("Maja 232 stars").press("Remove")
    expect(phone.dialog).to_contain_text("232 stars")
    audit(phone)
    phone.press("Remove").reload().click(page.locator("#child-1"))
    expect(phone.dialog).not_to_contain_text("Maja")
    phone.press("Change or remove a name").press("Put Maja back")
    expect(phone.dialog.get_by_role("button", name="Maja 232 stars")).to_be_visible()


def test_a_long_document_that_another_tab_changes_is_read_again(phone):
    def store(climbs):
        earned = {f"1 seed{n}": "1!1+" for n in range(climbs)}
        stars = json.dumps({"version": 4, "children": {"": earned}})
        other.page.evaluate("(text) => { localStorage['threedice:stars'] = text; }", stars)

    other = phone.open("centennial/learn/").another_tab().open("notices/", until=None)
    for climbs in 2000, 2001:
        store(climbs)
        expect(phone.send("Sync").page.locator("#child-1")).to_contain_text(str(climbs))
