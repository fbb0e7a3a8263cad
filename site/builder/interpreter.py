"""Pyodide's wasm and its script, without the code that only a compiled package could reach."""

import base64
import json
from pathlib import Path
from typing import NamedTuple

from builder.cache import cached
from builder.paths import PYODIDE, SITE
from builder.tools import node
from runtime import emscripten
from runtime.ios_guard import guarded

_HERE = Path(__file__).parent
_RECIPE = (
    Path(__file__),
    Path(emscripten.__file__),
    *sorted(_HERE.glob("node/cut-*.mjs")),
    SITE / "package-lock.json",
)


class Interpreter(NamedTuple):
    wasm: bytes
    script: str


def interpreter() -> Interpreter:
    cut = json.loads(cached("interpreter", _RECIPE, _cut))
    return Interpreter(base64.b64decode(cut["wasm"]), guarded("python.js", cut["script"]))


def _cut() -> bytes:
    script, loader = ((PYODIDE / f"pyodide.{end}").read_text("utf-8") for end in ("asm.mjs", "mjs"))
    script = emscripten.without_unused_exports(script, loader)
    wasm = {"wasm": str(PYODIDE / "pyodide.asm.wasm"), "names": [*emscripten.words_of(script)]}
    cut = json.loads(node("cut-wasm.mjs", wasm))
    script = emscripten.without_unused_imports(script, loader, cut["imports"])
    script = emscripten.compiled_on_arrival(node("cut-script.mjs", {"script": script}))
    return json.dumps({"wasm": cut["wasm"], "script": script}).encode()
