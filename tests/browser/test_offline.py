import json
import re
import subprocess
import sys
import threading
from collections import Counter

from playwright.sync_api import expect

from builder.paths import DIST
from support.checkout import copy_checkout
from support.fixtures import PATIENCE
from support.phone import table_of
from threedice import start
from threedice.cli.server import LOOPBACK, listen

SPOIL_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("snapshot")));
  const [key] = await cache.keys();
  const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  await cache.put(key, new Response(bytes.fill(7, 1_000_000)));
}"""
COLLECTS_GARBAGE = """async () => {
  const app = await import(document.querySelector("script[type=module]").src);
  return (await app.loadPyodide()).runPython("import gc; gc.isenabled()");
}"""
BIG = re.compile(r"/(?!odds-)[^/]*\.bin")
CRASH = """() => {
  const kept = JSON.parse(localStorage["threedice:snapshot"]);
  localStorage["threedice:snapshot"] = JSON.stringify({ ...kept, trying: true });
}"""
STALLING_WORKER = """if (!localStorage.works) window.Worker = class extends EventTarget {
  marked = document.documentElement.toggleAttribute("data-stalled", true);
};
addEventListener("pagehide", (event) => window.crashes && event.stopImmediatePropagation(), true);
"""


def test_one_visit_stores_every_page_and_downloads_the_runtime_once(new_phone, host):
    host.caching = "no-store"
    phone = new_phone(offline=True)
    page = phone.open("lcr/").has("[data-snapshot=ready]").page
    expect(page.get_by_text("✓ Plays with no internet")).to_be_visible()
    assert page.evaluate(COLLECTS_GARBAGE)
    big = Counter(name for name, _ in host.sent if BIG.search(name))
    assert list(big.values()) == [1] * 4  # the wasm, the library, the app and their decoder
    client = page.context.new_cdp_session(page)
    problems = client.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [p for p in problems if p["errorId"] != "in-incognito"] == []
    phone.go_offline()
    for path in sorted(DIST.rglob("index.html")):
        phone.open(path.relative_to(DIST).as_posix()).has("[data-offline=ready]")
        expect(page.locator("h1")).to_be_visible()
    phone.open("lcr?players=5&seed=never+seen")
    assert phone.root("start") == "snapshot"
    assert page.evaluate(COLLECTS_GARBAGE)
    phone.switch("Show the odds")
    expect(page.locator("#odds-note")).to_have_text("Exact odds.")
    expect(phone.press("Share").press("QR code").page.locator(".qr")).to_be_visible()
    assert phone.press("Close").finish().table == table_of(
        start("lcr", "never seen", players=5).finish()
    )
    seeds = {phone.reload().send("NewGame").table["seed"] for _ in range(2)}
    assert len(seeds) == 2  # a snapshot must not freeze the random source


def test_a_page_with_no_python_stores_it_unpacked_once_it_comes_undamaged(new_phone, host):
    host.caching, host.faults["*/stdlib-*"] = "no-store", lambda data: data[:-9] + data[-8:]
    phone = new_phone(offline=True).open("lcr/guide/").has("[data-offline=failed]")
    host.faults.clear()
    phone.reload(until=None).has("[data-offline=ready]").go_offline()
    phone.page.add_init_script("window.DecompressionStream = () => {}")
    assert phone.open("lcr/?seed=123").play(1).table["turns"] == 4


def test_a_bad_snapshot_falls_back_to_a_normal_start(new_phone):
    phone = new_phone(offline=True, errors=True)
    table = phone.open("lcr/?seed=123").play(1).has("[data-snapshot=ready]").table
    for spoil, then in ((SPOIL_SNAPSHOT, "ready"), (CRASH, "none")):
        phone.page.evaluate(spoil)
        phone.reload().has(f"[data-app=ready][data-snapshot={then}]")
        assert phone.root("start") is None
        assert phone.table == table


def until(page, condition):
    """Playwright's own waiting does not wait for a promise's answer."""
    page.evaluate(f"""async () => {{
      const end = Date.now() + {PATIENCE};
      while (!({condition})) if (Date.now() > end) throw new Error("it never happened");
    }}""")


def strikes(phone):
    return json.loads(phone.stored()["threedice:snapshot"])["strikes"]


def test_only_a_crash_counts_against_the_snapshot(new_phone):
    phone = new_phone(STALLING_WORKER, offline=True).open("lcr/").has("[data-stalled]")
    assert json.loads(phone.stored()["threedice:snapshot"])["trying"] is True
    other = phone.another_tab().open("lcr/").has("[data-snapshot=none]")
    assert strikes(phone.reload().has("[data-stalled]")) == 0
    phone.page.evaluate("window.crashes = true")
    phone.page.close()
    until(other.page, "!(await navigator.locks.query()).held.length")
    other.page.evaluate("localStorage.works = 1")
    assert strikes(other.reload().has("[data-snapshot=ready]")) == 1
    assert other.reload().root("start") == "snapshot"
    assert strikes(other) == 0


def test_an_ipad_makes_no_snapshot(new_phone):
    ipad = """for (const [name, value] of [["platform", "MacIntel"], ["maxTouchPoints", 5]])
      Object.defineProperty(navigator, name, { value });"""
    phone = new_phone(ipad + STALLING_WORKER, offline=True).open("lcr/")
    assert phone.has(":is([data-snapshot], [data-stalled])").root("snapshot") == "none"


def test_our_own_server_leaves_its_port_to_other_programs(new_phone):
    """Its service worker answers only for its own folder."""
    phone = new_phone(offline=True)
    page = phone.page
    scopes = "async () => (await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)"
    with listen(DIST, LOOPBACK, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        root = f"http://{LOOPBACK}:{server.server_port}/"
        page.goto(f"{root}?seed=1")
        phone.has("[data-offline=ready]")
        server.shutdown()
    assert page.url == f"{root}three-dice/?seed=1"
    assert page.evaluate(scopes) == [f"{root}three-dice/"]


def test_an_update_under_long_caching(new_phone, host, tmp_path):
    checkout = copy_checkout(tmp_path / "b")
    view = checkout / "site" / "app" / "game" / "view.py"
    view.write_text(view.read_text("utf-8").replace('"Same dice again"', '"Build B"'), "utf-8")
    script = "from builder.assemble import build; from builder.paths import DIST; build(DIST)"
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path[:0] = ['engine', 'site']; {script}"],
        cwd=checkout,
        check=True,
    )
    phone = new_phone(offline=True)
    page, beside = phone.page, phone.page.locator("#seed button")
    table = phone.open("lcr/?seed=123").play(1).has("[data-snapshot=ready]").table
    page.evaluate("caches.open('another-app')")
    build_a = phone.root("build")

    host.site, host.faults["*/app-*.bin"] = checkout / "dist" / "site", "cut"
    state = page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener("statechange", done));
      return installing.state;
    }""")
    assert state == "redundant"
    host.faults = {"*": "down"}
    assert phone.reload().root("build") == build_a
    assert phone.table == table

    host.faults, host.sent = {}, []
    phone.reload().page.evaluate("window.sameVisit = true")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    expect(phone.press("Share").press("QR code").page.locator(".qr")).to_be_visible()
    table = phone.press("Close").play(1).table
    assert page.evaluate("window.sameVisit")
    assert beside.inner_text() == "Same dice again"
    assert [name[:10] for name, _ in host.sent if BIG.search(name)] == ["assets/app"]
    assert not [name for name, _ in host.sent if "python-" in name]

    phone.go_offline()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('quota') } }")
    phone.play(1).go_home().has("[data-unsaved]").enter("lcr")  # a new start would lose that roll
    assert page.evaluate("window.sameVisit")
    table = phone.table
    page.evaluate("() => { Storage.prototype.setItem = function (k, v) { this[k] = v } }")
    phone.go_home().has(f":not([data-build='{build_a}'])")
    assert phone.enter("lcr").table == table
    assert beside.inner_text() == "Build B"
    assert page.evaluate("caches.has('another-app')")

    phone.go_home()
    host.site, host.faults = DIST, {}
    page.context.set_offline(False)
    phone.has(f"[data-build='{build_a}']")  # at the home page already, it need not wait
