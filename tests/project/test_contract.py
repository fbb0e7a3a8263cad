"""Python and the scripts agree on their words, and a misspelt one fails the type check."""

import json
import re
import subprocess
import sys
from typing import get_args

import pytest

import games  # noqa: F401
from app.core import effects, messages
from app.saves.stopwatch import PUT_DOWN
from builder.paths import ROOT, SITE

SCRIPTS = "".join(path.read_text("utf-8") for path in (SITE / "static" / "js").rglob("*.js"))
MISTAKES = """
import app.shell.loop  # noqa: F401
from games import VIEWS
from app.core import effects, messages
from app.core.page import Next
from app.table.game_table import GameTable
from app.ui.widgets import button
from games.lcr.throw import CircleTable
from threedice.frozen import replace

button("New game", "nwe")  # wrong
button("Rules", messages.Open(1))  # wrong
button("Rules", messages.Open("rules"))
button("Top", effects.ScrollToTop())  # wrong

def update(model: GameTable) -> Next[GameTable]:
    model = replace(model, auot=True)  # wrong
    return model, [("tpo", 1, 2)]  # wrong

def steps(model: CircleTable) -> object:
    return model.match.state.steps  # wrong
"""


def names(base):
    """Of the classes under it, with both games and all the app imported."""
    return {name for kind in base.__subclasses__() for name in (kind.__name__, *names(kind))}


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
    assert {"Tick", "Visible", "Import", "RollEarly"} <= sent <= names(messages.Message)


def test_the_screen_sleeps_when_the_clock_stops():
    assert f"const PUT_DOWN = {PUT_DOWN:_};" in SCRIPTS


def test_every_message_is_handled_somewhere():
    paths = [path for folder in ("app", "games") for path in (SITE / folder).rglob("*.py")]
    source = "".join(path.read_text("utf-8") for path in paths)
    handling = " ".join(re.findall(r"^ *case .*|isinstance\(.*", source, re.MULTILINE))
    assert names(messages.Message) - set(re.findall(r"\w+", handling)) == {"Report"}


def test_no_two_messages_have_one_name():
    with pytest.raises(TypeError, match="another message called Roll"):
        type("Roll", (messages.Message,), {})


def test_a_misspelt_message_effect_or_field_fails_the_type_check(tmp_path):
    (file := tmp_path / "mistakes.py").write_text(MISTAKES, "utf-8")
    command = [sys.executable, "-m", "mypy", "--output=json", file]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    wrong = [n for n, line in enumerate(MISTAKES.splitlines(), 1) if line.endswith("# wrong")]
    assert [json.loads(line)["line"] for line in report.splitlines()] == wrong


def test_what_a_button_or_a_script_sends_is_in_its_folders_messages():
    def under(base):
        return {each for kind in base.__subclasses__() for each in (kind, *under(kind))}

    sent = under(messages.Message) - {messages.Report, *under(messages.Report)}
    homes = {kind.__module__ for kind in sent if kind.__module__.startswith("app.")}
    assert {home.rpartition(".")[2] for home in homes} == {"messages"}
