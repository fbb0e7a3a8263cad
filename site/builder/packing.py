"""The big downloads, packed as tightly as we can. static/js/unpacking.js undoes it."""

import gzip
from pathlib import Path
from typing import NamedTuple

import brotli

from builder.cache import cached
from builder.paths import NODE_MODULES

_DECODER = NODE_MODULES / "brotli-dec-wasm" / "pkg" / "brotli_dec_wasm_bg.wasm"
_WINDOW = 23  # bits: a larger one gains nothing, and the page has to find the memory


class Packed(NamedTuple):
    sent: bytes
    stored: bytes  # on the device, for later visits


def packed(name: str, data: bytes) -> Packed:
    """Brotli cannot tell that a file is damaged, so gzip wraps it, only to add its checksum."""

    def pack() -> bytes:
        return gzip.compress(brotli.compress(data, quality=11, lgwin=_WINDOW), 0, mtime=0)

    return Packed(cached(f"packed-{name}", (Path(__file__), brotli.__version__, data), pack), data)


def decoder() -> Packed:
    """It cannot unpack itself, so it has only gzip, which browsers can undo."""
    data = _DECODER.read_bytes()
    return Packed(gzip.compress(data, mtime=0), data)
