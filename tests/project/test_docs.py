import doctest
import re
import tomllib

import pytest

from builder.paths import ROOT
from threedice.games import GAMES

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["docs/library.md", "CHANGELOG.md"])
def test_the_library_examples_run(name):
    text = (ROOT / name).read_text("utf-8").replace("```\n", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0
    assert tried > 3


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_the_files_that_it_names_exist(page):
    files = [
        path.as_posix() for top in ("engine", "site", "tests") for path in files_in(ROOT / top)
    ]
    named = re.findall(r"(?<![\w/.])[a-z_][a-z_/-]*\.(?:py|js|mjs|css)\b", page.read_text("utf-8"))
    elsewhere = ("build.py", "sw.js")
    assert [
        n for n in named if not any(f.endswith(f"/{n}") for f in files) and n not in elsewhere
    ] == []


def files_in(folder):
    return [path for path in folder.rglob("*.*") if "node_modules" not in path.parts]


def test_every_setting_is_in_the_manual():
    text = (ROOT / "docs" / "playing.md").read_text("utf-8")
    names = {setting.name for game in GAMES.values() for setting in game.settings}
    assert [name for name in names if f"`{name}`" not in text] == []


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_every_row_of_a_table_has_a_cell_for_each_heading(page):
    # Markdown draws a short row without complaint, its figures under the wrong headings.
    for table in re.findall(r"(?:^\|.*\n)+", page.read_text("utf-8"), re.MULTILINE):
        bars = {row: len(re.findall(r"(?<!\\)\|", row)) for row in table.splitlines()}
        headings = next(iter(bars.values()))
        assert [row for row, count in bars.items() if count != headings] == []


def test_the_picture_of_the_layers_is_what_is_checked():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
    [layers] = (each["layers"] for each in contracts["contracts"] if "containers" in each)
    picture = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    drawn = [line.split("│")[2].split() for line in picture.splitlines() if "│" in line]
    assert drawn == [layer.split(" | ") for layer in layers]
    assert not any("ignore_imports" in each for each in contracts["contracts"])
