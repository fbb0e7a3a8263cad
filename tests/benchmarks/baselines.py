"""The built site, with two one-button pages beside it: stock PyScript, and plain JavaScript."""

import shutil

from builder.paths import DIST, NODE_MODULES, PYODIDE

PAGE = """<!doctype html>
<html lang="en" data-app="loading">
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Baseline</title><link rel="icon" href="data:,">
{head}
<main><p data-testid="table" data-turns="0">0</p><button id="roll">Roll</button></main>
{script}
"""
STOCK_HEAD = """<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>"""
STOCK = """<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
from pyscript import document, when

@when("click", "#roll")
def roll(event):
    table = document.querySelector("p")
    table.dataset.turns = table.textContent = str(int(table.textContent) + 1)

document.documentElement.dataset.app = "ready"
</script>"""
PLAIN = """<script>
const table = document.querySelector("p");
roll.onclick = () => { table.dataset.turns = ++table.textContent; };
document.documentElement.dataset.app = "ready";
</script>"""
# So that a baseline can make an offline return visit too: it keeps whatever it has fetched.
WORKER = """addEventListener("fetch", (event) => event.respondWith((async () => {
  const cache = await caches.open("baseline");
  const kept = await cache.match(event.request);
  if (kept) return kept;
  const fetched = await fetch(event.request);
  await cache.put(event.request, fetched.clone());
  return fetched;
})()));"""


def build_site(folder):
    shutil.copytree(DIST, folder)
    shutil.copytree(NODE_MODULES / "@pyscript" / "core" / "dist", folder / "stock" / "pyscript")
    shutil.copytree(PYODIDE, folder / "stock" / "pyodide")
    (folder / "plain").mkdir()
    for name, head, script in (("stock", STOCK_HEAD, STOCK), ("plain", "", PLAIN)):
        (folder / name / "index.html").write_text(PAGE.format(head=head, script=script))
        (folder / name / "sw.js").write_text(WORKER)
    return folder
