import os
import platform
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import changes, commands, dealing, long_game, rivals, start, taps, years
from benchmarks.baselines import build_site
from benchmarks.lab import Lab

PARTS = {
    "start": start,
    "changes": changes,
    "dealing": dealing,
    "taps": taps,
    "rivals": rivals,
    "long": long_game,
    "years": years,
    "commands": commands,
}

rounds, only = max(1, int(sys.argv[1])), sys.argv[2]
with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    lab = Lab(playwright, build_site(Path(folder) / "site"), Path(folder))
    with lab.browser() as browser:
        version = browser.new_cdp_session(browser.new_page()).send("Browser.getVersion")["product"]
    print(f"{version} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")
    print(f"Medians of {rounds} interleaved rounds, with the lowest and highest in brackets.")
    for name, part in PARTS.items():
        if only in ("", name):
            part.measure(lab, rounds)
