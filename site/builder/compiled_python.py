"""The page's Python, compiled: a zip of the standard library that we use, and the app."""

import ast
import base64
import io
import json
import marshal
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from builder.cache import cached
from builder.paths import ENGINE, NODE_MODULES, PYODIDE, ROOT, SITE
from builder.tools import node
from runtime.patches import check_stand_ins, pyscript_sources, stand_ins

Sources = dict[str, str]  # by path in the zip

_HERE = Path(__file__).parent
_INSIDE = _HERE / "in_pyodide.py"
_RECIPE = (Path(__file__), _INSIDE, _HERE / "node" / "pyodide.mjs", SITE / "package-lock.json")
_PACKAGES = (ENGINE / "threedice", SITE / "app", SITE / "games")
_NOT_IN_THE_PAGE = ("threedice/cli/*", "threedice/__main__.py", "games/*/guide.py")
# What no import statement of ours names: codecs, and imports inside the library's own functions.
_CODECS = ("encodings.ascii", "encodings.latin_1", "encodings.utf_16")
_UNSEEN = (*_CODECS, "annotationlib", "heapq", "warnings")
_PYC_HEADER = 16  # bytes
_ONLY_FOR_MYPY = {"dataclasses"}


def app_sources() -> Sources:
    sources = {"segno/__init__.py": ""}  # only its encoder: the rest writes image files
    for name in ("encoder.py", "consts.py"):
        sources[f"segno/{name}"] = files("segno").joinpath(name).read_text("utf-8")
    paths = {p: folder.parent for folder in _PACKAGES for p in folder.rglob("*.py")}
    paths |= {SITE / "runtime" / name: SITE for name in ("__init__.py", "snapshot.py")}
    for path, root in sorted(paths.items()):
        if not any(map(path.match, _NOT_IN_THE_PAGE)):
            sources[path.relative_to(root).as_posix()] = path.read_text("utf-8")
    return sources


def is_in_the_page(file: str) -> bool:
    path = ROOT / file
    is_ours = path.suffix == ".py" and any(map(path.is_relative_to, _PACKAGES))
    return is_ours and not any(map(path.match, _NOT_IN_THE_PAGE))


def app_modules(app: Sources) -> bytes:
    """For the importer in runtime/sitecustomize.py."""

    def make() -> bytes:
        codes = {path: pyc[_PYC_HEADER:] for path, pyc in _compiled(app).items()}
        return marshal.dumps(codes, 2)  # a version that every Python writes alike

    return cached("app", (*_RECIPE, json.dumps(app)), make)


def stdlib_zip(app: Sources) -> bytes:
    """It changes only when the app imports a new module, so an update seldom downloads it."""
    first = {"sitecustomize.py": (SITE / "runtime" / "sitecustomize.py").read_text("utf-8")}
    added, replacements = first | pyscript_sources(NODE_MODULES), stand_ins()
    wanted = sorted(_imported({**app, **added}).union(_UNSEEN) - _ONLY_FOR_MYPY)

    def make() -> bytes:
        original = _whole_library()
        library = original | replacements
        used = _in_pyodide("modules_loaded", wanted, library)
        check_stand_ins(original, used)
        compiled = _compiled({name: library[name] for name in used} | added)
        return _zipped({f"{path}c": pyc for path, pyc in compiled.items()})

    return cached("stdlib", (*_RECIPE, *wanted, json.dumps(replacements | added)), make)


def _whole_library() -> Sources:
    with ZipFile(PYODIDE / "python_stdlib.zip") as library:
        names = [name for name in library.namelist() if name.endswith(".py")]
        return {name: library.read(name).decode("utf-8", "replace") for name in names}


def _imported(sources: Sources) -> set[str]:
    """Every module that an import statement names, inside functions too, but for their own."""
    names: set[str] = set()
    for source in sources.values():
        for statement in ast.walk(ast.parse(source)):
            if isinstance(statement, ast.Import):
                names.update(alias.name for alias in statement.names)
            elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
                names.add(statement.module)
    own = {path.partition("/")[0] for path in sources}
    return {name for name in names if name.partition(".")[0] not in own}


def _compiled(sources: Sources) -> dict[str, bytes]:
    return {path: base64.b64decode(pyc) for path, pyc in _in_pyodide("compiled", sources).items()}


def _zipped(contents: Mapping[str, bytes | str]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(contents.items()):
            entry = ZipInfo(name)  # dated 1980, so that the same sources give the same bytes
            entry.create_system = 3
            archive.writestr(entry, content)
    return buffer.getvalue()


def _in_pyodide(function: str, argument: object, library: Sources | None = None) -> dict[str, str]:
    """Pyodide compiles for itself, so the build needs no second Python of that version."""
    with tempfile.TemporaryDirectory() as folder:
        stdlib = PYODIDE / "python_stdlib.zip"
        if library:
            stdlib = Path(folder) / "library.zip"
            stdlib.write_bytes(_zipped(library))
        job = {
            "stdlib": str(stdlib),
            "script": _INSIDE.read_text("utf-8"),
            "call": function,
            "argument": json.dumps(argument),
        }
        return dict(json.loads(node("pyodide.mjs", job)))
