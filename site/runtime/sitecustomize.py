"""The page's Python runs this first, to speed up the imports that are much of a first visit."""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec
from typing import Any
from zipimport import zipimporter


class _AppImporter:
    """From each module's compiled code, by its path. A zip would be opened anew for each."""

    def __init__(self, codes: dict[str, bytes]) -> None:
        self._codes = codes

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        loader: Any = self
        for path, is_package in (f"{stem}.py", False), (f"{stem}/__init__.py", True):
            if path in self._codes:
                return ModuleSpec(name, loader, origin=path, is_package=is_package)
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: Any) -> None:
        exec(marshal.loads(self._codes.pop(module.__spec__.origin)), vars(module))


def add_app(downloaded: Any) -> None:
    """Called by python.js, with what builder/compiled_python.py made."""
    sys.meta_path.insert(0, _AppImporter(marshal.loads(downloaded.to_bytes())))


def _filename(importer: zipimporter, name: str) -> str:
    """To find this out, the library's own method reads all of the module an extra time."""
    inside = "/__init__" if importer.is_package(name) else ""
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{inside}.pyc"


zipimporter.get_filename = _filename  # type: ignore[assignment]
gc.disable()  # until main.py has imported the app, which leaves next to no garbage
