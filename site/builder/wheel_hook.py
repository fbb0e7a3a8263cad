"""Puts the built site into the wheel. Hatchling runs this; pyproject.toml names it."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(_ROOT / "engine"), str(_ROOT / "site")]


class SiteHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        from builder.environment import pins

        return pins(["build"])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # that install serves the checkout's own dist/site
            return
        from builder.assemble import build
        from builder.tools import BuildError
        from runtime.errors import PatchError

        self._folder = tempfile.TemporaryDirectory()  # lasts as long as the hook
        try:
            build(Path(self._folder.name))
        except (BuildError, PatchError) as error:
            raise SystemExit(f"threedice: {error}") from None
        build_data["force_include"][self._folder.name] = "threedice/site"
