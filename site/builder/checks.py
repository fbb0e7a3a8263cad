"""What `build.py test` runs."""

import os
import shutil
import subprocess
import sys

from builder.browsers import ensure_browser, install_from_debian
from builder.environment import VENV_PYTHON
from builder.paths import CACHE, ENGINE, NODE_MODULES, ROOT, SITE
from builder.tools import find_tool, run, step

_BIOME = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
# These two check what is shipped against the oldest browsers, which package.json lists.
STYLELINT = ["node", str(NODE_MODULES / "stylelint" / "bin" / "stylelint.mjs")]
ESLINT = ["node", str(NODE_MODULES / "eslint" / "bin" / "eslint.js")]
_LINTERS = {
    "ruff check": [sys.executable, "-m", "ruff", "check", "."],
    "ruff format": [sys.executable, "-m", "ruff", "format", "--check", "."],
    "mypy": [sys.executable, "-m", "mypy"],
    "import-linter": [str(VENV_PYTHON.with_name("lint-imports")), "--no-cache", "--no-logo"],
    "biome": ["node", str(_BIOME), "ci", "--error-on-warnings"],
    "stylelint": [*STYLELINT, "**/*.css"],
    "eslint": [*ESLINT, "static", "runtime"],
}
_DEBIAN = {"firefox": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}


def check(all_browsers: bool, for_pytest: list[str]) -> int:
    ensure_browser()
    if all_browsers:
        _ensure_other_browsers()
    workers = str(min(os.cpu_count() or 1, 4))
    pytest = [sys.executable, "-m", "pytest", "-n", workers, "--dist=worksteal", "-q", *for_pytest]
    commands = {
        **({} if for_pytest else _LINTERS),
        "pytest": pytest + ["--all-browsers"] * all_browsers,
    }
    failed, packages = [], {**os.environ, "PYTHONPATH": f"{ENGINE}{os.pathsep}{SITE}"}
    for name, command in commands.items():
        print(f"Running {name}", flush=True)
        folder = SITE if command[0] == "node" else ROOT
        if subprocess.call(command, cwd=folder, env=packages if name == "import-linter" else None):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All passed.")
    return int(bool(failed))


def _ensure_other_browsers() -> None:
    if missing := [package for program, package in _DEBIAN.items() if not shutil.which(program)]:
        install_from_debian(*missing)
    prefix = CACHE / "geckodriver"  # Debian has no package of it
    os.environ["PATH"] += f"{os.pathsep}{prefix / 'bin'}"
    if not shutil.which("geckodriver") and shutil.which("micromamba"):
        with step("Installing conda-forge's geckodriver"):
            command = "micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", "geckodriver"
            run(*command, advice="micromamba could not install geckodriver")
    for program, package in _DEBIAN.items():
        find_tool(program, f"install it (on Debian, {package})")
    find_tool("geckodriver", "install it, from Mozilla or conda-forge")
