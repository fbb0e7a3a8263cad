"""What a computer's choice of dice costs: Second chance beside the classic game."""

from collections import defaultdict
from statistics import quantiles

from benchmarks.lab import against, print_table, slow_down, spread, visit
from support.host import Host

TURNS = 40
CLASSIC = "centennial/?players=8&seed=123"
SECOND_CHANCE = f"{CLASSIC}&reroll=1&skill=3"
# Every call into Python, also those that draw the next screen ahead.
LISTEN = """() => {
  const { send } = threeDice;
  window.waits = [];
  threeDice.send = (...message) => {
    const began = performance.now();
    send(...message);
    waits.push(performance.now() - began);
  };
}"""
HAS_PLAYED = "(turns) => document.querySelector('[data-testid=table]').dataset.turns >= turns"
MEASURES = {"95th percentile": lambda waits: quantiles(waits, n=20)[-1], "Longest": max}


def measure(lab, rounds):
    seen = defaultdict(list)
    with Host(lab.site) as host:
        for _ in range(rounds):
            for address in CLASSIC, SECOND_CHANCE:
                with lab.browser() as browser:
                    waits = _watch(visit(browser, host.url + address)[0])
                for name, of in MEASURES.items():
                    seen[address, name].append(of(waits))
    print_table(
        f"A step of {TURNS} turns that computers play, at 4× slowdown, in ms (target 1.2×)",
        ["Wait", "Classic", "Second chance"],
        [
            [
                name,
                spread(usual := seen[CLASSIC, name]),
                against(seen[SECOND_CHANCE, name], usual, 1.2),
            ]
            for name in MEASURES
        ],
    )


def _watch(page):
    page.wait_for_selector("html[data-snapshot]")
    page.evaluate('threeDice.send("AutoRoll")')
    page.evaluate(LISTEN)
    slow_down(page, 4)
    page.wait_for_function(HAS_PLAYED, arg=TURNS, polling=500, timeout=0)
    return page.evaluate("waits")
