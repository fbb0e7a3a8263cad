"""What a table shows at a glance: at every size, with very large text, and under a finger."""

import pytest
from playwright.sync_api import expect

from support.audit import OFF_SCREEN, SIDEWAYS, middle
from support.tab import Store, Tab

# The stones that a pawn stands on or needs next, where a pawn lies over the number.
HIDDEN_NUMBERS = """(throws) => Array.from({ length: throws }, () => {
  threeDice.send("Roll");
  const numbers = [...document.querySelectorAll(".stones i")];
  const steps = [...document.querySelectorAll(".seat")].map((seat) => +seat.dataset.steps);
  return steps.flatMap((n) => [numbers[n - 1], numbers[n]]).filter((number) => {
    if (!number) return false;
    const { left, right, top, bottom } = number.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y], [x, y]]
      .some((point) => document.elementFromPoint(...point).closest(".climber"));
  }).map((number) => number.textContent);
}).flat()"""
CUT_NAMES = """() => [...document.querySelectorAll(".seat .name, .seat .name *")]
  .filter((name) => name.scrollWidth > name.clientWidth + 1 && name.clientWidth
    || getComputedStyle(name).clipPath !== "none").map((name) => name.textContent)"""


def test_no_pawn_hides_a_number_and_the_dice_land_on_a_picture_that_fills_a_large_screen(phone):
    page = phone.open("centennial/?players=8&mode=device&seed=5").page
    for width, height in (320, 568), (1280, 720), (1920, 1080):
        phone.resize(width, height).send("SameDiceAgain")
        assert page.evaluate(HIDDEN_NUMBERS, 30) == []
        board, (x, y) = page.locator(".board").bounding_box(), middle(page.locator(".tray"))
        assert board["y"] < y < board["y"] + board["height"] and 0 < x < board["width"] == width
        assert width < height or board["height"] == height
    doors = phone.open().page.locator(".doors").bounding_box()
    assert doors["width"] * doors["height"] > 0.8 * width * height


@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_all_that_a_turn_needs_is_in_view_with_text_at_200_percent(new_phone, game):
    phone = new_phone(size=(390, 740))
    page = phone.page
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    phone.open(f"{game}/?players=3&seed=abc")
    for _ in range(3):
        assert phone.play(1).page.evaluate(OFF_SCREEN) == page.evaluate(CUT_NAMES) == []
    phone.send("Set", "players", "8").send("Set", "dice", "own")
    places = set()
    for face in "124456":
        page.keyboard.press(face)
        places.add(middle(page.locator(".keys")))
        assert page.evaluate(OFF_SCREEN) == page.evaluate(CUT_NAMES) == []
    assert len(places) == 1
    if game == "centennial":
        phone.send("Set", "dice", "seeded").send("Set", "manual", "1").play(1)
        assert page.locator(".claim").count() == 7 and page.evaluate(OFF_SCREEN) == []
    assert not phone.resize(320, 568).page.evaluate(SIDEWAYS)
    assert (
        len({middle(each)[1] for each in page.locator(".top > :is(a, button):visible").all()}) == 1
    )


@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_seven_seats_keep_their_names_beside_the_odds_on_a_small_phone(new_phone, game):
    phone = new_phone(size=(320, 568)).open(f"{game}/?players=7&mode=device&seed=abc")
    expect(phone.send("Prefer", "odds", "1").play(1).page.locator(".chance")).to_have_count(7)
    assert phone.page.evaluate(CUT_NAMES) == phone.page.evaluate(OFF_SCREEN) == []


def test_the_dice_on_the_felt_leave_everyones_chips_in_view(phone):
    covered = """() => {
      const dice = document.querySelector(".tray").getBoundingClientRect();
      return [...document.querySelectorAll(".chips .chip")].filter((chip) => {
        const { left, right, top, bottom, width } = chip.getBoundingClientRect();
        return Math.min(right - dice.left, dice.right - left, bottom - dice.top, dice.bottom - top)
          > width / 3;
      }).length;
    }"""
    phone.open("lcr/?mode=device")
    found = {
        (players, size)
        for players in range(3, 11)
        for size in ((320, 568), (390, 740), (1280, 720))
        if phone.resize(*size).send("Set", "players", str(players)).page.evaluate(covered)
    }
    assert not found


def test_a_steal_is_one_slide_of_a_finger(new_phone):
    phone = new_phone(size=(320, 568), has_touch=True)
    page = phone.open("centennial/?players=4&mode=device&manual=1&dice=own").page
    touch = page.context.new_cdp_session(page)

    def slide(*over):
        for n, (x, y) in enumerate(middle(page.locator(each)) for each in over):
            kind = "touchMove" if n else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
            page.evaluate("new Promise(requestAnimationFrame)")
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.keyboard.type("666")
    slide("#claim-3", ".sun")  # given up
    expect(page.locator(".status")).to_contain_text("Player 1, can you make 1?")
    phone.send("Roll")
    for faces, way, told in (
        ("166", ["#climber-1", "#pick-a"], "1"),
        ("116", ["#claim-1", "#pick-b", "#pick-a"], "1+1=2"),
    ):
        page.keyboard.type(faces)
        slide(*way)
        expect(page.locator(".landing .thief .sum")).to_have_text(told)
        phone.send("Roll")
    assert phone.table["steps"] == [2, 0, 0, 0]
    page.keyboard.type("666")
    assert phone.resize(667, 320).page.evaluate(OFF_SCREEN) == []  # the question too


def test_the_header_shows_or_counts_every_winner(new_phone):
    tab = Tab(Store(), "lcr/?players=6&mode=device&chips=1&seed=0")
    for seed in range(99):
        if len(tab.go(f"lcr/?players=6&mode=device&chips=1&seed={seed}").finish().winners) == 5:
            break
    phone = new_phone(f"""const evening = {tab.store["threedice:evening"]};
      for (const win of evening.wins) win.at = Date.now();
      localStorage["threedice:evening"] = JSON.stringify(evening);""")
    seen = """() => [...document.querySelectorAll(".wins > :is(.who, i)")].flatMap((each) => {
      const { x, y, width, height } = (each.querySelector("b") ?? each).getBoundingClientRect();
      const isSeen = each.contains(document.elementFromPoint(x + width - 2, y + height / 2));
      return !isSeen ? [] : each.matches("i") ? +each.textContent : 1;
    })"""
    phone.open("lcr/?players=6&mode=device")
    for size in (320, 568), (568, 320), (1280, 720):
        assert phone.resize(*size).page.evaluate(seen) == [1, 1, 1, 2]
