"""Several people at one screen: setting the table, the party table, and every size of both."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect

from support.audit import OFF_SCREEN, SIDEWAYS, audit, middle
from support.games import seed_where
from support.host import WASM
from support.phone import table_of
from threedice import start
from threedice.games import GAMES

GUESTS = ["Grandma Rosé", "Grandma Joséph", "Ann", "Bo", "Cy", "Di", "Uncle Max", "Uncle Mo"]
NAMED = "localStorage['threedice:names'] ??= " + json.dumps(
    json.dumps({"version": 1, "cpu": [], "device": GUESTS})
)
# What tells the grandmas apart is the last word.
CUT_NAMES = """() => [...document.querySelectorAll(".seat .name")]
  .filter((name) => name.textContent.startsWith("Grandma"))
  .filter((name) => getComputedStyle(name).clipPath === "none")
  .map((name) => [name, name.lastElementChild ?? name])
  .filter(([name, end]) => end.scrollWidth > end.clientWidth
    || end.getBoundingClientRect().right > name.getBoundingClientRect().right + 1)
  .map(([name]) => name.textContent)"""
# A throw from every seat, with what overlaps after each.
ROUND = f"""(seats) => Array.from({{ length: seats }}, () => {{
  const {{ turns }} = document.querySelector(".table").dataset;
  if (!document.getElementById("face-2")) threeDice.send("Roll");
  else for (const face of [2, 2, 2]) threeDice.send("TapFace", face);
  if (turns === document.querySelector(".table").dataset.turns) return ["stuck"];
  return [...({OFF_SCREEN})(), ...({CUT_NAMES})()];
}}).flat()"""


def test_eight_people_on_a_tablet_play_to_a_win_from_their_own_seats(new_phone):
    seed = seed_where("lcr", lambda match: match.turns < 75, players=8)
    phone = new_phone(size=(1024, 768), has_touch=True).open(f"?seed={seed}")
    page, seats = phone.page, phone.page.get_by_test_id("seat")
    page.get_by_role("link", name="With friends").last.tap()
    page.wait_for_url("**/lcr/*")
    for _ in range(4):
        phone.started().press("Add a player")
    phone.click(phone.name(1))
    page.keyboard.type("\n".join(GUESTS) + "\n\n")
    expect(page.locator(".seat .name")).to_have_text(GUESTS)
    for name in ("New game", "Auto-roll"):
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    audit(phone)
    phone.switch("Seats face out")
    turned = seats.evaluate_all(
        "all => all.map((seat) => parseInt(getComputedStyle(seat).rotate) || 0)"
    )
    assert turned == [0, 0, 90, 180, 180, 180, -90, 0]
    felt = page.locator(".felt").bounding_box()
    for x, y in map(middle, page.locator(".chips").all()):
        assert 60 < x - felt["x"] < felt["width"] - 60 and 60 < y - felt["y"] < felt["height"] - 60
    match, places = start("lcr", seed, players=8).finish(), [middle(seat) for seat in seats.all()]
    for turn in (turn for turn in match.all_turns() if turn.faces):
        page.wait_for_selector(f"#roll-for-{turn.seat}")
        page.mouse.move(0, 0)
        page.touchscreen.tap(*places[turn.seat - 1])
        expect(page.locator(".tray")).to_have_attribute("data-seat", str(turn.seat))
        if turn.number == 1:  # a tap out of turn
            page.mouse.move(0, 0)
            page.touchscreen.tap(*places[4])
            expect(phone.at_turn(1).dialog).to_be_hidden()
    assert phone.rest().table == table_of(match)
    expect(page.locator("#dialog-title")).to_have_text(f"{GUESTS[match.winner - 1]} wins!")
    audit(phone)
    phone.click(page.get_by_test_id("play-again"))
    expect(page.locator("#caption .wins")).to_contain_text(f"{GUESTS[match.winner - 1]} 1")
    expect(page.locator("#caption .wins")).to_be_in_viewport(ratio=1)
    audit(phone)
    assert phone.finish().table["winner"]
    for way, address in (("Play Left Right Center", "seed=*"), ("With friends", "players=8&*")):
        phone.open().click(page.get_by_role("link", name=way).last)
        page.wait_for_url(f"**/lcr/?{address}")


def test_the_scoreboard_is_in_sight_after_a_crowded_race_on_a_small_phone(new_phone):
    phone = new_phone(NAMED, size=(320, 568)).open("centennial/?players=8&mode=device&seed=5")
    winner = phone.finish().dialog.locator(".tally [data-won]").bounding_box()
    again = phone.page.get_by_test_id("play-again").bounding_box()
    assert winner["y"] + winner["height"] <= again["y"]


def test_dot_out_with_new_chips_is_played_to_a_win(new_phone):
    def with_new_chips(match):
        return sum(match.state.piles) > 3 and match.turns < 30

    settings = {"players": 3, "mode": "device", "chips": 1, "dotout": 1}
    seed = seed_where("lcr", with_new_chips, **settings)
    phone = new_phone(size=(320, 568)).open(f"lcr/?players=3&mode=device&chips=1&seed={seed}")
    phone.press("Who’s playing").click(phone.dialog.locator("#to-ways"))
    phone.click(phone.dialog.locator(".way", has_text="Dot out"))
    page, seen = phone.press("Close").page, set()
    assert phone.query == f"?players=3&mode=device&chips=1&dotout=1&seed={seed}"
    while not phone.rest().table["winner"]:
        seen |= {*page.locator(".cheer").all_inner_texts(), label := phone.roll.inner_text()}
        phone.click(phone.roll)
    assert {"The last two chips!", "Dots win!"} <= seen
    assert label == "Roll to win!"
    assert "New chips!" in seen
    assert phone.table == table_of(start("lcr", seed, **settings).finish())
    for name in ("Play again", "Share", "More about this game"):
        expect(phone.dialog.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect(phone.unfold().page.locator("#odds-chart h3")).to_be_in_viewport(ratio=1)
    expect(phone.dialog).to_contain_text("a dot out!")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_table_has_seats_that_overlap_or_names_that_look_alike(new_phone, game):
    phone = new_phone(NAMED).open(f"{game.name}/?mode=device&seed=1")
    sizes = {
        "seeded": [(320, 568), (568, 320), (600, 900), (1024, 768), (1920, 1080)],
        "own": [(320, 500), (375, 553), (390, 844), (844, 390), (1024, 690)],
    }
    found = {}
    counts = game.setting("players").values
    # The most, the fewest, and either side of where the layout changes.
    changes = (5, 4) if game.name == "centennial" else (7, 6)
    tables = [(players, "1") for players in (max(counts), *changes, min(counts))]
    for dice, (players, odds) in product(sizes, [(max(counts), "0"), *tables]):
        phone.send("Set", "dice", dice).send("Set", "players", str(players))
        phone.send("Prefer", "odds", odds)
        for size in sizes[dice]:
            for outward in "01"[: 1 + (min(size) >= 600)]:
                phone.resize(*size).send("Prefer", "outward", outward).send("SameDiceAgain")
                spoilt = phone.page.evaluate(OFF_SCREEN)  # with the way back on offer
                spoilt += phone.page.evaluate(ROUND, players if min(size) >= 600 else 1)
                if spoilt or phone.page.evaluate(SIDEWAYS):
                    found[dice, players, odds, size, outward] = set(spoilt)
    assert not found, "\n".join(map(str, found.items()))


def test_every_seat_can_claim_a_steal_on_a_short_phone(new_phone):
    phone = new_phone(size=(320, 500)).open("centennial/?players=8&mode=device&dice=own&manual=1")
    for face in "124":
        assert phone.page.evaluate(OFF_SCREEN) == []
        phone.page.keyboard.press(face)
    assert phone.page.locator(".claim").count() == 7
    assert set(phone.page.evaluate(OFF_SCREEN)) <= {"tip", "roll"}  # which is a scroll away


@pytest.mark.parametrize("game", GAMES)
def test_a_large_screen_is_read_across_a_room(new_phone, game):
    phone = new_phone(NAMED).open(f"{game}/?players=8&mode=device&dice=own")
    least = "all => Math.min(...all.map((each) => each.getBoundingClientRect().height))"
    parts = {".tray .die": 0.09, ".key .die": 0.09, ".seat .name": 0.02}
    parts |= {".sun b": 0.07} if game == "centennial" else {}
    for size in (1920, 1080), (1080, 1920), (1024, 768), (768, 1024):
        for selector, share in parts.items():
            height = phone.resize(*size).page.locator(selector).evaluate_all(least)
            assert share * min(size) <= height < min(size), (selector, size)


def test_the_party_table_is_there_before_python(new_phone, host):
    host.faults[WASM] = "down"
    phone = new_phone(size=(1024, 768), errors=True).open("lcr/?players=8&mode=device", "failed")
    expect(phone.has("[data-party]").page.locator(".seat[data-side]")).to_have_count(8)


def test_just_the_dice_fits_a_small_phone_on_its_side(new_phone):
    phone = new_phone(size=(568, 320)).open("lcr/dice/?wild=1&dotout=1")
    clear = """() => [...document.querySelectorAll(".tray, .orders, .setting")].every((part) =>
      part.getBoundingClientRect().bottom <= controls.getBoundingClientRect().top + 1)"""
    for _ in range(20):
        assert phone.page.evaluate(clear)
        phone.send("RollDice", 3)
    expect(phone.roll).to_be_in_viewport(ratio=1)


def test_the_home_page_has_both_ways_in_and_the_offline_state_on_its_first_screen(new_phone):
    page = new_phone(size=(320, 568), offline=True).open().has("[data-offline=ready]").page
    links = page.get_by_test_id("play").all()
    links += page.get_by_role("link", name="With friends").all()
    links += page.get_by_role("link", name="Ways to play").all()
    assert len(links) == 6
    assert page.locator("a:visible, button:visible, select:visible, summary:visible").count() == 9
    for width, height in (320, 568), (360, 700), (412, 780), (390, 844), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        for part in (
            *links,
            page.get_by_text("✓ Plays with no internet"),
            *page.locator(".small-door").all(),
        ):
            expect(part).to_be_in_viewport(ratio=1)
