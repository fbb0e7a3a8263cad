"""An upgrade of Pyodide or PyScript that a patch misses stops the build."""

import json
import shutil
import subprocess

import pytest

from builder.bundles import Bundler, add_runtime
from builder.output import Output
from builder.paths import DIST, NODE_MODULES, PYODIDE, SITE
from runtime import emscripten
from runtime.emscripten import trimmed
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
        return f'{name}=Module["{name}"]=' in trimmed(script, loader)

    assert kept("_PyErr_Occurred") and not kept("_ZSTD_freeDStream")
    assert kept("_ZSTD_freeDStream", 'ccall("ZSTD_freeDStream")')
    for was in ("isInternalSym(symName)", ",wasmTable,wasmMemory;"):
        with pytest.raises(PatchError, match="site/runtime needs mending"):
            trimmed(script.replace(was, ""), "")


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
    monkeypatch.setitem(emscripten._PATCHES, "if(isIOS){return 0}", "")
    with pytest.raises(PatchError, match="has lost Pyodide's guard for iOS"):
        add_runtime(Output(), Bundler(), {}, {})
