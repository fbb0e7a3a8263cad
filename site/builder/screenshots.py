"""The README's pictures, on a phone: a game of each kind, a puzzle and a hill."""

import threading
from collections.abc import Callable
from functools import partial

from playwright.sync_api import Page, sync_playwright

from builder.browsers import ensure_browser, launch
from builder.paths import DIST, ROOT
from builder.tools import step
from threedice.cli.server import FOLDER, LOOPBACK, listen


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


def _press(page: Page, *ids: str) -> None:
    for id in ids:
        page.wait_for_selector(f"#{id}:not([aria-disabled])")
        page.keyboard.press(page.locator(f"#{id}").get_attribute("data-key") or "Space")


_TO_FIVE = [
    "roll",
    "die-b",
    "die-a",
    "roll",
    "die-a",
    "die-c",
    "roll",
    "die-a",
    "die-c",
    "roll",
    "die-a",
]
_SCENES: dict[str, tuple[str, Callable[[Page], None]]] = {
    "centennial": ("centennial/?seed=picnic", partial(_play, rolls=4)),
    "lcr": ("lcr/?players=6&seed=picnic", partial(_play, rolls=3)),
    "puzzle": ("centennial/puzzle/?level=2&seed=123", lambda p: _press(p, "dealt-2", "dealt-6")),
    "learn": (
        "centennial/learn/?hill=2&seed=99",
        lambda page: _press(page, *_TO_FIVE),
    ),
}
