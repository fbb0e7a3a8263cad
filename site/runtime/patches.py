"""The changes to Pyodide's and PyScript's Python. The build makes them, and checks them."""

import json
from collections.abc import Collection
from pathlib import Path

from runtime.errors import PatchError

_STAND_INS = {
    "ast.py": "ast.py",
    "asyncio/__init__.py": "asyncio.py",
    "html/entities.py": "entities.py",
    "inspect.py": "inspect.py",
    "traceback.py": "traceback.py",
    "_pyodide/_base.py": "run_code.py",
    "_pyodide/docstring.py": "docstring.py",
    "_pyodide/jsbind.py": "jsbind.py",
    "pyodide/code.py": "run_code.py",
    "pyodide/webloop.py": "webloop.py",
    "pyodide/_package_loader.py": "package_loader.py",
}
_FOLDER = Path(__file__).parent / "stand_ins"
_OF_PYSCRIPT = ("context.py", "ffi.py", "util.py")


def stand_ins() -> dict[str, str]:
    """Each one's source, by the path in Pyodide's library that it takes."""
    return {path: (_FOLDER / file).read_text("utf-8") for path, file in _STAND_INS.items()}


def check_stand_ins(original: Collection[str], loaded: Collection[str]) -> None:
    """Each has to replace a module of the library, and be imported in its place."""
    for path in _STAND_INS:
        if path not in original or path not in loaded:
            raise PatchError(f"Pyodide's start does not import {path}")


def pyscript_sources(node_modules: Path) -> dict[str, str]:
    """What we use of PyScript's Python, taken out of the script that would write it to disk."""
    script = (node_modules / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    package = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    if missing := set(_OF_PYSCRIPT).difference(package):
        raise PatchError(f"PyScript has no {', '.join(missing)}")
    first = {"pyscript/__init__.py": (_FOLDER / "pyscript.py").read_text("utf-8")}
    return first | {f"pyscript/{name}": package[name] for name in _OF_PYSCRIPT}
