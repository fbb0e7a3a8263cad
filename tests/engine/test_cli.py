import csv
import json
import os
import subprocess
import sys
import tomllib
from collections import Counter
from itertools import count

import pytest

from builder.paths import ENGINE, ROOT
from support.games import vectors
from threedice.cli import main


def test_it_runs_with_only_the_engine_on_the_path(tmp_path):
    vector = vectors("games")[6]
    options = [f"--{name}={value}" for name, value in vector["settings"].items()]
    command = [sys.executable, "-S", "-m", "threedice", "play", vector["game"], *options]
    printed = subprocess.check_output(
        [*command, "--seed", vector["seed"], "--json"],
        env={**os.environ, "PYTHONPATH": str(ENGINE)},
        cwd=tmp_path,
    )
    game = json.loads(printed)
    assert game.pop("seed") == vector["seed"]
    assert bool(game.pop("events"))
    assert game == vector["result"]


def test_the_events_of_a_game_add_up_to_its_log_and_its_seed_plays_it_again(capsys):
    command = ["play", "lcr", "--wild", "1", "--chips", "1,", "0,", "5", "--json"]
    main(command)
    game, piles = json.loads(capsys.readouterr().out), [3, 1, 0, 5]
    for number, turn in enumerate(game["log"], 1):
        for event in game["events"]:
            if (event["turn"], event["kind"]) == (number, "move"):
                piles[event["from"]] -= event["chips"]
                piles[event["to"]] += event["chips"]
        assert piles == [turn["centre"], *turn["chips"]], game["seed"]
    main([*command, "--seed", game["seed"]])
    assert json.loads(capsys.readouterr().out) == game


