"""Sets up the pinned Python and npm packages, once. Needs only the standard library."""

import os
import shutil
import sys
import tomllib
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from builder.paths import NODE_MODULES, ROOT, SITE, VENV
from builder.tools import BuildError, find_tool, run, step

VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_OLDEST_NODE = 18
_GET_NODE = f"install Node {_OLDEST_NODE} or newer, with npm, and try again"


def pins(groups: Iterable[str]) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return [pin for group in groups for pin in project["dependency-groups"][group]]


def in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def prepare_venv(groups: Iterable[str]) -> None:
    stamp = VENV / "installed.txt"
    if not (stamp.exists() and VENV_PYTHON.exists()):  # or the Python that made it has gone
        with step("Making a virtual environment"):
            shutil.rmtree(VENV, ignore_errors=True)
            advice = "Python could not make a virtual environment; on Debian install python3-venv"
            run(sys.executable, "-m", "venv", VENV, advice=advice)
            stamp.touch()
    installed = {pin.partition("==")[0]: pin for pin in stamp.read_text("utf-8").split()}
    if missing := [pin for pin in pins(groups) if pin not in installed.values()]:
        with step("Installing Python packages"):
            advice = "pip could not install the packages; the first run needs the network"
            run(VENV_PYTHON, "-m", "pip", "install", *missing, advice=advice)
        installed |= {pin.partition("==")[0]: pin for pin in missing}
        stamp.write_text("\n".join(installed.values()), "utf-8")


def check_node() -> None:
    version = run(find_tool("node", _GET_NODE), "--version", advice=_GET_NODE).strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node is {version}; {_GET_NODE}")


def prepare_node() -> None:
    check_node()
    stamp = NODE_MODULES / ".installed"
    wanted = sha256((SITE / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        npm = find_tool("npm", _GET_NODE)
        with step("Installing the browser runtime"):
            advice = "npm could not install the packages; the first run needs the network"
            flags = "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"
            run(npm, "ci", *flags, advice=advice)
        stamp.write_text(wanted, "utf-8")
