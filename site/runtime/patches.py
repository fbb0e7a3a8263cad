"""The changes to Pyodide's and PyScript's Python. The build makes them, and checks them."""

import json
from collections.abc import Collection
from pathlib import Path

from builder.paths import NODE_MODULES
from builder.tools import BuildError

_STAND_INS = {
    "asyncio/__init__.py": "asyncio.py",
    "pyodide/webloop.py": "webloop.py",
    "pyodide/_package_loader.py": "package_loader.py",
}


def stand_ins() -> dict[str, str]:
    """Each one's source, by the path in Pyodide's library that it takes."""
    folder = Path(__file__).parent / "stand_ins"
    return {path: (folder / file).read_text("utf-8") for path, file in _STAND_INS.items()}


def check_stand_ins(original: Collection[str], loaded: Collection[str]) -> None:
    """Each has to replace a module of the library, and be imported in its place."""
    for path in _STAND_INS:
        if path not in original or path not in loaded:
            raise BuildError(f"site/runtime needs mending: Pyodide's start does not import {path}")


def pyscript_sources() -> dict[str, str]:
    """PyScript's Python package, taken out of the script that would write it to disk."""
    script = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    package = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source for name, source in package.items()}
