"""The README's pictures: a seeded game of each kind and a daily, in mid-game, on a phone."""

import threading
from functools import partial

from playwright.sync_api import Page, sync_playwright

from builder.browsers import ensure_browser, launch
from builder.paths import DIST, ROOT
from builder.tools import step
from threedice import daily
from threedice.cli.server import FOLDER, LOOPBACK, listen

_DAY = "2026-12-25"


def take_screenshots() -> None:
    ensure_browser()
    with listen(DIST, LOOPBACK, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = launch(playwright)
        for name, (address, play) in _SCENES.items():
            with step(f"Writing docs/{name}.png"):
                page = browser.new_page(
                    viewport={"width": 390, "height": 760},
                    device_scale_factor=1.5,
                    reduced_motion="reduce",
                )
                page.clock.set_system_time(f"{_DAY}T12:00")
                page.goto(f"http://{LOOPBACK}:{server.server_port}{FOLDER}{address}")
                page.wait_for_selector("html[data-app=ready]")
                play(page)
                page.screenshot(path=ROOT / "docs" / f"{name}.png")
        server.shutdown()


def _play(page: Page, rolls: int) -> None:
    """Waits before each click, as one that has to wait scrolls the page."""
    for _ in range(rolls):
        page.get_by_test_id("roll").click()
        page.wait_for_selector("#roll:not([aria-disabled])", timeout=60_000)


def _read(page: Page, throws: int) -> None:
    """Takes all that the earlier throws offer, and leaves the last one to be read."""
    match = daily(_DAY)
    for number in range(1, throws + 1):
        page.wait_for_selector("#roll:not([aria-disabled])")
        page.keyboard.press("d" if number > 1 else "Space")
        page.wait_for_selector(f"[data-turns='{number}'] #pick-a")
        match = match.advance()
        if number < throws:
            page.keyboard.type("".join(str(event.get("dice", "")) for event in match.events))


_SCENES = {
    "centennial": ("centennial/?seed=picnic", partial(_play, rolls=4)),
    "lcr": ("lcr/?players=6&seed=picnic", partial(_play, rolls=3)),
    "daily": ("centennial/daily/", partial(_read, throws=8)),
}
