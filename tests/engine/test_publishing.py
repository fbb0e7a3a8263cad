"""The command's server and its export, on a small stand-in for the site."""

import io
import socket
import sys
import threading
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import pytest

from builder.output import Output
from threedice import ThreeDiceError
from threedice.cli import server
from threedice.cli.export import export


def site_in(folder, wasm="one"):
    output = Output()
    output.add("index.html", "home")
    output.add("lcr/index.html", "game")
    output.add(f"assets/{wasm}.wasm", wasm)
    output.write(folder)
    return folder


@pytest.fixture
def get(tmp_path):
    site = site_in(tmp_path / "site")
    (tmp_path / "outside.txt").write_text("not ours")
    (site / "link.txt").symlink_to(tmp_path / "outside.txt")

    def get(path):
        connection = HTTPConnection(server.LOOPBACK, running.server_port)
        connection.request("GET", path)
        return connection.getresponse()

    with server.listen(site, server.LOOPBACK, 0) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield get
        running.shutdown()


def test_it_serves_the_site(get):
    assert get("/three-dice/").read() == b"home"
    assert get("/three-dice/lcr/?seed=1").read() == b"game"
    assert get("/three-dice/assets/one.wasm").headers["Content-Type"] == "application/wasm"


@pytest.mark.parametrize(
    ("address", "leads_to"),
    [
        ("/", "/three-dice/"),
        ("/?seed=1", "/three-dice/?seed=1"),
        ("/three-dice", "/three-dice/"),
        ("/lcr?seed=1", "/three-dice/lcr/?seed=1"),
        ("/lcr/?seed=1", "/three-dice/lcr/?seed=1"),
        ("/lcr/index.html", "/three-dice/lcr/index.html"),
        ("/three-dice/lcr?seed=1", "/three-dice/lcr/?seed=1"),
    ],
)
def test_other_addresses_lead_to_our_own_folder(get, address, leads_to):
    answer = get(address)
    assert answer.status == 302
    assert answer.headers["Location"] == leads_to


def test_it_serves_nothing_else(get):
    for path in ("/../outside.txt", "/%2e%2e/outside.txt", "/link.txt", "/assets/", "/%00", "/no"):
        assert get(path).status == get(f"/three-dice{path}").status == 404, path


def test_a_taken_port_says_what_to_do(tmp_path):
    with socket.create_server((server.LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ThreeDiceError, match=f"port {port} is taken; try --port"):
            server.listen(tmp_path, server.LOOPBACK, port)


def test_phones_are_invited_with_a_code(capsys):
    server.invite_phones("192.0.2.7", 8000)
    said = capsys.readouterr().out
    assert "http://192.0.2.7:8000/three-dice/" in said
    assert said.count("█") > 50
    assert "HTTPS" in said


@pytest.mark.parametrize("errors", ["strict", "replace"])
def test_the_code_is_drawn_on_a_terminal_without_block_characters(monkeypatch, errors):
    screen = io.TextIOWrapper(io.BytesIO(), "cp1252", errors, write_through=True)
    monkeypatch.setattr(sys, "stdout", screen)
    server.invite_phones("192.0.2.7", 8000)
    drawn = screen.buffer.getvalue()
    assert b"?" not in drawn
    assert drawn.count(b"\x1b[7m") > 50


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("exported_before", [False, True])
def test_an_interrupted_export_cuts_no_file_and_can_be_run_again(tmp_path, exported_before):
    old, new = site_in(tmp_path / "a"), site_in(tmp_path / "b", "two")
    whole = [*files_in(old).items(), *files_in(new).items()]
    for stop in range(8):  # four files, each written and then moved
        target, steps = tmp_path / str(stop), count()
        if exported_before:
            export(old, target)

        def write(path, data, stop=stop, steps=steps, real=Path.write_bytes):
            real(path, data[:2])
            if next(steps) == stop:
                raise KeyboardInterrupt
            real(path, data)

        def move(path, to, stop=stop, steps=steps, real=Path.replace):
            if next(steps) == stop:
                raise KeyboardInterrupt
            real(path, to)

        with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Path, "write_bytes", write)
            patch.setattr(Path, "replace", move)
            export(new, target)
        assert [file for file in files_in(target).items() if file not in whole] == []
        export(new, target)
        assert files_in(target) == files_in(new)


def test_export_mends_a_file_that_was_cut(tmp_path):
    site, target = site_in(tmp_path / "site"), tmp_path / "public"
    target.mkdir()
    (target / "index.html").write_text("ho")
    export(site, target)
    assert files_in(target) == files_in(site)


def test_export_refuses_a_folder_that_is_in_use(tmp_path):
    (tmp_path / "public" / "assets").mkdir(parents=True)
    (tmp_path / "public" / "assets" / "mine").touch()
    with pytest.raises(ThreeDiceError, match="already holds assets/mine"):
        export(site_in(tmp_path / "site"), tmp_path / "public")


def test_export_replaces_only_its_own_files(tmp_path):
    target = tmp_path / "public"
    export(site_in(tmp_path / "a"), target)
    (target / "CNAME").write_text("mine")
    export(site_in(tmp_path / "b", "two"), target)
    assert [path.name for path in (target / "assets").iterdir()] == ["two.wasm"]
    assert (target / "CNAME").read_text() == "mine"


@pytest.mark.parametrize("exported_before", [False, True])
def test_export_never_writes_over_other_files(tmp_path, exported_before):
    site, target = site_in(tmp_path / "site"), tmp_path / "public"
    target.mkdir()
    if exported_before:
        export(site, target)
    (target / "index.html").write_text("my own page")
    with pytest.raises(ThreeDiceError, match=r"index\.html"):
        export(site, target)
    assert (target / "index.html").read_text() == "my own page"
