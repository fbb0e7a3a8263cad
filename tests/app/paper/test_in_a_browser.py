"""On paper, as Chromium prints it."""

import io
from itertools import combinations
from math import dist

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from builder.catalogues import catalogues
from support.audit import audit

ON_SHOW = """() => {
  const shown = [...document.querySelectorAll("body *")].filter((each) => each.checkVisibility());
  const words = shown.filter((each) => [...each.childNodes].some((n) => n.data?.trim()));
  const inks = words.map((e) => getComputedStyle(e)[e instanceof SVGElement ? "fill" : "color"]);
  const controls = shown.filter((each) => each.matches("button, .button, select, input"));
  return { inks: [...new Set(inks)], controls: controls.map((each) => each.outerHTML) };
}"""
SPILLING = """() => [...document.querySelectorAll(".paper")]
  .some((page) => page.scrollHeight > page.clientHeight || page.scrollWidth > page.clientWidth)"""
WEBKITS_SCALE = 1.067


def printed(phone, size="A4", **options):
    return pypdfium2.PdfDocument(io.BytesIO(phone.page.pdf(format=size, **options)))


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


@pytest.mark.parametrize(
    ("address", "pages"),
    [("centennial/sheet/", 1), ("lcr/sheet/", 1), ("centennial/worksheet/?seed=123", 2)],
)
def test_each_sheet_fits_a4_and_letter_in_every_language(new_phone, host, address, pages):
    phone = new_phone(color_scheme="dark").open(address)
    audit(phone)
    phone.page.emulate_media(media="print")
    for code in ("en", *catalogues()):
        phone.speak(code).resize(718, 980)  # what the margins leave of both papers
        assert not phone.page.evaluate(SPILLING)
        rules = phone.page.locator(".rules-and-code li").all_inner_texts()
        for size, scale in (("A4", 1), ("Letter", WEBKITS_SCALE)):
            document = printed(phone, size, scale=scale)
            assert len(document) == pages
            if pages == 1:
                assert len(rules) == 5 and all(rule in words(document[0]) for rule in rules)
                assert host.url.removeprefix("http://") in words(document[0]).replace(" ", "")
                assert zxingcpp.read_barcode(document[0].render(2).to_pil()).text == host.url
            else:
                assert ["2+3+5=10" in words(page) for page in document] == [False, True]


def test_the_printed_stones_hold_a_coin_and_take_little_ink(phone):
    phone.open("centennial/sheet/").resize(718, 980).page.emulate_media(media="print")
    stones = [stone.bounding_box() for stone in phone.page.locator(".stone circle").all()]
    assert len(stones) == 23
    assert min(stone["width"] for stone in stones) * 25.4 / 96 >= 26  # a 2 euro coin is 25.75 mm
    for one, other in combinations(stones, 2):
        assert dist((one["x"], one["y"]), (other["x"], other["y"])) >= one["width"]
    shades = printed(phone)[0].render(2).to_pil().convert("L").histogram()
    inked = sum(n * (255 - shade) for shade, n in enumerate(shades)) / 255 / sum(shades)
    assert inked < 0.05  # about a page of text


def test_qr_codes_scan_in_dark_forced_colours(new_phone, host):
    phone = new_phone(color_scheme="dark", forced_colors="active", size=(800, 1200))
    assert phone.open("lcr/sheet/").scanned() == host.url
    assert phone.open("lcr/?wild=1&seed=1").press("Share").scanned().endswith("?wild=1&seed=1")


def test_a_printed_result_has_its_squares(phone):
    phone.open("centennial/?players=1&manual=1&seed=123").read_throws()
    picture = printed(phone)[0].render(1).to_pil().convert("RGB")
    inks = {colour: dots for dots, colour in picture.getcolors(2**24)}
    assert inks.get((0x1C, 0x8A, 0x64), 0) > 26 * 50


def test_the_way_from_home_to_a_worksheet_and_the_printer(new_phone):
    phone = new_phone("window.print = () => { document.documentElement.dataset.printed = '' };")
    page = phone.open(until=None).page
    phone.menu().click(page.get_by_role("link", name="Board to print").first).started()
    phone.click(page.get_by_role("link", name="Worksheet to print")).started()
    page.get_by_label("Sheet code").fill("Class 3b")
    page.keyboard.press("Enter")
    expect(page.locator(".from-seed")).to_have_text(["Sheet code: class 3b"])
    phone.press("Other throws")
    expect(page.locator(".from-seed").first).not_to_have_text("Sheet code: class 3b")
    expect(page.get_by_label("Sheet code")).to_be_empty()
    page.locator("body").press("Space")  # which has no Roll to press here
    phone.press("Print").has("[data-printed]")


def test_any_page_prints_dark_on_white_without_controls(new_phone):
    phone = new_phone(color_scheme="dark")

    def check(begins):
        phone.page.emulate_media(media="print")
        assert phone.page.evaluate(ON_SHOW) == {"inks": ["rgb(0, 0, 0)"], "controls": []}
        first = printed(phone, print_background=True)[0]
        assert begins in words(first)
        shades = first.render(0.5).to_pil().convert("L").histogram()
        assert sum(shades[:128]) < sum(shades) / 10
        phone.page.emulate_media(media="screen")

    for address, begins in (
        ("", "Today’s puzzle"),
        ("centennial/guide/", "How to play Centennial"),
        ("lcr/guide/", "How to play Left Right Center"),
        ("notices/", "Licences"),
    ):
        phone.open(address, until=None)
        check(begins)
    for address in ("centennial/?seed=5", "lcr/?seed=5"):
        phone.open(address).send("Prefer", "theme", "dark").play(2)
        check("Won 0")
    phone.press("Rules")
    check("Starting chips")
    for only_controls in ("menu", "settings", "players"):
        phone.send("Open", only_controls)
        check("Won 0")
    phone.open("lcr/dice/")
    check("Roll one die for each chip")
