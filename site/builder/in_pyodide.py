"""Runs in Pyodide under Node, for compiled_python.py. Each function takes JSON and gives JSON."""

import binascii
import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, find_spec
from typing import Any

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc that never looks for its source
_OURS = "threedice/", "app/", "games/"


def modules_loaded(wanted: str) -> str:
    """The library's files that are in use once Pyodide has started and these are imported."""
    for name in json.loads(wanted):
        if find_spec(name.partition(".")[0]):  # the rest are JavaScript's, given by the page
            import_module(name)
    # By origin, not `__file__`: a module frozen into the wasm has a file that it never reads.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = {spec.origin for spec in specs if spec and spec.origin}
    return json.dumps({file.partition(".zip/")[2]: "" for file in sorted(files) if ".zip/" in file})


def compiled(sources: str) -> str:
    result = {}
    for name, source in json.loads(sources).items():
        tree = _without_types(name, source)
        code = compile(_without_columns(tree), name, "exec", dont_inherit=True, optimize=2)
        data = MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
        result[name] = binascii.b2a_base64(data, newline=False).decode()
    return json.dumps(result)


def _without_columns(tree: Any) -> Any:
    """A traceback needs its lines, but has no source in the page to point into."""
    import ast

    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=-1, end_col_offset=-1)
    return tree


def _without_types(name: str, source: str) -> Any:
    """Types compile to code that nothing in the page needs. Of our fields, only the names count."""
    import ast  # not at the top, or `modules_loaded` would count it

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and name.startswith(_OURS):
            node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node)
    return tree
