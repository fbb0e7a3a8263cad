import threading

from playwright.sync_api import expect

from support.audit import audit
from support.games import FIXTURES
from support.host import WASM


def test_settings_opens_over_the_home_page_and_back_closes_it(new_phone, host):
    host.faults[WASM] = held = threading.Event()
    phone = new_phone()
    page = phone.open("lcr/guide/", until=None).open(until=None).page
    expect(page.locator("#progress")).to_be_hidden()
    phone.menu().click(page.get_by_test_id("settings"))
    expect(page.get_by_test_id("settings")).to_have_css("opacity", "0.5")
    expect(page.locator("#progress:not([value='0'])")).to_be_visible()
    held.set()
    expect(page.get_by_test_id("erase")).to_be_visible()
    audit(phone)
    expect(phone.dialog.locator(".group")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    phone.back()
    expect(phone.dialog).to_be_hidden()
    expect(page.get_by_test_id("menu")).to_be_focused()
    expect(page.get_by_test_id("settings")).to_be_hidden()
    phone.forward().dialog.get_by_label("Language").select_option("de")
    expect(phone.dialog).to_contain_text("Einstellungen")
    phone.dialog.locator("#language").select_option("en")
    phone.has("[lang=en]").press("Close")
    expect(page.get_by_test_id("menu")).to_be_focused()
    phone.press("Settings")
    assert not [key for key in phone.stored() if ":game:" in key or ":latest:" in key]
    page.get_by_label("Import").set_input_files(FIXTURES / "v3" / "export.json")
    expect(page.locator(".toast")).to_contain_text("Added from the file")
    expect(page.locator("#play-lcr")).to_have_text("Continue")
    assert page.url == host.url
    page.wait_for_function("!history.state.added")
    phone.back().has("[data-page='lcr/guide']")


def test_a_new_version_does_not_reload_the_home_page_under_settings(new_phone):
    reloads = """() => {
      let reloads = false;
      navigation.onnavigate = (event) => { reloads = true; event.preventDefault(); };
      const data = { threeDice: true, complete: true, build: "another" };
      for (const event of [new Event("controllerchange"), new MessageEvent("message", { data })])
        navigator.serviceWorker.dispatchEvent(event);
      navigation.onnavigate = null;
      return reloads;
    }"""
    phone = new_phone(offline=True).open().has("[data-offline=ready]").press("Settings")
    assert not phone.has(" dialog[open]").page.evaluate(reloads)
    assert phone.press("Close").page.evaluate(reloads)


def test_closing_the_menu_takes_back_a_tap_on_settings_that_waits_for_python(new_phone, host):
    host.faults[WASM] = held = threading.Event()
    phone = new_phone().open(until=None).menu()
    phone.click(settings := phone.page.get_by_test_id("settings")).menu().menu()
    expect(settings).to_have_css("opacity", "1")
    held.set()
    assert not phone.started().dialog.is_visible()
    expect(settings).to_be_visible()
