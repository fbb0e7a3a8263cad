"""A static host as players meet one: a sub-path, long caching, and faults to order."""

import json
import threading
import time
from contextlib import suppress
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from builder.paths import NODE_MODULES
from threedice.cli.server import LOOPBACK, TYPES, gzipped

SUB_PATH = "/family/dice/"
WASM = "*/wasm-*.bin"
# GitHub Pages goes by mime-db's flag, which is off for .zip.
COMPRESSED = {
    f".{extension}"
    for kind in json.loads((NODE_MODULES / "mime-db" / "db.json").read_bytes()).values()
    if kind.get("compressible")
    for extension in kind.get("extensions", ())
}


@cache  # a real host does not compress while a visitor waits
def as_pages_sends(file):
    data = file.read_bytes()
    return gzipped(data) if file.suffix in COMPRESSED else data


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site, like_pages=False, bits_per_second=0, latency=0.0):
        super().__init__((LOOPBACK, 0), _Handler)
        self.site, self.like_pages = site, like_pages
        self.bits_per_second, self.latency = bits_per_second, latency
        self.url = f"http://{LOOPBACK}:{self.server_port}{SUB_PATH}"
        self.folder = SUB_PATH
        self.caching = "max-age=31536000"
        # By pattern of path: "missing", "cut", "down", an Event to wait for, or what spoils it.
        self.faults = {}
        self.sent = []  # path and bytes
        self._link, self._free_at = threading.Lock(), 0.0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A page that closes leaves its requests hanging."""

    def carry(self, size):
        """All connections share one link, the service worker's too."""
        with self._link:
            self._free_at = max(self._free_at, time.monotonic()) + size * 8 / self.bits_per_second
            wait = self._free_at - time.monotonic()
        time.sleep(max(0, wait))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host = self.server
        path, mark, query = self.path.partition("?")
        name = path.removeprefix(host.folder) + ("index.html" if path.endswith("/") else "")
        file = host.site / name.lstrip("/")
        fault = next((f for pattern, f in host.faults.items() if fnmatch(name, pattern)), None)
        if isinstance(fault, threading.Event):
            fault.wait(60)
        time.sleep(host.latency)
        if fault == "down":
            self.close_connection = True
        elif file.is_dir():
            self.answer(301, b"", {"Location": f"{path}/{mark}{query}"})
        elif fault == "missing" or not path.startswith(host.folder) or not file.is_file():
            self.answer(404, b"Not found", {"Content-Type": "text/plain"})
        else:
            body = as_pages_sends(file) if host.like_pages else file.read_bytes()
            body = fault(body) if callable(fault) else body
            headers = {
                "Content-Type": TYPES.get(file.suffix, "application/octet-stream"),
                "Cache-Control": host.caching,
            }
            if host.like_pages and file.suffix in COMPRESSED:
                headers["Content-Encoding"] = "gzip"
            host.sent.append((name, len(body)))
            self.answer(200, body, headers, cut=fault == "cut")

    def answer(self, status, body, headers, cut=False):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if cut:
            body, self.close_connection = body[: len(body) // 2], True
        size = 16_384 if self.server.bits_per_second else len(body) or 1
        with suppress(ConnectionError):
            for at in range(0, len(body), size):
                if self.server.bits_per_second:
                    self.server.carry(min(size, len(body) - at))
                self.wfile.write(body[at : at + size])

    def log_message(self, *_):
        pass
