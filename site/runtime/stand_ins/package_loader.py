"""In place of `pyodide._package_loader`, which would import zipfile, shutil and tempfile."""

import sys

# A memory snapshot expects the same JavaScript objects as the real module takes hold of.
from pyodide_js import loadedPackages  # noqa: F401


class _Folder:
    """Not a str: JavaScript calls `__str__` on it."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


SITE_PACKAGES = _Folder(f"/lib/python3.{sys.version_info.minor}/site-packages")
DSO_DIR = _Folder("/usr/lib")


def init_loaded_packages() -> None:
    pass
