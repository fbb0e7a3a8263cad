"""Running other programs, and saying what the build is doing."""

import json
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from builder.paths import SITE


class BuildError(Exception):
    """Its message says what to do."""


@contextmanager
def step(title: str) -> Iterator[None]:
    print(f"{title} ...", end=" ", flush=True)
    started = time.monotonic()
    try:
        yield
    except BaseException:
        print("failed", flush=True)
        raise
    print(f"{time.monotonic() - started:.1f} s", flush=True)


def find_tool(name: str, advice: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"{name} is not on the PATH; {advice}")


def run(*command: str | Path, advice: str, stdin: str = "", timeout: float | None = None) -> str:
    """Run quietly in site/. What the program printed is shown only if it fails."""
    try:
        done = subprocess.run(
            command, cwd=SITE, input=stdin, capture_output=True, encoding="utf-8", timeout=timeout
        )
    except subprocess.TimeoutExpired:
        raise BuildError(advice) from None
    if done.returncode:
        lines = (done.stderr or done.stdout).strip().splitlines()[-15:]
        raise BuildError("\n".join([advice, *(f"  {line[:200]}" for line in lines)]))
    return done.stdout


def node(script: str, job: object) -> str:
    """Run a script of builder/node, which reads its job as JSON."""
    path = SITE / "builder" / "node" / script
    return run("node", path, stdin=json.dumps(job), advice=f"{script} failed:")
