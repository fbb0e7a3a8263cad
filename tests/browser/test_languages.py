import threading

import pytest
from playwright.sync_api import expect

from support.host import WASM

# All that could have been painted: the words on show after each change to the page.
WATCH = """window.seen = new Set();
const look = () => seen.add(document.body?.innerText ?? "");
new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
"""
BLOCKED = "Storage.prototype.setItem = () => { throw new DOMException('no', 'SecurityError'); };"


def language(phone):
    return phone.page.locator("html").get_attribute("lang")


def languages_among(sent):
    return {name.split("-")[1] for name, _ in sent if "language-" in name}


def choose(phone, name):
    menu = phone.page.locator("#language, #home-language").last
    if not menu.is_visible():
        phone.menu()
    menu.select_option(label=name)
    return phone


def test_the_first_of_the_browsers_languages_that_the_site_has(new_phone):
    for asked, shown in (("es-MX", "es"), ("fr DE-at es", "de"), ("en-GB de", "en"), ("fr", "en")):
        listed = f"Object.defineProperty(navigator, 'languages', {{ value: {asked.split()} }});"
        assert language(new_phone(listed, locale="fr").open(until=None)) == shown


def test_a_link_opens_in_its_receivers_language(new_phone, host):
    host.faults[WASM] = held = threading.Event()
    phone = new_phone(WATCH, locale="de-DE").open("lcr/?players=5&seed=123", until=None)
    expect(phone.roll).to_have_text("3 Würfel werfen")
    expect(phone.page.get_by_test_id("seat")).to_have_count(5)
    held.set()
    phone.started().play(1)
    seen = " ".join(phone.page.evaluate("[...seen]"))
    assert "Du bist dran" in seen
    assert [word for word in ("Roll", "turn", "Player", "CPU", "Guide") if word in seen] == []
    assert phone.query == "?players=5&seed=123"
    assert "threedice:language" not in phone.stored()
    assert languages_among(host.sent) == {"de"}


def test_other_languages_are_stored_only_after_all_that_a_game_needs(new_phone, host):
    host.caching = "no-store"
    new_phone(offline=True, locale="de").open(until=None).has("[data-offline=ready]")
    last = max(
        n for n, (name, _) in enumerate(host.sent) if "assets/" in name and "language-" not in name
    )
    assert languages_among(host.sent[:last]) == {"de"}
    assert languages_among(host.sent) == {"de", "en", "es"}


def test_a_tab_that_is_still_loading_catches_up_and_so_does_its_notice(new_phone, host):
    host.faults[WASM] = held = threading.Event()
    phone = new_phone().open("lcr/?seed=123。", until=None)
    phone.page.evaluate(
        "addEventListener('storage', () => document.documentElement.dataset.told = '')"
    )
    choose(phone.another_tab().open(until=None), "Deutsch")
    phone.has("[data-told]")
    held.set()
    expect(phone.started().notice).to_contain_text("Der Würfelcode in diesem Link")
    assert phone.press("„123“ spielen").table["seed"] == "123"


def test_a_choice_at_home_outlasts_the_page_and_keeps_a_links_seed(new_phone):
    phone = new_phone(size=(320, 568), locale="de").open("?seed=123", until=None)
    page = phone.menu().page
    expect(page.get_by_label("Sprache")).to_be_in_viewport(ratio=1)
    assert page.locator("#home-language option").all_inner_texts() == [
        "English",
        "Deutsch",
        "Español",
    ]
    other = phone.another_tab().open("lcr/guide/", until=None)
    page.locator("#home-language").focus()
    choose(phone, "Español").has("[lang=es]")
    expect(page.get_by_label("Idioma")).to_be_focused()
    assert (
        page.locator("[rel=manifest]").get_attribute("href")
        == f"{phone.host.url}manifest.es.webmanifest"
    )
    expect(other.page).to_have_title("Cómo jugar a Left Right Center · Three Dice")
    page.keyboard.press("Escape")
    phone.enter("lcr")
    assert language(phone) == "es"
    assert phone.table["seed"] == "123"


