from playwright.sync_api import expect

from support.audit import audit
from support.games import vectors
from support.phone import table_of
from threedice import start

MARKED = """(seat) => {
  const { borderTopWidth, borderTopColor } = getComputedStyle(seat);
  const { left, right } = seat.getBoundingClientRect();
  return parseFloat(borderTopWidth) >= 3 && !borderTopColor.endsWith(", 0)")
    && left >= 0 && right <= innerWidth;
}"""


def test_read_it_yourself_by_keyboard(phone):
    page = phone.open("centennial/?oneway=1&manual=1&seed=pizza").page
    keys = page.keyboard
    phone.roll.focus()
    keys.press("Enter")
    expect(page.get_by_role("group", name="Dice")).to_be_focused()
    keys.press("Tab")
    keys.press("Space")
    expect(phone.status).to_contain_text("That die shows 4, but 1 is needed.")
    phone.reload()
    expect(phone.status).to_contain_text("Can you make 1? Tap the dice.")
    while not phone.rest().table["winner"]:
        if page.locator("#pick-a").count():
            keys.press("h")
            keys.press("h")
            hinted = page.locator(".hinted").evaluate_all(
                "all => all.map((die) => die.dataset.key)"
            )
            for key in hinted or "d":
                keys.press(key)
        else:
            keys.press("Space")
    match = start("centennial", "pizza", oneway=1).finish()
    assert phone.table == table_of(match)
    steps = match.position["steps"][0]
    expect(phone.unfold().dialog).to_contain_text(f"You found {steps} of {steps} possible steps.")


def test_second_chance_by_keyboard_with_a_reload_in_the_middle_of_a_choice(phone):
    page = phone.open("centennial/?top=6&reroll=1&seed=123").play(1).reload().page
    expect(phone.roll).to_have_text("Keep all")
    page.keyboard.type("bc")
    expect(phone.roll).to_have_text("Throw 2 again")
    audit(phone)
    while not phone.rest().table["winner"]:
        page.keyboard.type("hd") if page.locator("#pick-a").count() else phone.click(phone.roll)
    assert phone.table == table_of(start("centennial", 123, top=6, reroll=1).finish())
    expect(phone.dialog).to_contain_text("Choices as good as the hint")


def test_wild_with_a_reload_in_the_middle_of_a_choice(phone):
    page = phone.open("lcr/?players=3&mode=device&chips=2&wild=1&seed=26").page
    match, choices = start("lcr", 26, players=3, mode="device", chips=2, wild=1), 0
    while not match.winner:
        if match.choosing:
            if not choices:
                assert phone.reload().table == table_of(match)
            victim = page.get_by_role("button", name="Take a chip from").last
            assert victim.evaluate(MARKED)
            match, choices = match.choose(victim.get_attribute("id")[len("take-") :]), choices + 1
            phone.click(victim)
        else:
            if match.state.dice:
                phone.click(phone.roll)
            match = match.roll()
    expect(phone.dialog).to_contain_text(f"Player {match.winner} wins!")
    assert phone.table == table_of(match)
    assert choices > 0


def test_our_own_dice_then_a_rematch(phone):
    vector = next(v for v in vectors("games") if v["settings"] == {"chips": 1, "first": 4})
    page = phone.open("lcr/?mode=device&first=4&dice=own&chips=1&seed=5").page
    assert phone.query == "?mode=device&first=4&dice=own&chips=1"
    page.locator("#face-5").click()
    phone.reload().press("Undo")
    for turn in vector["result"]["log"]:
        for face in turn["faces"]:
            phone.click(page.locator(f"#face-{face}"))
    assert phone.rest().table["chips"] == vector["result"]["chips"]
    expect(page.get_by_test_id("tally").locator("li").first).to_have_text(
        f"Player {vector['result']['winner']}: 1 win"
    )
    phone.click(page.get_by_test_id("play-again"))
    expect(phone.whose_turn).to_have_text("Player 1")


def test_centennial_with_our_own_dice_stays_out_of_the_record(phone):
    page = phone.open("centennial/?dice=own&extra=1&steal=0&oneway=1").page
    for face in "124" + "445" + "556" + "666":
        page.keyboard.press(face)
    expect(phone.dialog).to_contain_text("You win!")
    assert "threedice:record:centennial" not in phone.stored()


def test_eight_play_centennial_to_a_win(phone):
    phone.open("centennial/?players=8&first=3&strict=1&seed=123").finish()
    assert phone.table == table_of(start("centennial", 123, players=8, first=3, strict=1).finish())
    expect(phone.unfold().dialog.locator("ul.tally li")).to_have_count(7)


def test_just_the_dice(phone):
    page = phone.open("lcr/dice/").page
    for label, count in (("Roll 2 dice", 2), ("Roll 1 die", 1), ("Roll 3 dice", 3)):
        faces = phone.press(label).page.locator(".tray .tumble .die")
        expect(faces).to_have_count(count)
        shown = [face.get_attribute("aria-label") for face in faces.all()]
        orders = page.locator(".orders").inner_text()
        for face, word in {"L": "left", "C": "center", "R": "right"}.items():
            assert (face in shown) == (word in orders)
    page.get_by_label("Wild").check()
    expect(phone.reload().page.get_by_label("Wild")).to_be_checked()
