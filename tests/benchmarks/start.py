"""From the address to a table on screen, and to a Roll that works."""

from collections import defaultdict

from benchmarks.lab import BASELINES, against, print_table, spread, visit
from support.host import Host, as_pages_sends

GAMES = ("centennial/?seed=123", "lcr/?seed=123")
FIRST, SLOW_FIRST, LINK = "First visit", "First visit, 4× slower", "First visit, 9 Mbit/s"
SLOW_LINK = "First visit, 1.6 Mbit/s, 4× slower"
RETURN, SLOW_RETURN = "Return, offline", "Return, offline, 4× slower"
UNAIDED = "Return, offline, with no snapshot"
TARGETS = {
    FIRST: 0.37,
    SLOW_FIRST: 0.37,
    LINK: 0.50,
    SLOW_LINK: 0.55,
    RETURN: 0.21,
    SLOW_RETURN: 0.21,
    UNAIDED: None,
}
LINKS = {LINK: (9e6, 0.04, 1), SLOW_LINK: (1.6e6, 0.15, 4)}  # bits a second, delay and slowdown
ON_SCREEN = 2.5


def measure(lab, rounds):
    for file in lab.site.rglob("*.*"):  # before anyone asks
        if file.is_file() and file.suffix != ".map":
            as_pages_sends(file)
    seen = defaultdict(list)
    for _ in range(rounds):
        for address in (*BASELINES, *GAMES):
            for scene, figures in _visits(lab, address):
                for name, figure in figures.items():
                    seen[scene, address, name].append(figure)
    names = [game.partition("/")[0] for game in GAMES]
    print_table(
        "Until Roll works, in ms, and as a ratio to stock PyScript",
        ["Visit", "Target", "Plain", "Stock", *names],
        [
            [scene, f"{target}×" if target else "none", spread(seen[scene, "plain/", "ready"])]
            + [spread(stock := seen[scene, "stock/", "ready"])]
            + [against(seen[scene, game, "ready"], stock, target) for game in GAMES]
            for scene, target in TARGETS.items()
        ],
    )
    print_table(
        f"Until the table is on screen, in ms, and as a ratio to plain (target {ON_SCREEN}×)",
        ["Visit", "Plain", *names, "Layout shift"],
        [
            [scene, spread(plain := seen[scene, "plain/", "table"])]
            + [against(seen[scene, game, "table"], plain, ON_SCREEN) for game in GAMES]
            + [f"{max(max(seen[scene, game, 'shift']) for game in GAMES):.3f}"]
            for scene in TARGETS
            if scene != UNAIDED
        ],
    )
    print_table(
        "Downloaded before the first roll, in MB (target 3.7)",
        ["Stock", *names],
        [[f"{max(seen[LINK, each, 'bytes']) / 1e6:.2f}" for each in ("stock/", *GAMES)]],
    )


def _visits(lab, address):
    for scene, (rate, delay, slowdown) in LINKS.items():
        link = Host(lab.site, like_pages=True, bits_per_second=rate, latency=delay)
        with link as host, lab.browser() as browser:
            page, figures = visit(browser, host.url + address, slowdown)
            yield scene, {**figures, "bytes": page.evaluate(_BYTES)}
    with Host(lab.site, like_pages=True) as host:
        with lab.browser() as browser:
            yield SLOW_FIRST, visit(browser, host.url + address, slowdown=4)[1]
        profile = lab.profile()
        with lab.browser(profile) as browser:
            page, figures = visit(browser, host.url + address)
            yield FIRST, figures
            play_and_store(page, address)
        host.faults["*"] = "down"
        for scene, slowdown in ((RETURN, 1), (SLOW_RETURN, 4)):
            with lab.browser(profile) as browser:
                yield scene, visit(browser, host.url + address, slowdown)[1]
        with lab.browser(profile) as browser:
            browser.add_init_script("localStorage.removeItem('threedice:snapshot')")
            yield UNAIDED, visit(browser, host.url + address)[1]


_BYTES = """() => performance.getEntries()
  .filter((entry) => entry.startTime < seen.ready)
  .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""


def play_and_store(page, address):
    page.click("#roll")
    page.wait_for_selector("[data-testid=table]:not([data-turns='0'])")
    if address in BASELINES:
        page.evaluate("navigator.serviceWorker.register('sw.js').then(() => 0)")
        page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        page.reload()
        page.wait_for_selector("html[data-app=ready]")
    else:
        page.wait_for_selector("html[data-snapshot] #roll:not([aria-disabled])")
        page.goto("about:blank")
