"""Keeps what is slow to make between builds, under a hash of all that goes into it."""

import os
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

from builder.paths import CACHE

_FOLDER = CACHE / "build"


def digest(inputs: Iterable[Path | bytes | str]) -> str:
    total = sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        total.update(sha256(data.encode() if isinstance(data, str) else data).digest())
    return total.hexdigest()


def cached(name: str, inputs: Iterable[Path | bytes | str], make: Callable[[], bytes]) -> bytes:
    path = _FOLDER / f"{name}.{digest(inputs)[:20]}"
    if path.exists():
        return path.read_bytes()
    data = make()
    _FOLDER.mkdir(parents=True, exist_ok=True)
    for stale in _FOLDER.glob(f"{name}.*"):
        stale.unlink(missing_ok=True)
    # Renamed into place, so that an interrupted build leaves no half-written entry.
    partial = _FOLDER / f"partial-{name}-{os.getpid()}"
    partial.write_bytes(data)
    partial.replace(path)
    return data
