"""Whether a long game, or a long evening, costs more than a short one."""

import time
from statistics import mean

from benchmarks.lab import against, memory_of, metrics_of, print_table, spread, visit
from support.host import Host
from threedice import start

LONG = "lcr/?players=10&chips=10&wild=1&seed=318"
WINDOW = 80
# Auto-roll with no pauses: the flow's timer is caught and fired by hand. Each turn is timed with
# its saving, its drawing in the air and at rest, and its layout.
AUTO_ROLL = """async ([turns, anew]) => {
  if (!window.caught) {
    const later = window.setTimeout;
    window.caught = [];
    window.setTimeout = (call, wait, ...rest) =>
      rest[0] === "Tick" ? void (caught = rest) : later(call, wait, ...rest);
  }
  const table = () => document.querySelector("[data-testid=table]");
  const begin = (how) => { threeDice.send(how); threeDice.send("AutoRoll"); };
  const costs = [];
  begin("SameDiceAgain");
  while (costs.length < turns) {
    if (table().dataset.winner) begin(anew);
    const started = performance.now();
    threeDice.send(...caught);
    threeDice.send("Hurry");
    table().offsetHeight;
    costs.push(performance.now() - started);
    if (costs.length % 5 === 0) await new Promise(afterFrame);
  }
  threeDice.send("AutoRoll");
  return costs;
}"""


def measure(lab, rounds):
    with Host(lab.site) as host, lab.browser() as browser:
        page, _ = visit(browser, host.url + LONG)
        page.wait_for_selector("html[data-snapshot]")
        early, late = _turn_costs(page, rounds)
        page.close()
        fresh, resumed = [], []
        for n in range(2 * rounds):
            for times, address in ((fresh, f"{LONG}-{n}"), (resumed, LONG)):
                page, seen = visit(browser, host.url + address)
                times.append(seen["ready"])
                turns = int(page.get_attribute("[data-testid=table]", "data-turns"))
                assert (turns >= 1000) == (address == LONG)
                page.close()
        print_table(
            "A long game, in ms (target 1.2×)",
            ["Measure", "Short", "Long"],
            [
                ["A roll at turn 10 and at 1,000", spread(early, 1), against(late, early, 1.2, 1)],
                [
                    "Opening a new game and one of 1,000",
                    spread(fresh),
                    against(resumed, fresh, 1.2),
                ],
            ],
        )
        _memory(visit(browser, host.url + LONG)[0])
        _waiting(visit(browser, f"{host.url}lcr/?players=6&seed=123")[0])


def _turn_costs(page, rounds):
    """Late in a game most turns are skips, which are cheap, so only rolls are compared."""
    turns = start("lcr", 318, players=10, chips=10, wild=1).finish().all_turns()
    rolls = [[n for n in range(at, at + WINDOW) if turns[n].faces] for at in (10, 1000)]
    page.evaluate(AUTO_ROLL, [300, "SameDiceAgain"])  # so that turn 10 does not pay for warming up
    runs = [page.evaluate(AUTO_ROLL, [1000 + WINDOW, "SameDiceAgain"]) for _ in range(rounds)]
    return ([mean(costs[n] for n in window) for costs in runs] for window in rolls)


def _memory(page):
    rows, played = [], 0
    for turns in (2000, 4000, 4000):
        page.evaluate(AUTO_ROLL, [turns, "NewGame"])
        page.evaluate("threeDice.send('PlayTypedSeed', '318')")  # the same table for each count
        page.evaluate(AUTO_ROLL, [50, "NewGame"])
        played += turns
        rows.append({"Turns": f"{played:,}", **memory_of(page)})
    print_table("Auto-roll, game after game", rows[0], [row.values() for row in rows])
    page.close()


def _waiting(page):
    page.evaluate('threeDice.send("Prefer", "odds", "1")')
    page.wait_for_selector("#odds-note[aria-busy=false]")
    time.sleep(2)
    client = page.context.new_cdp_session(page)
    client.send("Performance.enable")
    before = metrics_of(client)
    time.sleep(5)
    after = metrics_of(client)
    script = (after["ScriptDuration"] - before["ScriptDuration"]) * 1000
    print_table(
        "Five seconds of waiting for a person, odds settled",
        ["Script, ms", "Style passes", "Layouts"],
        [
            [
                f"{script:.1f}",
                *(int(after[n] - before[n]) for n in ("RecalcStyleCount", "LayoutCount")),
            ]
        ],
    )
