"""What import-linter cannot say: who may meet the outside world, and who may know a game."""

import ast
import re
import sys

import pytest

from builder.paths import ENGINE, SITE
from threedice.games import GAMES

SOURCES = {
    path.relative_to(root).as_posix(): path.read_text("utf-8")
    for root, packages in (
        (ENGINE, ["threedice"]),
        (SITE, ["app", "games", "guides", "pages", "builder", "runtime"]),
    )
    for package in packages
    for path in (root / package).rglob("*.py")
}
OUTSIDE = {"os", "random", "secrets", "time", "uuid", "socket", "pathlib", "sys"}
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
    assert importers(foreign, "threedice/") == ["threedice/cli/server.py", "threedice/typevars.py"]
    assert importers(foreign - {"segno", "typing_extensions"}, "threedice/") == []


def test_the_engine_meets_the_clock_and_chance_only_at_its_edge():
    found = importers(OUTSIDE, "threedice/")
    assert "threedice/fresh.py" in found
    assert [
        path for path, text in SOURCES.items() if re.search(r"date(time)?\.(today|now)", text)
    ] == []
    assert [path for path in found if not path.startswith(ENGINE_EDGE)] == []


def test_one_module_touches_the_browser_and_two_import_by_name():
    in_the_page = ("app/", "games/", "pages/")
    assert importers({"js", "pyscript", "pyodide"}, in_the_page) == ["app/shell/browser.py"]
    assert importers({"importlib"}, ("threedice/games/", *in_the_page)) == [
        "games/__init__.py",
        "pages/guide.py",
    ]


def test_only_the_forecast_and_the_qr_encoder_are_loaded_late():
    late = [
        statement.module
        for path, text in SOURCES.items()
        if path.startswith(("app/", "games/", "threedice/"))
        for statement in ast.walk(ast.parse(text))
        if isinstance(statement, ast.ImportFrom) and statement.col_offset
    ]
    only_for_mypy = {"dataclasses", "typing_extensions"}
    assert sorted(name for name in late if name not in only_for_mypy) == [
        "app.odds.forecast",
        "segno",
    ]


def test_only_tasks_and_the_loop_meet_the_clock_and_chance():
    in_the_page = [path for path in SOURCES if path.startswith(("app/", "games/"))]
    assert importers(OUTSIDE, ("app/", "games/")) == [
        "app/odds/forecast.py",
        "app/shell/browser.py",
    ]
    drawing_ids = {
        path.split("/")[-1] for path in in_the_page if "threedice.fresh" in imports(path)
    }
    assert drawing_ids == {"loop.py", "held_game.py", "erase.py"}


def test_nothing_is_cast_and_one_module_knows_what_a_mode_means():
    assert [path for path, text in SOURCES.items() if re.search(r"\bcast\(", text)] == []
    asking = [path for path, text in SOURCES.items() if re.search(r'\["mode"\]|== "You"', text)]
    assert asking == ["threedice/settings.py"]


@pytest.mark.parametrize("game", GAMES)
def test_shared_code_does_not_know_a_game(game):
    paths = *(SITE / "static").rglob("*.*"), *(SITE / "app").rglob("*.css")
    scripts = {str(path): path.read_text("utf-8") for path in paths}
    code = {path: ast.unparse(without_docstrings(text)) for path, text in SOURCES.items()}
    knows = [
        path
        for path, text in {**code, **scripts}.items()
        if re.search(rf"\b{game}\b", text) and not re.search(r"games/\w+/", path)
    ]
    assert set(knows) - {"builder/screenshots.py"} == {"threedice/games/__init__.py"}


def without_docstrings(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return tree