def test_the_version_is_the_wheels(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert capsys.readouterr().out == f"threedice {project['version']}\n"


def test_play_narrates(capsys):
    assert main(["play", "centennial", "--seed", "123"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["Centennial, players 2, seed 123", "   1. You roll 2, 3, 5: no 1."]
    assert lines[-2].endswith("You win!")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("play lcr --players 99", "players must be a whole number from 3 to 10"),
        ("play lcr --strict 1", "--strict"),
        ("play lcr --dice own", "--dice"),
        ("play chess", "chess"),
        ("play lcr --me 2", "--me"),
        ("play lcr --players 1", "players must be a whole number from 3 to 10"),
        ("daily --date 01/02/2027", "written as YYYY-MM-DD, not “01/02/2027”"),
        ("puzzle --level 5", "level must be a whole number from 1 to 4, not “5”"),
        ("daily --date 2027-02-29", "must be a real day"),
        ("odds", "GAME"),
        ("simulate lcr --games 0", "games must be 1 or more"),
        ("simulate lcr --games 0 --csv", "games must be 1 or more"),
        ("simulate lcr --csv --json", "not allowed with"),
        ("odds lcr --chips 0,0,5", "only seat 3 has chips"),
        ("odds centennial --steps 5,x", "steps takes whole numbers, not “x”"),
        ("simulate lcr --games many", "--games"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(capsys, arguments, reason):
    assert main(arguments.split()) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert error.count("\n") == 1
    assert reason in error


def test_odds(capsys):
    main(["odds", "lcr", "--players", "3", "--json"])
    odds = json.loads(capsys.readouterr().out)
    assert odds["exact"] is True
    assert (odds["win"][0], odds["turns"]) == pytest.approx((0.306843, 18.8630), abs=1e-4)
    main(["odds", "lcr", "--players", "3", "--chips", "1", "--wild", "1"])
    table = capsys.readouterr().out
    assert "±0.3 points" in table
    assert "every W takes from the richest opponent" in table
    main(["odds", "lcr", "--chips", "1,0,5", "--first", "3"])
    table = capsys.readouterr().out
    assert "From chips 1, 0, 5 and centre 3, with seat 3 next" in table and "Exact." in table
    main(["odds", "lcr", "--chips", "1,0,5,", "--centre", "0"])
    assert capsys.readouterr().out.startswith(
        "Left Right Center, players 3\nFrom chips 1, 0, 5 and"
    )


@pytest.mark.parametrize("vector", vectors("daily"), ids=lambda vector: vector["date"])
def test_the_daily(capsys, vector):
    main(["daily", "--date", vector["date"], "--json"])
    assert json.loads(capsys.readouterr().out) == vector
    main(["daily", "--date", vector["date"]])
    page = {None: "?players=1&manual=1&", 3: "puzzle/?"}.get(
        level := vector.get("level"), f"puzzle/?level={level}&"
    )
    assert f"Page: centennial/{page}seed={vector['seed']}\n" in capsys.readouterr().out


@pytest.mark.parametrize("vector", vectors("puzzles"), ids=lambda v: f"{v['seed']}-{v['level']}")
def test_a_puzzle(capsys, vector):
    main(["puzzle", "--seed", vector["seed"], "--level", str(vector["level"]), "--json"])
    assert json.loads(capsys.readouterr().out) == {**vector, "par": len(vector["route"])}


def test_a_puzzle_in_words(capsys):
    main(["puzzle", "--seed", "123", "--level", "2"])
    assert "  throw 1, 4-5-6, takes 9, 10, 11\n" in capsys.readouterr().out
    main(["puzzle", "--seed", "..."])
    assert "is no seed" in capsys.readouterr().err


def test_alone(capsys):
    main(["play", "centennial", "--players", "1", "--seed", "123"])
    assert capsys.readouterr().out.endswith("Finished in 26 turns!\nSteps: You 23\nPar: 26\n")


def test_simulate_shows_progress_and_a_histogram(capsys):
    main(["simulate", "lcr", "--games", "2000", "--seed", "1"])
    out, progress = capsys.readouterr()
    assert progress.split("\n")[:2] == ["Playing: 25%", "Playing: 50%"]
    bars = out.partition("Turns    Games\n")[2].splitlines()
    assert sum(int(bar.split()[1].replace(",", "")) for bar in bars) == 2000


@pytest.mark.parametrize("table", ["--players 4", "--players 4 --wild 1"])
@pytest.mark.parametrize(("seconds", "lines"), [(0, []), (1, ["100%"])])
def test_odds_that_take_a_while_show_their_progress(capsys, monkeypatch, table, seconds, lines):
    monkeypatch.setattr("threedice.odds._solutions", {})
    monkeypatch.setattr("threedice.cli.reports.monotonic", count(0, seconds).__next__)
    main(["odds", "lcr", *table.split(), "--json"])
    out, progress = capsys.readouterr()
    assert progress.splitlines()[-1:] == [f"Working out the odds: {line}" for line in lines]
    assert sum(json.loads(out)["win"]) == pytest.approx(1)


def test_the_rows_are_the_games_that_simulate_sums_up(capsys):
    command = ["simulate", "centennial", "--steps", "9,4,20", "--games", "300"]
    main([*command, "--csv"])
    out, remarks = capsys.readouterr()
    rows = list(csv.DictReader(out.splitlines()))
    main([*command, "--json", "--seed", remarks.partition("--seed ")[2].split()[0]])
    summary = json.loads(capsys.readouterr().out)
    assert [int(row["game"]) for row in rows] == list(range(1, 301))
    assert Counter(row["turns"] for row in rows) == summary["lengths"]
    assert [sum(row["winner"] == seat for row in rows) / 300 for seat in "123"] == summary["win"]


def test_rows_arrive_as_they_are_played_and_stop_with_their_reader():
    command = [sys.executable, "-m", "threedice", "simulate", "lcr", "--csv", "--games", "9" * 20]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env={**os.environ, "PYTHONPATH": str(ENGINE)}, **pipes) as run:
        assert [run.stdout.readline()[:2] for _ in range(3)] == ["ga", "1,", "2,"]
        run.stdout.close()
        assert run.wait() == 0
        assert run.stderr.read() == ""


def test_the_result_is_printed_though_nobody_reads_the_progress():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, "-m", "threedice", "simulate", "lcr", "--games", "2000", "--json"],
        env={**os.environ, "PYTHONPATH": str(ENGINE)},
        stdout=subprocess.PIPE,
        stderr=writer,
    )
    os.close(writer)
    assert done.returncode == 0
    assert json.loads(done.stdout)["games"] == 2000


@pytest.mark.parametrize(("seed", "said"), [("...", True), ("", True), ("1...", False)])
def test_a_seed_that_is_no_seed_is_said(capsys, seed, said):
    assert main(["play", "lcr", "--seed", seed]) == 0
    out, error = capsys.readouterr()
    used = out.splitlines()[0].split()[-1]
    assert (f"the dice are random (seed {used})" in error) == said
    assert bool(error) == said
