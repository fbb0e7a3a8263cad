import json
import re

import pytest
from playwright.sync_api import expect

from support.games import FIXTURES, after
from support.phone import table_of
from support.tables import with_long_games
from threedice import start

BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`another-app-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def test_links_as_they_arrive(phone):
    table = phone.open("lcr/?players=6&wild=1&seed=game%20night").play(1).table
    for address in (
        "lcr?PLAYERS=6&amp;Wild=yes&amp;seed=Game+Night).&fbclid=x#top",
        "lcr/index.html?utm_source=chat&seed=game+night&wild=on&players=6!",
    ):
        assert phone.open(address).table == table
        assert phone.query == "?players=6&wild=1&seed=game%20night"
        expect(phone.notice).to_be_hidden()


def test_an_impossible_link_leaves_the_game_whole(new_phone):
    phone = new_phone(size=(320, 568))
    table = phone.open("lcr/?seed=123").play(1).table
    assert phone.open("lcr/?players=<b>99&seed=5").table == table
    expect(phone.notice).to_contain_text("players must be a whole number from 3 to 10, not “<b>99”")
    assert phone.play(1).table["turns"] > table["turns"]
    expect(phone.notice).to_be_visible()
    expect(phone.press("Dismiss").notice).to_be_hidden()


def test_blocked_storage(new_phone):
    phone = new_phone(BLOCKED).open("lcr/?seed=123")
    expect(phone.notice).to_contain_text("blocks storage, so Three Dice cannot save")
    assert phone.finish().table == table_of(start("lcr", 123).finish())


def test_full_storage(phone):
    phone.open("lcr/?seed=123").page.evaluate(FILL)
    assert phone.finish().table == table_of(start("lcr", 123).finish())
    expect(phone.notice).to_contain_text("storage is full, so Three Dice cannot save")
    phone.page.evaluate("localStorage.removeItem('another-app-0')")
    expect(phone.notice).to_be_hidden()
    assert phone.reload().table == table_of(start("lcr", 123).finish())
    expect(phone.page.get_by_test_id("record")).to_have_attribute("data-lost", "1")


def test_a_cut_save_is_set_aside(phone):
    phone.open("lcr/?seed=123").play(1)
    key, text = next(item for item in phone.stored().items() if ":game:" in item[0])
    phone.open().page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text[:50]])
    expect(phone.open("lcr/").notice).to_contain_text("it is cut off")
    assert text[:50] in phone.play(1).stored().values()


def test_two_tabs_and_the_back_button(phone):
    other = phone.open("lcr/?seed=123").play(1).another_tab().open("lcr/?seed=123")
    for tab, watcher in ((other, phone), (phone, other)):
        table = tab.play(1).table
        assert watcher.at_turn(table["turns"]).table == table
        assert table == table_of(after(start("lcr", 123), table["turns"]))
    phone.open("lcr/guide/")
    other.finish()
    phone.page.go_back()
    assert phone.started().at_turn(other.table["turns"]).table == other.table
    for tab in (phone, other):
        expect(tab.page.get_by_test_id("record")).to_have_text("Won 0 · Lost 1")


def test_export_erase_and_import(phone, tmp_path):
    stored = json.loads((FIXTURES / "v1" / "storage.json").read_text("utf-8"))
    page = phone.open().page
    page.evaluate("items => Object.assign(localStorage, items)", {**stored, "another-app": "x"})
    address = "centennial/?players=3&first=2&extra=1&seed=café"
    table = phone.open(address).rest().table
    with page.expect_download() as download:
        phone.press("Settings").press("Export")
    phone.press("Erase everything").press("Keep everything")
    assert phone.table == table
    phone.press("Erase everything").press("Yes, erase everything")
    assert phone.table["turns"] == 0
    assert "North" not in "".join(phone.stored().values())
    assert phone.stored()["another-app"] == "x"
    assert all(key.startswith("threedice:") for key in phone.stored().keys() - {"another-app"})

    saved = tmp_path / "saved.json"
    saved.write_bytes(b" " * 32_000_001)
    phone.press("Settings").page.get_by_label("Import").set_input_files(saved)
    expect(phone.notice).to_contain_text("larger than 32 MB")
    saved.write_text(download.value.path().read_text(), "utf-16", newline="\r\n")
    phone.press("Dismiss").press("Settings").page.get_by_label("Import").set_input_files(saved)
    expect(page.locator(".toast")).to_contain_text("Added from the file: 6 games, 3 scores")
    assert phone.open(address).table == table
    expect(page.locator(".seat .name").first).to_have_text("Zoë 🎲")


def test_an_odd_seed_is_one_tap_from_the_plain_one(phone):
    phone.open("lcr/?players=3。&seed=123。")
    expect(phone.notice).to_contain_text("has punctuation at its end")
    assert phone.press("Play “123”").query == "?players=3&seed=123"
    expect(phone.notice).to_be_hidden()


def test_an_open_form_follows_another_tab_but_keeps_what_is_typed(phone):
    other = phone.open("lcr/").another_tab().open("lcr/").press("Who’s playing")
    phone.press("Who’s playing").page.get_by_label("Name for seat 1").fill("Ann ")
    other.name(2).fill("Bo")
    other.press("Play")
    expect(phone.page.locator("#chair-2")).to_contain_text("Bo")
    phone.page.keyboard.type("B")
    names = phone.press("Play").page.locator(".seat .name")
    expect(names).to_have_text(["Ann B", "Bo", "CPU 2", "CPU 3"])


@pytest.mark.parametrize(("address", "word"), [("lcr/", "Würfel"), ("", "Mit Freunden")])
def test_an_import_brings_its_language(phone, address, word):
    phone.open(address).press("Settings").page.get_by_label("Import").set_input_files(
        FIXTURES / "v3" / "export.json"
    )
    expect(phone.has("[lang=de]").page.locator("main")).to_contain_text(word)


BARS = """window.bars = [];
new MutationObserver(() => {
  const bar = document.querySelector(".toast progress");
  if (bar?.checkVisibility()) bars.push(bar.value);
}).observe(document, { subtree: true, attributeFilter: ["value"] });"""


def test_many_games_are_exported_and_imported_with_a_bar(new_phone, tmp_path):
    phone, saved = new_phone(BARS).open("notices/"), tmp_path / "many.json"
    page = phone.page
    page.evaluate("(items) => Object.assign(localStorage, items)", dict(with_long_games()))
    with page.expect_download() as download:
        phone.open("centennial/").press("Settings").press("Export")
    download.value.save_as(saved)
    expect(page.locator(".toast")).to_have_text(re.compile("^Saved as"))
    assert len(page.evaluate("bars.splice(0)")) > 1
    phone.press("Erase everything").press("Yes, erase everything")
    phone.press("Settings").page.get_by_label("Import").set_input_files(saved)
    expect(page.get_by_text("Added from the file: 16 games")).to_be_visible()
    assert len(page.evaluate("bars")) > 1
    expect(page.locator(".toast progress")).to_have_count(0)
