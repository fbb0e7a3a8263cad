import pytest
from playwright.sync_api import expect

from support.games import after
from support.phone import table_of
from threedice import start


@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_a_whole_game_offline_equals_cpythons(new_phone, game):
    phone = new_phone(offline=True).open()
    phone.go_offline()
    phone.open(f"{game}/?seed=123")
    for rolls in range(200):
        table = phone.rest().table
        assert table == table_of(after(start(game, 123), table["turns"]))
        if table["winner"]:
            break
        if rolls == 4:
            assert phone.reload().table == table
        phone.roll.click()
    match = start(game, 123).finish()
    assert phone.reload().table == table_of(match)
    expect(phone.dialog.get_by_role("heading", level=2)).to_contain_text("win")
    won = int(match.winner == 1)
    expect(phone.page.get_by_test_id("record")).to_have_text(f"Won {won} · Lost {1 - won}")
    assert phone.unfold().press("New game").table["turns"] == 0
    assert phone.query == f"?seed={phone.table['seed']}" != "?seed=123"


def test_centennials_table(phone):
    page = phone.open("centennial/?mode=device&seed=123").play(7).page
    expect(page.locator(".need b")).to_have_text(["2 ↑", "7 ↑"])
    behind, ahead = (each.bounding_box() for each in page.locator(".climber").all())
    for pawn, number in (behind, "1"), (ahead, "6"):
        stone = page.locator(".stones b").get_by_text(number, exact=True).first.bounding_box()
        assert pawn["x"] + pawn["width"] / 2 == pytest.approx(
            stone["x"] + stone["width"] / 2, abs=1
        )
        assert pawn["y"] < stone["y"] + stone["height"] / 2 < pawn["y"] + pawn["height"]
    expect(page.locator(".thrown:has(.light)")).to_have_count(2)
    expect(page.locator(".results")).to_have_text("Player 1 took 1Player 2 steals 6")
    phone.switch("Each die once")
    expect(page.locator(".log li").first).to_have_text("Each die once is on from the next throw.")
    phone.reload().finish()
    match = after(start("centennial", 123), 7).switch("strict", 1).finish()
    assert phone.table == table_of(match)
    expect(page.locator(".log li")).to_have_count(40)


def test_a_roll_is_expected_while_the_finger_is_down_and_made_when_it_lifts(phone):
    page = phone.open("lcr/?mode=device&seed=123").page
    page.evaluate("""() => {
      const { send } = threeDice;
      threeDice.send = (...message) => { send(...message); window.sent = JSON.stringify(message); };
    }""")
    phone.roll.hover()
    page.mouse.down()
    page.wait_for_function("""() => window.sent === '["Expect",["Roll"]]'""")
    assert phone.table["turns"] == 0
    page.mouse.up()
    assert phone.at_turn(1).table == table_of(start("lcr", 123).roll())


def test_nothing_is_drawn_ahead_for_the_timer_while_the_next_person_may_roll(new_phone):
    phone = new_phone("window.keepPauses = true", reduced_motion="no-preference")
    page = phone.open("lcr/?mode=device&seed=123").page
    page.evaluate("""() => {
      const { send } = threeDice;
      window.sent = [];
      threeDice.send = (name, more) => {
        if (name === "Tick" || more?.[0] === "Tick") sent.push(name);
        send(name, ...(more === undefined ? [] : [more]));
      };
    }""")
    phone.roll.click()
    page.wait_for_selector("[data-turns='1']:not([data-busy])")
    sent = page.evaluate("sent")
    after_landing = sent[sent.index("Tick") + 1 :]
    assert set(after_landing) == {"Tick"}


def test_computers_and_skips_need_no_press(new_phone):
    phone = new_phone("window.keepPauses = true").open("lcr/?chips=1&seed=0")
    phone.press("Fast")
    phone.press("Close").press("Roll 1 die")
    expect(phone.roll).to_be_disabled()
    phone.roll.click()
    expect(phone.page.locator(".log")).to_contain_text("has no chips, so the turn is skipped")


def test_the_controls(phone):
    page = phone.open("lcr/?seed=123").play(1).page
    phone.press("Same dice again")
    assert phone.table == table_of(start("lcr", 123))
    assert phone.query == "?seed=123"
    phone.play(1).house_rules()
    visits = page.evaluate("history.length")
    page.get_by_label("Starting chips").select_option("5")
    page.get_by_label("Light or dark").select_option("Dark")
    expect(phone.dialog.locator("summary")).to_have_text("House rules 1 on")
    phone.press("Close").menu().press("This device")
    page.get_by_label("Players", exact=True).select_option("10")
    phone.press("Who’s playing")
    page.get_by_label("Who starts").select_option("Player 2")
    page.get_by_label("Name for seat 1", exact=True).fill("<i>'Ann' & 👍🏽👍🏽👍🏽👍🏽👍🏽")
    phone.name(2).fill("  ")
    phone.reload()
    seed = phone.table["seed"]
    assert phone.query == f"?players=10&mode=device&first=2&chips=5&seed={seed}"
    assert phone.table["chips"] == [5] * 10
    assert phone.root("theme") == "dark"
    assert page.locator(".seat .name").all_text_contents()[:2] == [
        "<i>'Ann' & 👍🏽👍🏽👍🏽",
        "Player 2",
    ]
    assert page.evaluate("history.length") == visits
    phone.press("Rules").dialog.get_by_role("link", name="How to play").click()
    expect(page.locator("h1")).to_have_text("How to play Left Right Center")


def test_the_keys(phone):
    page = phone.open("centennial/?mode=device&seed=123").page
    keys = page.keyboard
    for key in ("Space", "Enter", "Control+Space", "Alt+Enter", "Meta+n", "Alt+n", "Alt+f"):
        keys.press(key)
    assert phone.table["turns"] == 2
    for _ in range(5):
        keys.down("Space")
    keys.up("Space")
    assert phone.table["turns"] == 3
    keys.press("f")
    page.wait_for_selector("html:fullscreen", state="attached")
    keys.press("f")
    page.wait_for_selector("html:not(:fullscreen)", state="attached")
    page.get_by_test_id("menu").focus()
    keys.press("Space")
    page.get_by_role("button", name="Who’s playing").focus()
    keys.press("Space")
    page.get_by_label("Name for seat 1").press_sequentially("n f")
    expect(page.get_by_label("Name for seat 1")).to_have_value("n f")
    keys.press("Escape")
    expect(phone.dialog).to_be_hidden()
    expect(page.get_by_test_id("menu")).to_be_focused()
    assert phone.table["turns"] == 3
    assert page.evaluate("document.fullscreenElement") is None
    keys.press("n")
    assert phone.table["turns"] == 0


def test_impatient_hands(new_phone):
    phone = new_phone("window.keepPauses = true", reduced_motion="no-preference")
    phone.open("lcr/?seed=123").page.evaluate("for (let i = 0; i < 30; i++) roll.click()")
    assert phone.table["turns"] >= 1
    expect(phone.page.locator(".log [data-look='1']")).to_have_count(1)
    phone.page.evaluate("window.keepPauses = false")
    table = phone.press("New game").play(1).table
    assert table == table_of(after(start("lcr", table["seed"]), table["turns"]))
    assert phone.page.locator(".log [data-look='1']").count() == 1 + (table["turns"] > 4)
