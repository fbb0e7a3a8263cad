import doctest
import re

import pytest

from builder.paths import ROOT
from threedice.games import GAMES

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_library_examples_run():
    text = (ROOT / "docs" / "library.md").read_text("utf-8").replace("```\n", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 5) == (0, True)


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_setting_is_in_the_manual():
    text = (ROOT / "docs" / "playing.md").read_text("utf-8")
    names = {setting.name for game in GAMES.values() for setting in game.settings}
    assert [name for name in names if f"`{name}`" not in text] == []
