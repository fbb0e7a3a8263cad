import re

from playwright.sync_api import expect

from support.audit import audit

SMALL = (320, 568)
CLIPBOARD = ["clipboard-read", "clipboard-write"]
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def on_screen(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)


def test_a_challenge_and_its_answer_offline(new_phone):
    ann, bo = (new_phone(size=SMALL, offline=True, permissions=CLIPBOARD) for _ in "ab")
    for phone in ann, bo:
        phone.open(until=None).has("[data-offline=ready]")
    for phone in ann, bo:
        phone.go_offline()
    ann.open("centennial/?players=1&manual=1")
    ann.press("Share").press("Open a link").page.get_by_label("type a seed").fill("2026-12-25-2")
    ann.press("Play").read_throws().press("Challenge a friend")
    ann.page.get_by_label("From").press_sequentially("<i>Ann")
    link = ann.press("Copy message").page.evaluate("navigator.clipboard.readText()").split("\n")[1]
    ann.page.locator(".toast").evaluate("toast => toast.remove()")
    on_screen(ann.press("QR code").page.locator(".qr"))
    assert ann.resize(390, 844).scanned() == link

    bo.page.goto(f"{link.partition('?')[0]}?{link.partition('?')[2].upper()}).")
    expect(bo.started().page.locator(".welcome")).to_contain_text(
        "<i>Ann challenges you!They took 20 turns"
    )
    on_screen(bo.page.locator(".welcome"), bo.roll)
    audit(bo)
    bo.read_throws(overlook={20}, until=3)
    clock = bo.page.locator("#clock")
    expect(clock).to_have_text(re.compile(r"0:(0[2-9]|[1-5]\d)"))
    bo.page.evaluate(HIDE, True)
    stopped = clock.inner_text()
    assert stopped <= bo.reload().page.locator("#clock").inner_text()
    bo.read_throws(overlook={20})
    expect(bo.unfold().dialog).to_contain_text("The race was won in turn 20, where you missed")
    audit(bo)
    bo.press("Send the answer").page.get_by_label("From").fill("Bo")

    ann.page.goto(bo.page.get_by_label("Link", exact=True).input_value())
    expect(ann.started().dialog).to_contain_text("You win!")
    expect(ann.dialog).to_contain_text("All your races: You 1, Bo 0")
    ann.click(ann.dialog.get_by_role("link", name="New challenge")).page.wait_for_url("**/*seed=*")
    assert ann.table["turns"] == 0
    assert ann.table["steps"] == [0]
