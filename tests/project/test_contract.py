"""Python and the scripts agree on their words, and a misspelt one fails the type check."""

import json
import re
import subprocess
import sys
from typing import get_args

import pytest

from app import effects, messages
from app.store.stopwatch import PUT_DOWN
from builder.paths import ROOT, SITE

SCRIPTS = "".join(path.read_text("utf-8") for path in (SITE / "static" / "js").rglob("*.js"))
MISTAKES = """
from app import effects, messages
from app.model import Model, Next
from app.views.widgets import button
from games.lcr.throw import CircleModel

button("New game", "nwe")  # wrong
button("Rules", messages.Open("rulse"))  # wrong
button("Rules", messages.Open("rules"))
button("Top", effects.ScrollToTop())  # wrong

def update(model: Model) -> Next:
    return model, [("tpo", 1, 2)]  # wrong

def steps(model: CircleModel) -> object:
    return model.match.state.steps  # wrong
"""


def names(union):
    return {kind.__name__ for kind in get_args(union)}


def keys(name):
    """Of an object that app/effects.js exports."""
    source = (SITE / "static" / "js" / "app" / "effects.js").read_text("utf-8")
    body = source.partition(f"export const {name} = {{")[2].partition("\n};")[0]
    return set(re.findall(r"^  (?:async )?(\w+)[:(]", body, re.MULTILINE))


def test_the_scripts_know_every_effect_and_every_part_of_the_screen():
    assert keys("effects") == names(effects.ForBrowser)
    assert keys("parts") == set(get_args(effects.Part))


def test_python_knows_every_message_that_a_script_sends():
    calls = re.findall(r"\b(?:send|unshift|setTimeout\((?:send|tick))\b[^;]*", SCRIPTS)
    sent = {name for call in calls for name in re.findall(r'"(\w+)"', call.split("\n")[0])}
    assert (
        {"Tick", "Visible", "Import", "RollEarly"} <= sent <= {*names(messages.FromPage), "Expect"}
    )


def test_the_screen_sleeps_when_the_clock_stops():
    assert f"const PUT_DOWN = {PUT_DOWN:_};" in SCRIPTS


def test_no_game_reuses_the_name_of_a_shared_message():
    with pytest.raises(TypeError, match="Step is a shared message"):
        type("Step", (messages.Own,), {})


def test_a_misspelt_message_effect_or_field_fails_the_type_check(tmp_path):
    (file := tmp_path / "mistakes.py").write_text(MISTAKES, "utf-8")
    command = [sys.executable, "-m", "mypy", "--output=json", file]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    wrong = [n for n, line in enumerate(MISTAKES.splitlines(), 1) if line.endswith("# wrong")]
    assert [json.loads(line)["line"] for line in report.splitlines()] == wrong
