"""tests/third_game joins a copy of the project as docs/adding-a-game.md says, and is played."""

import json
import os
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from builder.paths import ROOT
from support.audit import audit
from support.checkout import copy_checkout

FOLDERS = {"engine": "engine/threedice/games", "site": "site/games"}
CHECK_AND_BUILD = """
from builder.assemble import build
from builder.paths import DIST
from support.conformance import check_game
from threedice.games import GAMES

for case in range(20):
    check_game(GAMES["five"], case)
build(DIST)
"""


def with_third_game(folder):
    checkout = copy_checkout(folder)
    for part, games in FOLDERS.items():
        shutil.copytree(ROOT / "tests" / "third_game" / part, checkout / games / "five")
    listing = checkout / FOLDERS["engine"] / "__init__.py"
    text = listing.read_text("utf-8")
    assert text.count("in (CENTENNIAL,") == 1
    text = text.replace("\nfrom ", "\nfrom threedice.games.five import FIVE\nfrom ", 1)
    listing.write_text(text.replace("in (CENTENNIAL,", "in (CENTENNIAL, FIVE,"), "utf-8")
    return checkout


def python(checkout, *arguments):
    path = os.pathsep.join(str(checkout / folder) for folder in ("engine", "site", "tests"))
    command, env = [sys.executable, *arguments], {**os.environ, "PYTHONPATH": path}
    return subprocess.run(command, cwd=checkout, env=env, capture_output=True, encoding="utf-8")


def test_a_third_game_needs_no_change_to_shared_code(tmp_path, new_phone, host):
    checkout = with_third_game(tmp_path / "checkout")
    built = python(checkout, "-c", CHECK_AND_BUILD)
    assert built.returncode == 0, built.stderr
    play = "-m", "threedice", "play", "five", "--seed", "123", "--json", "--goal"
    assert "goal must be 50, 100 or 200, not “75”" in python(checkout, *play, "75").stderr
    result = json.loads(python(checkout, *play, "100").stdout)

    host.site = checkout / "dist" / "site"
    phone = new_phone(size=(320, 568)).open(until=None)
    page = phone.page
    phone.click(page.get_by_role("link", name="Play Five of a Kind")).started()
    phone.open("five/?goal=100&seed=123").play(1)
    dice = page.get_by_test_id("throw").get_by_role("button")
    faces = result["log"][0]["faces"]
    assert [int(die.locator("svg").get_attribute("aria-label")) for die in dice.all()] == faces
    for die in dice.all():
        expect(die).to_be_in_viewport(ratio=1)

    best = max(sorted(faces), key=lambda face: face * faces.count(face))
    phone.click(dice.nth(faces.index(best)))
    marked = page.locator("[aria-pressed=true] .die")
    expect(marked).to_have_count(faces.count(best))
    assert marked.first.evaluate("(die) => getComputedStyle(die).backgroundColor") != (
        page.locator("[aria-pressed=false] .die").first.evaluate(
            "(die) => getComputedStyle(die).backgroundColor"
        )
    )
    audit(phone)
    phone.switch("Show the odds")
    expect(page.locator("#odds-note")).to_contain_text("everyone chooses as a computer would")
    phone.switch("Show the odds")
    phone.press(f"Score {best * faces.count(best)}").at_turn(2).reload().at_turn(2).finish()
    totals = [int(seat.get_attribute("data-total")) for seat in page.get_by_test_id("seat").all()]
    assert totals == result["total"]
    assert phone.table["winner"] == result["winner"]
    phone.unfold().click(page.get_by_role("link", name="Watch replay")).has("[data-watching]")
    page.locator("#slider").fill(str(result["turns"]))
    phone.at_turn(result["turns"]).open("five/guide/", until=None)
    expect(page.locator("main")).to_contain_text("A throw scores 30 at most.")
    expect(page.locator("main")).to_contain_text("Goal. The total that wins.")
