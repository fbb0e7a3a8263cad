"""The linters are run on all the source by the test command. This shows that they bite."""

import subprocess

import pytest

from builder.bundles import OLDEST_BROWSERS
from builder.checks import ESLINT, STYLELINT
from builder.paths import ROOT, SITE

STYLES = {
    'a { content: "?" / ""; }': 'property "content"',
    "a { color: light-dark(red, blue); }": "light-dark",
    "a { @media (width > 1px) { field-sizing: content; } }": "field-sizing",
    "a { scrollbar-color: red blue; }": "not supported by",
}
SCRIPTS = {
    "requestIdleCallback(() => {});": f"Safari {OLDEST_BROWSERS['Safari']}",
    "Object.groupBy([], () => 0);": "Object.groupBy",
}


@pytest.mark.parametrize(
    ("linter", "name", "faults"), [(STYLELINT, "new.css", STYLES), (ESLINT, "new.js", SCRIPTS)]
)
def test_what_an_old_browser_lacks_is_refused(linter, name, faults):
    command = [*linter, "--stdin", f"--stdin-filename=static/{name}"]
    done = subprocess.run(
        command, input="\n".join(faults), cwd=SITE, capture_output=True, text=True
    )
    assert done.returncode
    assert [said for said in faults.values() if said not in done.stdout + done.stderr] == []


def test_the_readme_names_the_same_browsers():
    needs = "It needs Chrome {Chrome}, Firefox {Firefox} or Safari {Safari}"
    assert needs.format(**OLDEST_BROWSERS) in (ROOT / "README.md").read_text("utf-8")
