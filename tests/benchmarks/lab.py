"""Browsers with profiles on disk, a stopwatch inside the page, and how results are printed."""

import tempfile
import time
from contextlib import contextmanager
from statistics import median

from builder.browsers import chromium_path, without_address_bar

BASELINES = ("stock/", "plain/")
# The table is on screen after the first frame in which it is there and not hidden.
STOPWATCH = """{
  const seen = (window.seen = { shift: 0 });
  const tell = () => seen.ready && seen.table && console.debug("timed");
  window.afterFrame = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(0);
  });
  new MutationObserver((_, observer) => {
    const { app, boot } = document.documentElement?.dataset ?? {};
    if (app === "ready") seen.ready ??= performance.now();
    if (!seen.parsed && boot !== "early" && document.querySelector("[data-testid=table]")) {
      seen.parsed = true;
      afterFrame((now) => { seen.table = now; tell(); });
    }
    if (seen.parsed && seen.ready) { observer.disconnect(); tell(); }
  }).observe(document, { subtree: true, childList: true, attributes: true });
  new PerformanceObserver((list) => { for (const e of list.getEntries()) seen.shift += e.value; })
    .observe({ type: "layout-shift", buffered: true });
}"""
PYTHON = """async () => {
  const python = await (await import(document.querySelector("[type=module]").src)).loadPyodide();
  const objects = python.runPython("import gc; gc.collect(); len(gc.get_objects())");
  return [python._module.HEAPU8.length, objects, python._module._hiwire_num_refs()];
}"""


class Lab:
    def __init__(self, playwright, site, folder):
        self.playwright, self.site, self.folder = playwright, site, folder

    def profile(self):
        return tempfile.mkdtemp(dir=self.folder)

    @contextmanager
    def browser(self, profile=None):
        with self.playwright.chromium.launch_persistent_context(
            profile or self.profile(),
            executable_path=chromium_path(self.playwright),
            args=[without_address_bar(self.playwright)],
            viewport={"width": 390, "height": 844},
        ) as context:
            context.set_default_timeout(180_000)
            context.add_init_script(STOPWATCH)
            yield context


def visit(browser, url, slowdown=1):
    """Returns the page, ready, and what its stopwatch saw."""
    page = browser.new_page()
    time.sleep(0.7)  # the browser's own start would be counted against whatever comes first
    slow_down(page, slowdown)
    # To ask the page, Playwright would run a large script of its own in the middle of the start.
    with page.expect_console_message(lambda message: message.text == "timed"):
        page.goto(url, wait_until="commit")
    return page, page.evaluate("new Promise((done) => afterFrame(() => done(seen)))")


def slow_down(page, rate):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def metrics_of(client):
    return {
        each["name"]: each["value"] for each in client.send("Performance.getMetrics")["metrics"]
    }


def memory_of(page):
    time.sleep(3)
    heap, objects, proxies = page.evaluate(PYTHON)
    client = page.context.new_cdp_session(page)
    client.send("Performance.enable")
    for _ in range(2):  # the first frees scripts, and the second what they held
        client.send("HeapProfiler.collectGarbage")
    metrics = metrics_of(client)
    return {
        "DOM nodes": f"{metrics['Nodes']:,.0f}",
        "Listeners": f"{metrics['JSEventListeners']:,.0f}",
        "Proxies": proxies,
        "Python objects": f"{objects:,}",
        "Script heap, MB": f"{metrics['JSHeapUsedSize'] / 1e6:.1f}",
        "wasm heap, MB": f"{heap / 1e6:.1f}",
    }


def spread(values, digits=0):
    low, middle, high = min(values), median(values), max(values)
    return f"{middle:,.{digits}f} ({low:,.{digits}f}–{high:,.{digits}f})"


def against(values, baseline, target, digits=0, ratio_digits=2):
    ratio = median(values) / median(baseline)
    missed = " NOT MET" if target and ratio > target else ""
    return f"{spread(values, digits)} = {ratio:.{ratio_digits}f}×{missed}"


def print_table(title, heads, rows):
    print(f"\n{title}\n")
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
