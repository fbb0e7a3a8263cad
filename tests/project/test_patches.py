"""An upgrade of Pyodide or PyScript that a patch misses stops the build."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode

import pytest

from builder import interpreter
from builder.paths import DIST, ENGINE, NODE_MODULES, PYODIDE, SITE
from runtime.emscripten import without_unused_exports, without_unused_imports
from runtime.errors import PatchError
from runtime.ios_guard import guarded
from runtime.patches import check_stand_ins, stand_ins


@pytest.mark.parametrize(
    ("file", "was", "now", "said"),
    [
        ("@pyscript/core/src/config.js", '"./plugins.js"', '"../src/plugins.js"', "plugins.js"),
        ("@pyscript/core/src/hooks.js", '"./stdlib.js"', '"../src/stdlib.js"', "stdlib.js"),
        (
            "polyscript/esm/utils.js",
            "'@webreflection/idb-map/sync'",
            "'../../@webreflection/idb-map/sync.js'",
            "idb-map",
        ),
        ("pyodide/pyodide.mjs", "response:fetch(", "response:self.fetch(", "response:fetch("),
        ("pyodide/pyodide.mjs", "_loadSnapshot", "loadSnapshot", "_loadSnapshot"),
    ],
)
def test_a_script_that_has_changed(tmp_path, file, was, now, said):
    package = "pyodide" if file.startswith("pyodide") else "@pyscript/core"
    for name in ("pyodide", "@pyscript/core", "polyscript"):
        leave = shutil.ignore_patterns("dist", "*.wasm", "*.zip", "*.map", "docs")
        shutil.copytree(NODE_MODULES / name, tmp_path / "node_modules" / name, ignore=leave)
    for other in NODE_MODULES.iterdir():
        if not (link := tmp_path / "node_modules" / other.name).exists():
            link.symlink_to(other)
    changed = tmp_path / "node_modules" / file
    source = changed.read_text("utf-8")
    assert was in source
    changed.write_text(source.replace(was, now), "utf-8")
    job = {"source": f'export * from "{package}"', "format": "esm", "define": {}}
    done = subprocess.run(
        ["node", SITE / "builder" / "node" / "bundle.mjs"],
        input=json.dumps(job),
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 1
    assert done.stdout == ""
    assert said in done.stderr.partition("site/runtime needs mending: ")[2]


def test_emscriptens_script_keeps_the_names_that_are_used():
    script = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")

    def kept(name, loader=""):
        return f'{name}=Module["{name}"]=' in without_unused_exports(script, loader)

    assert kept("_PyErr_Occurred") and not kept("_ZSTD_freeDStream")
    assert kept("_ZSTD_freeDStream", 'ccall("ZSTD_freeDStream")')
    cut = without_unused_imports(script, "module._SDL_Init", ["fd_read"])
    assert "wasmImports={fd_read:_fd_read}" in cut and "_fd_read.sig=" in cut
    assert 'Module["_SDL_Init"]' in cut and 'Module["_SDL_Quit"]' not in cut
    for was in ("isInternalSym(symName)", ",wasmTable,wasmMemory;", "var wasmImports="):
        with pytest.raises(PatchError, match="site/runtime needs mending"):
            without_unused_imports(without_unused_exports(script.replace(was, ""), ""), "", [])


def test_the_cut_wasm_exports_all_that_the_cut_script_takes_from_it():
    wasm, script = interpreter.interpreter()
    exports = {"js": f"new WebAssembly.Module(Buffer.from('{b64encode(wasm).decode()}', 'base64'))"}
    listing = "console.log(WebAssembly.Module.exports({js}).map((each) => each.name).join(' '))"
    names = subprocess.check_output(
        ["node", "-"], input=listing.format(**exports), text=True
    ).split()
    taken = re.findall(r'=\w+\["[\w$]+"\]=\w+\["([\w$]+)"\]', script)
    assert 100 < len(taken) <= len(names) < 1000
    assert set(taken) <= set(names)


def test_the_snapshot_holds_all_that_a_start_imports_but_the_browser():
    def imported(path):
        nodes = ast.walk(ast.parse((SITE / path).read_text("utf-8")))
        return [each.module for each in nodes if isinstance(each, ast.ImportFrom)]

    wanted = {*imported("main.py"), *imported("app/shell/browser.py")}
    listing = "import sys, runtime.snapshot; print(*sys.modules)"
    env = {**os.environ, "PYTHONPATH": f"{ENGINE}{os.pathsep}{SITE}"}
    held = subprocess.check_output([sys.executable, "-c", listing], env=env, text=True).split()
    assert wanted.difference(held) == {"app.shell.browser", "pyodide.ffi", "pyscript"}


def test_a_module_that_has_moved_or_is_no_longer_imported():
    every = set(stand_ins())
    check_stand_ins(every, every)
    for original, loaded in ((every - {"pyodide/webloop.py"}, every), (every, {"pyodide/x.py"})):
        with pytest.raises(PatchError, match="site/runtime needs mending"):
            check_stand_ins(original, loaded)


@pytest.mark.parametrize("name", ["python-*.js", "app-*.js", "snapshot-worker-*.js"])
def test_a_script_that_has_lost_the_guard_for_ios(name):
    [path] = (DIST / "assets").glob(name)
    script = guarded(name, path.read_text("utf-8"))
    for lost in "/iPad|iPhone|iPod/", "&&navigator.maxTouchPoints>1)":
        with pytest.raises(PatchError, match="has lost Pyodide's guard for iOS"):
            guarded(name, script.replace(lost, ")"))


def test_the_build_checks_the_guard_after_its_own_trimming(monkeypatch):
    lost = {"wasm": "", "script": interpreter.interpreter().script.replace("return 0", "")}
    monkeypatch.setattr(interpreter, "cached", lambda *_: json.dumps(lost))
    with pytest.raises(PatchError, match="has lost Pyodide's guard for iOS"):
        interpreter.interpreter()
