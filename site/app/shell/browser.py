"""The one module that touches the browser."""

import time
from collections.abc import Mapping
from typing import Any

from pyodide.ffi import JsException
from pyscript import ffi, window

from app.shell.loop import Loop
from app.storage.safe_storage import RefusedError
from app.table.game_view import GameView

_LONG = 20_000  # characters: see static/js/app/long-texts.js


class BrowserStorage:
    def __init__(self) -> None:
        self._storage: Any = window.threeDice.storage
        self._long: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key, key in self._long)
        if text is True:
            return self._long[key]
        return self._remember(key, text if isinstance(text, str) else None)

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)
        self._remember(key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)
        self._remember(key, None)

    def _remember(self, key: str, text: str | None) -> str | None:
        self._long.pop(key, None)
        if text and len(text) > _LONG:
            self._long[key] = text
        return text

    def all_keys(self) -> list[str]:
        try:
            return list(window.Object.keys(window.localStorage))
        except (JsException, AttributeError, TypeError) as error:
            raise RefusedError(full=False) from error

    def _call(self, method: str, *arguments: object) -> object:
        try:
            return getattr(self._storage, method)(*arguments)
        except (JsException, AttributeError) as error:
            raise RefusedError(full="quota" in str(error).lower()) from error


def connect(views: Mapping[str, GameView]) -> None:
    """Give the page its one way in. This proxy lives as long as the page, and is the only one."""
    loop = Loop(views, BrowserStorage(), time.time, time.monotonic)
    window.threeDice.connect(ffi.create_proxy(loop.handle))
