import threading

from playwright.sync_api import expect

from support.audit import audit
from support.games import FIXTURES


def test_settings_opens_over_the_home_page_and_back_closes_it(new_phone, host):
    host.faults["*.wasm"] = held = threading.Event()
    phone = new_phone()
    page = phone.open("lcr/guide/", until=None).open(until=None).page
    phone.menu().click(page.get_by_test_id("settings"))
    expect(page.get_by_test_id("settings")).to_have_css("opacity", "0.5")
    held.set()
    expect(page.get_by_test_id("erase")).to_be_visible()
    audit(phone)
    phone.back()
    expect(phone.dialog).to_be_hidden()
    expect(page.get_by_test_id("menu")).to_be_focused()
    expect(page.get_by_test_id("settings")).to_be_hidden()
    phone.forward().dialog.get_by_label("Language").select_option("de")
    expect(phone.dialog).to_contain_text("Einstellungen")
    phone.dialog.locator("#language").select_option("en")
    assert not [key for key in phone.stored() if ":game:" in key or ":latest:" in key]
    page.get_by_label("Import").set_input_files(FIXTURES / "v3" / "export.json")
    expect(page.locator(".toast")).to_contain_text("Added from the file")
    expect(page.locator("#play-lcr")).to_have_text("Continue")
    assert page.url == host.url
    page.wait_for_function("!history.state.added")
    phone.back().has("[data-page='lcr/guide']")
