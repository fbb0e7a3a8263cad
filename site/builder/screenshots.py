"""The README's pictures: a seeded game of each kind, in mid-game, on a phone."""

import threading

from playwright.sync_api import Page, sync_playwright

from builder.browsers import ensure_browser, launch
from builder.paths import DIST, ROOT
from builder.tools import step
from threedice.cli.server import FOLDER, LOOPBACK, listen

_SCENES = {"centennial": ("?seed=picnic", 9), "lcr": ("?players=6&seed=picnic", 3)}


def take_screenshots() -> None:
    ensure_browser()
    with listen(DIST, LOOPBACK, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = launch(playwright)
        for game, (query, rounds) in _SCENES.items():
            with step(f"Writing docs/{game}.png"):
                page = browser.new_page(
                    viewport={"width": 390, "height": 760},
                    device_scale_factor=1.5,
                    reduced_motion="reduce",
                )
                page.goto(f"http://{LOOPBACK}:{server.server_port}{FOLDER}{game}/{query}")
                _play(page, rounds)
                page.screenshot(path=ROOT / "docs" / f"{game}.png")
        server.shutdown()


def _play(page: Page, rolls: int) -> None:
    page.wait_for_selector("html[data-app=ready]")
    page.get_by_label("Show the odds").check()
    for _ in range(rolls):
        page.get_by_test_id("roll").click(timeout=60_000)
    page.wait_for_selector("#roll:not([aria-disabled])", timeout=60_000)
    page.wait_for_selector("#odds-note[aria-busy=false]", timeout=60_000)
    page.evaluate("scrollTo(0, 0)")
