"""How soon a tap is answered, at the fullest table, with the odds being estimated meanwhile."""

import time
from collections import defaultdict
from random import Random
from statistics import quantiles

from benchmarks.lab import against, print_table, slow_down, spread, visit
from support.host import Host

TAPS = 40
GAMES = {
    "lcr, 10 seats": "lcr/?players=10&mode=device&chips=10&seed=123",
    "centennial, 8 seats": "centennial/?players=8&mode=device&strict=1&seed=123",
}
# From the moment of the input itself, so any wait for the page's thread is counted.
LISTEN = """() => {
  window.waits = { press: [], result: [] };
  const time = (name) => ({ timeStamp }) => afterFrame((now) => waits[name].push(now - timeStamp));
  addEventListener("pointerdown", time("press"));
  addEventListener("click", time("result"));
}"""
# Where a roll's time goes: each part's mean, as the dice are thrown and as the table comes to rest.
PROFILE = """async (rolls) => {
  const sums = [0, 0, 0, 0, 0, 0];
  const frame = () => new Promise((done) => {
    requestAnimationFrame(() => { frame.began = performance.now(); });
    afterFrame((now) => done(now - frame.began));
  });
  threeDice.send("SameDiceAgain");
  for (let step = 0; step < 2 * rolls; step++) {
    await frame();
    const began = performance.now();
    threeDice.send(step % 2 ? "Hurry" : "Roll");
    const sent = performance.now();
    document.body.offsetHeight;
    [sent - began, performance.now() - sent, await frame()].forEach((ms, i) => {
      sums[step % 2 * 3 + i] += ms;
    });
  }
  return sums.map((sum) => sum / rolls);
}"""
PARTS = [
    f"{stage}: {part}"
    for stage in ("Thrown", "At rest")
    for part in ("Python, saving and patching", "style and layout", "painting")
]
KINDS = {"press": "Finger down, to the pressed button", "result": "Finger up, to the new table"}
TARGETS = {"press": 3, "result": 6}


def measure(lab, rounds):
    seen = defaultdict(list)
    with Host(lab.site) as host:
        for _ in range(rounds):
            for address in ("plain/", *GAMES.values()):
                with lab.browser() as browser:
                    page, _ = visit(browser, host.url + address)
                    for kind, waits in _tap(page).items():
                        seen[address, kind].append(quantiles(waits, n=20, method="inclusive")[-1])
                    if address != "plain/":
                        for part, cost in zip(PARTS, page.evaluate(PROFILE, TAPS), strict=True):
                            seen[address, part].append(cost)
    print_table(
        f"Tap to frame at 4× slowdown, odds on: 95th percentile of {TAPS} taps, in ms"
        " (targets 3× and 6×)",
        ["From", "Plain", *GAMES],
        [
            [label, spread(plain := seen["plain/", kind])]
            + [against(seen[address, kind], plain, TARGETS[kind]) for address in GAMES.values()]
            for kind, label in KINDS.items()
        ],
    )
    print_table(
        "Where a roll's time goes at 4× slowdown, in ms",
        ["Part", *GAMES],
        [[part, *(spread(seen[address, part]) for address in GAMES.values())] for part in PARTS],
    )


def _tap(page):
    if page.get_by_test_id("menu").count():
        page.wait_for_selector("html[data-snapshot]")
        page.evaluate('threeDice.send("Prefer", "odds", "1")')
    box, random = page.locator("#roll").bounding_box(), Random(0)
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.evaluate(LISTEN)
    slow_down(page, 4)
    for _ in range(TAPS):
        time.sleep(
            0.45 + random.random() * 0.3
        )  # quick, but no double tap; out of step with frames
        page.mouse.down()
        time.sleep(0.08)
        page.mouse.up()
    page.wait_for_function(f"() => waits.result.length === {TAPS}")
    assert page.get_attribute("[data-testid=table]", "data-turns") == str(TAPS)
    return page.evaluate("waits")