def test_a_guide_changes_its_language(phone):
    page = choose(phone.open("lcr/guide/", until=None), "Español").page
    expect(page.locator("h1")).to_have_text("Cómo jugar a Left Right Center")
    choose(
        phone.open()
        .menu()
        .click(page.locator("[href='centennial/guide/']"))
        .has("[data-page$=guide]"),
        "English",
    )
    expect(page.locator("h1")).to_have_text("How to play Centennial")


def test_a_change_in_settings_keeps_the_game_with_no_connection(new_phone):
    phone = new_phone(offline=True).open("centennial/?seed=123").play(2)
    table, page = phone.table, phone.page
    phone.go_offline()
    choose(phone.press("Settings"), "Deutsch")
    expect(phone.dialog.locator("h2")).to_have_text("Einstellungen")
    phone.press("Schließen")
    expect(page.get_by_role("button", name="Menü")).to_be_focused()
    expect(page.locator(".foot")).to_contain_text("Geht auch ohne Internet")
    assert phone.table == table
    assert phone.roll.inner_text() == "Würfeln"
    assert phone.query == "?seed=123"
    assert phone.reload().table == table
    assert language(phone) == "de"
    choose(phone.menu().press("Einstellungen"), "English")
    expect(phone.roll).to_have_text("Roll Three Dice")
    assert phone.press("Close").play(1).table["turns"] == table["turns"] + 2


def test_the_table_as_last_drawn_is_not_shown_in_another_language(new_phone, host):
    host.caching = "no-store"
    phone = new_phone().open("lcr/?seed=123").play(1)
    choose(phone.open(until=None), "Español").has("[lang=es]")
    host.faults[WASM] = held = threading.Event()
    expect(phone.open("lcr/?seed=123", until=None).roll).to_have_text("Tirar 3 dados")
    held.set()


def test_a_change_that_cannot_be_fetched_or_saved_says_so_and_keeps_the_game(new_phone, host):
    host.caching = "no-store"
    phone = new_phone(BLOCKED).open("lcr/?seed=123").press("Dismiss").play(1)
    table = phone.table
    for missing in ("*/language-es-*.js", "*/language-es-*.json"):
        host.faults = {missing: "missing"}
        choose(phone.press("Settings"), "Español")
        expect(phone.notice.get_by_text("That language could not be fetched")).to_be_visible()
        phone.press("Dismiss")
        assert language(phone) == "en"
    choose(phone.go_home(), "Español")
    expect(phone.notice.get_by_text("That language could not be fetched")).to_be_visible()
    expect(phone.page.locator("#home-language")).to_have_value("en")
    phone.page.keyboard.press("Escape")
    phone.press("Dismiss").enter("lcr").press("Dismiss")
    host.faults = {}
    choose(phone.press("Settings"), "Español")
    expect(phone.notice).to_contain_text("no puede guardar tu idioma")
    assert phone.table == table


@pytest.mark.parametrize(
    ("missing", "told"),
    [
        (WASM, "El juego no ha podido empezar: el archivo wasm-"),
        ("*/language-*.json", "El juego no ha podido empezar: el archivo language-es-"),
        ("*/boot-*", "su primer archivo falta"),
    ],
)
def test_what_is_said_before_python(new_phone, host, missing, told):
    host.faults[missing] = "missing"
    phone = new_phone(locale="es", errors=True).open("lcr/", until="failed")
    expect(phone.page.get_by_text(told)).to_be_visible()


def test_without_its_translation_a_page_still_works_in_english(new_phone, host):
    host.faults["*/language-*"] = "missing"
    phone = new_phone(locale="es").open("lcr/?seed=123")
    expect(phone.notice).to_contain_text("That language could not be fetched")
    assert language(phone) == "en"
    assert phone.page.title() == "Left Right Center · Three Dice"
    assert phone.play(1).table["turns"] == 4


def test_a_crowded_seat_gives_up_its_verb_before_its_name(new_phone):
    phone = new_phone(size=(360, 640), locale="de").open("centennial/?seed=5&players=5").play(6)
    expect(phone.page.locator(".need b").nth(1)).to_contain_text("10")
    names = phone.page.locator(".seat .name > span")
    assert names.evaluate_all("(all) => all.map((n) => n.scrollWidth - n.clientWidth)") == [0] * 8
