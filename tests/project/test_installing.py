import json
import os
import subprocess
import sys
import tarfile

import pytest

from builder.assemble import build
from builder.paths import ROOT
from support.checkout import copy_checkout
from support.games import after
from support.phone import table_of
from threedice import start
from threedice.cli.export import MANIFEST


def test_the_wheel_is_the_same_site_and_plays_without_node(tmp_path, phone):
    # Only the odds and the packing come from the cache, as each takes a quarter minute.
    checkout = copy_checkout(tmp_path / "checkout", cached=("odds-*", "packed-*"))
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "-q"]
    offline = ["--no-index", "--no-deps"]
    subprocess.check_call([*pip, "wheel", *offline, "--no-build-isolation", checkout], cwd=tmp_path)
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"])
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    into_it = "--python", scripts / "python"
    subprocess.check_call([*pip, *into_it, "install", *offline, *tmp_path.glob("*.whl")])

    opener = tmp_path / "browser"
    opener.write_text('#!/bin/sh\necho "opened $1"\n')
    opener.chmod(0o755)
    bare = {"cwd": tmp_path, "env": {"PATH": str(scripts), "BROWSER": str(opener)}, "text": True}

    def threedice(*arguments):
        return subprocess.check_output([scripts / "threedice", *arguments], **bare)

    threedice("export", "public")
    build(plain := tmp_path / "plain")  # dist/site may have been built with --site-url
    assert (tmp_path / "public" / MANIFEST).read_text() == (plain / MANIFEST).read_text()
    assert json.loads(threedice("play", "centennial", "--seed", "123", "--json"))["turns"] == 45
    assert "51.7449%" in threedice("odds", "centennial")
    assert "Turns    Games" in threedice("simulate", "lcr", "--games", "100")

    command = [scripts / "threedice", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **bare) as server:
        try:
            address = server.stdout.readline().split()[4]
            assert server.stdout.readline() == f"opened {address}\n"
            assert address.startswith("http://127.0.0.1:")
            phone.page.goto(f"{address}lcr/?seed=123")
            assert phone.started().play(1).table == table_of(after(start("lcr", 123), 4))
        finally:
            server.terminate()


def test_the_sdist_holds_the_sources_and_nothing_built(tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path]
    subprocess.check_call(command, cwd=ROOT)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert {"build.py", "site/package-lock.json", "site/builder/wheel_hook.py"} <= names
    assert [name for name in names if "node_modules" in name or name.startswith("dist")] == []


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [([], "install Node 18 or newer"), (["serve", "--port", "{port}"], "is taken; try --port")],
)
def test_a_missing_tool_or_a_taken_port_gets_one_line(tmp_path, host, arguments, advice):
    arguments = [argument.format(port=host.server_port) for argument in arguments]
    done = subprocess.run(
        [sys.executable, ROOT / "build.py", *arguments],
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert done.stdout == ""
    assert done.stderr.count("\n") == 1
    assert advice in done.stderr
