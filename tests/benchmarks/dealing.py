"""What dealing the slowest of a year's dailies adds to a return visit on a slow processor."""

from collections import defaultdict
from datetime import timedelta

from benchmarks.lab import against, print_table, spread, visit
from benchmarks.start import play_and_store
from support.host import Host
from threedice import daily
from threedice.dailies import FIRST_PUZZLE
from threedice.dice import dice_from, key_of

TARGET, SLOWDOWN = 0.25, 4
TABLE = "centennial/?seed=123"
DEAL = """async (call) => {
  const python = await (await import(document.querySelector("[type=module]").src)).loadPyodide();
  python.runPython("import threedice");
  const began = performance.now();
  python.runPython(call);
  return performance.now() - began;
}"""


def deals_passed_over(puzzle):
    faces, key, deals = sum(puzzle.throws, ()), key_of(puzzle.seed), 0
    while dice_from(key, deals * len(faces), len(faces)) != faces:
        deals += 1
    return deals


def measure(lab, rounds):
    year = (daily(FIRST_PUZZLE + timedelta(n)) for n in range(366))
    slowest = max(year, key=lambda puzzle: deals_passed_over(puzzle) * len(puzzle.throws))
    address = f"centennial/puzzle/?level={slowest.level}&seed={slowest.seed}"
    seen = defaultdict(list)
    for _ in range(rounds):
        with Host(lab.site, like_pages=True) as host:
            with lab.browser(profile := lab.profile()) as browser:
                play_and_store(visit(browser, host.url + TABLE)[0], TABLE)
            host.faults["*"] = "down"
            with lab.browser(profile) as browser:
                page, figures = visit(browser, host.url + TABLE, SLOWDOWN)
                seen["table"].append(figures["ready"])
                seen["deal"].append(page.evaluate(DEAL, f"threedice.daily('{slowest.seed}').route"))
            with lab.browser(profile) as browser:
                seen["puzzle"].append(visit(browser, host.url + address, SLOWDOWN)[1]["ready"])
    table = seen["table"]
    print_table(
        f"The daily of {slowest.seed}, which passes over {deals_passed_over(slowest)} deals, "
        f"{SLOWDOWN}× slower, in ms (target {TARGET}× for the dealing)",
        ["Return to a table", "Dealing alone", "Return to that daily"],
        [[spread(table), against(seen["deal"], table, TARGET), against(seen["puzzle"], table, 0)]],
    )
