"""The one module that touches the browser."""

import time
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import ffi, window

from app.core.loop import Loop
from app.storage.safe_storage import RefusedError
from app.table.game_view import GameView


class BrowserStorage:
    @cached_property
    def _storage(self) -> Any:
        """Asked for at first use, because even naming it throws where it is blocked."""
        return window.localStorage

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def all_keys(self) -> list[str]:
        try:
            return list(window.Object.keys(self._storage))
        except (JsException, AttributeError, TypeError) as error:
            raise RefusedError(full=False) from error

    def _call(self, method: str, *arguments: str) -> object:
        try:
            return getattr(self._storage, method)(*arguments)
        except (JsException, AttributeError) as error:
            raise RefusedError(full="quota" in str(error).lower()) from error


def connect(views: Mapping[str, GameView]) -> None:
    """Give the page its one way in. This proxy lives as long as the page, and is the only one."""
    loop = Loop(views, BrowserStorage(), time.time, time.monotonic)
    window.threeDice.connect(ffi.create_proxy(loop.handle))
