"""Where things are in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENGINE = ROOT / "engine"
SITE = ROOT / "site"
NODE_MODULES = SITE / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
DIST = ROOT / "dist" / "site"
CACHE = ROOT / ".cache"
VENV = ROOT / ".venv"
CATALOGUES = ENGINE / "threedice" / "text"
