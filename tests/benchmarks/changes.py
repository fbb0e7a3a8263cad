"""From one page to another in the same visit: how long it takes, and whether it leaves litter."""

import time
from collections import defaultdict

from benchmarks.lab import against, memory_of, print_table, spread, visit
from benchmarks.start import play_and_store
from support.host import Host

TARGET = 0.05
HOME = ".top a"
# In each visit, what is pressed from the home page on. The way from a game is by the home page.
VISITS = (
    {"From a home page that has settled, to a level 4 daily": ["[data-daily]"]},
    {
        "From a home page that has settled, to Centennial": ["[data-game=centennial]"],
        "From there to Left Right Center, by the home page": [HOME, "[data-game=lcr]"],
        "From there to that daily, by the home page": [HOME, "[data-daily]"],
    },
)
ROUND_TRIP = [
    step
    for door in ("[data-game=lcr]", "[data-daily]", "[href='lcr/dice/']", "[href='lcr/sheet/']")
    for step in (door, HOME)
]
# Whatever today is: this day's daily is the slowest of a year to deal.
TODAY = """Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : [2027, 0, 8, 12])); }
};"""
# Each press is timed to the end of the frame in which Python has drawn the next page.
PRESS = """async (links) => {
  const began = performance.now();
  for (const link of links) {
    const drawn = new Promise((done) => {
      const { arrive } = threeDice;
      threeDice.arrive = (how) => { threeDice.arrive = arrive; arrive(how); afterFrame(done); };
    });
    document.querySelector(link).click();
    await drawn;
  }
  return performance.now() - began;
}"""


def measure(lab, rounds):
    seen = defaultdict(list)
    for _ in range(rounds):
        with Host(lab.site, like_pages=True) as host:
            profiles = {address: lab.profile() for address in ("stock/", "lcr/")}
            for address, profile in profiles.items():
                with lab.browser(profile) as browser:
                    play_and_store(visit(browser, host.url + address)[0], address)
            host.faults["*"] = "down"
            with lab.browser(profiles["stock/"]) as browser:
                seen["stock"].append(visit(browser, f"{host.url}stock/")[1]["ready"])
            for ways in VISITS:
                with lab.browser(profiles["lcr/"]) as browser:
                    page = _settled_home(browser, host)
                    for way, links in ways.items():
                        time.sleep(0.5)
                        seen[way].append(page.evaluate(PRESS, links))
                        assert page.locator(":is(#roll, #hint):not([aria-disabled])").count()
    print_table(
        f"A change of page until Roll works, in ms, and as a ratio to stock (target {TARGET}×)",
        ["Change", "Stock’s start", "Three Dice"],
        [
            [way, spread(seen["stock"]), against(seen[way], seen["stock"], TARGET, 0, 3)]
            for ways in VISITS
            for way in ways
        ],
    )
    with Host(lab.site) as host, lab.browser() as browser:
        page, rows = _settled_home(browser, host), []
        for done in range(40, 241, 40):
            page.evaluate(PRESS, ROUND_TRIP * (40 // len(ROUND_TRIP)))
            if done in (40, 120, 240):
                rows.append({"Changes": done, **memory_of(page)})
        print_table("Page after page", rows[0], [row.values() for row in rows])


def _settled_home(browser, host):
    page = browser.new_page()
    page.add_init_script(TODAY)
    page.goto(host.url)
    page.wait_for_selector("html[data-snapshot][data-offline=ready]")
    time.sleep(1)
    return page
