"""Each journey between two browser profiles, from the first tap to the answer."""

from playwright.sync_api import expect

from support.audit import audit
from support.games import after
from support.phone import table_of
from threedice import start

SMALL = (320, 568)


def on_screen(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)


def test_two_phones_share_the_dice_from_different_chairs(new_phone):
    ann, bo = new_phone(), new_phone(size=SMALL)
    ann.open("lcr/?players=3&chips=2&seed=123").press("Share").press("A phone each")
    audit(ann.press("Start a game for several phones"))
    bo.page.goto(link := ann.scanned())
    ann.press("Close")
    expect(bo.started().at_turn(1).page.locator(".welcome")).to_contain_text("You are seat 2.")
    on_screen(bo.page.locator(".welcome"))
    audit(bo.press("Pick another"))
    bo.press("Seat 3").at_turn(2)
    whole = start("lcr", 123, players=3, chips=2).finish()
    for seat, phone in (1, ann), (3, bo):
        nearest = max(phone.page.get_by_test_id("seat").all(), key=lambda s: s.bounding_box()["y"])
        assert nearest.get_attribute("data-seat") == str(seat)
        while not phone.rest().table["winner"]:
            phone.play(1)
        assert phone.table == table_of(whole)
        winner = "You win!" if whole.winner == seat else f"Player {whole.winner} wins!"
        expect(phone.dialog).to_contain_text(winner)
        phone.press("Play again Player 2 starts").at_turn(1 if seat == 3 else 2)
    assert ann.table["seed"] == bo.table["seed"] != "123"
    next_game = bo.table["seed"]
    bo.page.goto(link)
    assert bo.started().table["seed"] == next_game
    assert "me=3" in bo.query


def test_the_code_the_clipboard_and_the_share_sheet_hold_the_link(new_phone, host):
    sheet = "navigator.share = async (data) => { window.shared = data; }"
    phone = new_phone(sheet, permissions=["clipboard-read", "clipboard-write"])
    page = phone.open("lcr/?players=6").press("Share").press("Open a link").page
    page.get_by_label("type a seed").press("Enter")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("Type a seed first")
    page.get_by_label("type a seed").fill("Café <b>night。")
    phone.press("Play").play(1).press("Share").press("Send").press("QR code").press("Copy link")
    link = f"{host.url}lcr/?players=6&seed=caf%C3%A9%20%3Cb%3Enight"
    assert page.evaluate("navigator.clipboard.readText()") == link
    message = "Play Left Right Center with the same dice as mine."
    assert page.evaluate("shared") == {"text": f"{message}\n{link}"}
    page.locator(".toast").evaluate("toast => toast.remove()")
    assert phone.scanned() == link
    played = after(start("lcr", "café <b>night", players=6), phone.table["turns"])
    page.goto(phone.press("Back").press("Replay").scanned())
    phone.started().page.get_by_role("slider").press("End")
    assert phone.table == table_of(played)


def test_a_message_that_is_pasted_for_a_seed_opens_its_link(phone):
    page = phone.open("lcr/?wild=1").press("Share").press("Open a link").page
    page.get_by_label("paste a link").focus()
    page.keyboard.insert_text("Play with me!\nhttps://other.test/centennial/?players=3&seed=pizza.")
    phone.press("Play")
    page.wait_for_url(f"{phone.host.url}centennial/?players=3&seed=pizza")
    assert phone.started().table["steps"] == [0, 0, 0]
