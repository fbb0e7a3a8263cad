"""Serving the built site, and nothing else, to this machine or to the phones near it."""

import argparse
import errno
import gzip
import ipaddress
import socket
import sys
import threading
import webbrowser
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

from threedice.cli.terminal import remark
from threedice.errors import ThreeDiceError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# A service worker answers for its whole folder, and other programs use this port too.
FOLDER = "/three-dice/"
# Our own table: the system's is sometimes wrong about JavaScript, which browsers then refuse.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def add_serving_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        nargs="?",
        const=EVERYWHERE,
        default=LOOPBACK,
        metavar="ADDRESS",
        help="also serve phones on the same network (default: this machine only)",
    )
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")


@lru_cache(maxsize=64)
def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 64

    def __init__(self, site: Path, host: str, port: int) -> None:
        self.site = site.resolve()
        super().__init__((host, port), _Handler)

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # phones hang up all the time
            remark(f"threedice: a request failed: {sys.exception()}")


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        name = unquote(path).removeprefix(FOLDER.rstrip("/"))
        found = self._inside(name)
        file = self._inside(f"{name}/index.html") if found and found.is_dir() else found
        if not (found and file and file.is_file()):
            self._respond(HTTPStatus.NOT_FOUND, b"Not found\n", {"Content-Type": TYPES[".txt"]})
            return
        if not path.startswith(FOLDER) or (found.is_dir() and not path.endswith("/")):
            proper = FOLDER + "/".join(found.relative_to(self.server.site).parts)
            proper = f"{proper.rstrip('/')}/" if found.is_dir() else proper
            self._respond(HTTPStatus.FOUND, b"", {"Location": f"{quote(proper)}{mark}{query}"})
            return
        data = file.read_bytes()
        headers = {
            "Content-Type": TYPES.get(file.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000" if file.parent.name == "assets" else "no-cache",
        }
        remote = not ipaddress.ip_address(self.client_address[0]).is_loopback
        if remote and "gzip" in self.headers.get("Accept-Encoding", ""):
            data, headers["Content-Encoding"] = gzipped(data), "gzip"
        self._respond(HTTPStatus.OK, data, headers)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """Quiet, so that the address stays on screen."""

    def _inside(self, path: str) -> Path | None:
        try:
            file = (self.server.site / path.lstrip("/")).resolve(strict=True)
        except (OSError, ValueError, RuntimeError):
            return None
        return file if file.is_relative_to(self.server.site) else None

    def _respond(self, status: HTTPStatus, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)


def listen(site: Path, host: str, port: int) -> SiteServer:
    if not 0 <= port <= 65535:
        raise ThreeDiceError(f"port must be from 0 to 65535, not {port}")
    try:
        return SiteServer(site, host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ThreeDiceError(f"port {port} is taken; try --port {port % 65535 + 1}") from None
        raise ThreeDiceError(f"cannot listen on {host} port {port}: {error.strerror}") from None


def serve(site: Path, host: str, port: int, open_browser: bool) -> None:
    with listen(site, host, port) as server:
        host, port = server.socket.getsockname()
        here = f"http://{LOOPBACK if host == EVERYWHERE else host}:{port}{FOLDER}"
        print(f"Three Dice is at {here} (Ctrl+C stops it)")
        if not ipaddress.ip_address(host).is_loopback:
            invite_phones(network_address() if host == EVERYWHERE else host, port)
        sys.stdout.flush()
        if open_browser:  # a text browser would not return until it had been served
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        server.serve_forever()


def network_address() -> str:
    """This machine's address on its network. Connecting a UDP socket only looks up the route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return ""
        return str(probe.getsockname()[0])


def invite_phones(host: str, port: int) -> None:
    if not host:
        print("This machine seems to be on no network. If it is, name its address: --host ADDRESS")
        return
    address = f"http://{host}:{port}{FOLDER}"
    print(f"Phones on the same network: {address}")
    try:
        import segno
    except ImportError:
        print("Install segno to get a QR code here.")
    else:
        # The compact code is drawn in block characters, the other in colours.
        has_blocks = b"?" not in "▀▄█".encode(sys.stdout.encoding, "replace")
        segno.make(address, micro=False).terminal(compact=has_blocks)
    print("Offline play and installing need HTTPS, so phones play only while this is running.")
