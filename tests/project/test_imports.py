"""Imports run one way, and shared code knows no game by name."""

import ast
import re
import sys

import pytest

from builder.paths import ENGINE, SITE
from threedice.games import GAMES

SOURCES = {
    path.relative_to(root).as_posix(): path.read_text("utf-8")
    for root, packages in ((ENGINE, ["threedice"]), (SITE, ["shell", "pages", "builder"]))
    for package in packages
    for path in (root / package).rglob("*.py")
}
OUTSIDE = {"os", "random", "secrets", "time", "datetime", "uuid", "socket", "pathlib", "sys"}
ENGINE_EDGE = ("threedice/cli/", "threedice/fresh.py", "threedice/odds/__init__.py")


def imports(path):
    found = set()
    for statement in ast.walk(ast.parse(SOURCES[path])):
        if isinstance(statement, ast.Import):
            found |= {alias.name for alias in statement.names}
        elif isinstance(statement, ast.ImportFrom):
            found.add(statement.module)
    return found


def importers(names, within):
    return sorted(
        path
        for path in SOURCES
        if path.startswith(within) and {name.partition(".")[0] for name in imports(path)} & names
    )


def test_the_engine_imports_only_the_standard_library():
    everything = {name.partition(".")[0] for path in SOURCES for name in imports(path)}
    foreign = everything - sys.stdlib_module_names - {"threedice"}
    assert importers(foreign, "threedice/") == ["threedice/cli/server.py"]
    assert importers(foreign - {"segno"}, "threedice/") == []


def test_the_engine_meets_the_clock_and_chance_only_at_its_edge():
    found = importers(OUTSIDE, "threedice/")
    assert "threedice/fresh.py" in found
    assert [path for path in found if not path.startswith(ENGINE_EDGE)] == []


def test_the_site_is_layered():
    assert importers({"pages", "builder"}, "shell/") == importers({"builder"}, "pages/") == []
    assert importers({"js", "pyscript", "pyodide"}, ("shell/", "pages/")) == ["shell/browser.py"]


@pytest.mark.parametrize("game", GAMES)
def test_shared_code_does_not_know_a_game(game):
    scripts = {str(path): path.read_text("utf-8") for path in (SITE / "static").rglob("*.*")}
    code = {path: ast.unparse(without_docstrings(text)) for path, text in SOURCES.items()}
    knows = [
        path
        for path, text in {**code, **scripts}.items()
        if re.search(rf"\b{game}\b", text) and not re.search(r"(games/\w+/|guides/)", path)
    ]
    assert sorted(knows) == ["builder/screenshots.py", "threedice/games/__init__.py"]


def without_docstrings(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return tree
