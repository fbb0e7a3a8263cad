"""The command's server and its export, on a small stand-in for the site."""

import socket
import threading
from http.client import HTTPConnection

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
    assert get("/lcr/?seed=1").read() == b"game"
    assert get("/lcr?seed=1").headers["Location"] == "/lcr/?seed=1"
    assert get("/assets/one.wasm").headers["Content-Type"] == "application/wasm"


def test_it_serves_nothing_else(get):
    for path in ("/../outside.txt", "/%2e%2e/outside.txt", "/link.txt", "/assets/", "/%00", "/no"):
        assert get(path).status == 404, path


def test_a_taken_port_says_what_to_do(tmp_path):
    with socket.create_server((server.LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ThreeDiceError, match=f"port {port} is taken; try --port"):
            server.listen(tmp_path, server.LOOPBACK, port)


def test_phones_are_invited_with_a_code(capsys):
    server.invite_phones("192.0.2.7", 8000)
    said = capsys.readouterr().out
    assert "http://192.0.2.7:8000/" in said
    assert said.count("█") > 50
    assert "HTTPS" in said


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
