"""Whether years of results make a tap or a visit cost more than on a new device."""

from statistics import mean

from benchmarks.lab import against, print_table, spread, visit
from support.host import Host
from support.years import after_years

# Each returns the cost of its taps, with their saving, drawing and layout. Timers are held back.
HOLD = """const later = window.setTimeout;
  let tick;
  window.setTimeout = (call, wait, ...rest) =>
    rest[0] === "Tick" ? void (tick = wait === null ? null : rest) : later(call, wait, ...rest);
  const table = () => document.querySelector("[data-testid=table]");
  const timed = (...message) => {
    const started = performance.now();
    threeDice.send(...message);
    table().offsetHeight;
    return performance.now() - started;
  };
  const rest = () => {
    for (let due; (due = tick); threeDice.send(...due)) tick = null;
  };"""
GAMES = f"""(round) => {{ {HOLD}
  const first = [], between = [], last = [];
  for (let game = 0; game < 6; game++) {{
    threeDice.send("PlayTypedSeed", `${{round}}-${{game}}`);
    first.push(timed("Roll"));
    while (!table().dataset.winner) {{
      threeDice.send("Hurry");
      const due = tick ?? ["Roll"];
      tick = null;
      const cost = timed(...due);
      (table().dataset.winner ? last : between).push(cost);
    }}
  }}
  return [first, between, last];
}}"""
CLIMB = f"""() => {{ {HOLD}
  const rolls = [];
  for (let climb = 0; climb < 20; climb++) {{
    threeDice.send("ClimbHill", 1);
    threeDice.send("PlayPlainSeed", `climb-${{Math.random()}}`);
    rolls.push(timed("Roll"));
    rest();
  }}
  return [rolls];
}}"""
ROWS = (
    "Opening a table",
    "The first roll of a game",
    "A roll in mid-game",
    "The winning roll",
    "Opening Learn to add",
    "A roll on a hill",
)


def measure(lab, rounds):
    stored = after_years()
    new, old = ([[] for _ in ROWS] for _ in range(2))
    with Host(lab.site) as host, lab.browser() as browser:
        first, _ = visit(browser, f"{host.url}centennial/")
        first.wait_for_selector("html[data-snapshot]")
        first.goto(f"{host.url}notices/")
        for n in range(rounds):
            for times, items in (new, {}), (old, stored):
                first.evaluate(
                    """(items) => {
                      for (const key of Object.keys(localStorage))
                        if (key !== "threedice:snapshot") localStorage.removeItem(key);
                      Object.assign(localStorage, items);
                    }""",
                    dict(items),
                )
                costs = []
                for address, taps in ("centennial/?seed=new", GAMES), ("centennial/learn/", CLIMB):
                    page, seen = visit(browser, host.url + address)
                    costs += seen["ready"], *map(mean, page.evaluate(taps, n))
                    page.close()
                for row, cost in zip(times, costs, strict=True):
                    row.append(cost)
    size = sum(len(key) + len(text) for key, text in stored.items()) / 1e6
    print_table(
        f"After 30,000 games and 5,000 climbs, in ms; storage holds {size:.2f} MB",
        ["Measure", "New device", "After years"],
        [
            [row, spread(a, 1), against(b, a, 0, 1)]
            for row, a, b in zip(ROWS, new, old, strict=True)
        ],
    )
