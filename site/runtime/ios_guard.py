"""Pyodide's guard, which keeps iPhones and iPads from two bits of WebAssembly that crash them."""

import re

from runtime.errors import PatchError

# An iPad says that it is a Mac, and only its touch screen gives it away.
_IS_IOS = r"globalThis\.navigator&&\(/iPad\|iPhone\|iPod/\.test[^;]*navigator\.maxTouchPoints>1\)"
_IN_EMSCRIPTEN = rf"let ([\w$]+)={_IS_IOS};if\(\1\)return 0"
_IN_THE_LOADER = rf"if\(!\({_IS_IOS}\)\)try\{{[^;]*WebAssembly\.compile\("


def guarded(name: str, script: str) -> str:
    """Given a script as it is shipped, so that neither an upgrade nor our trimming can lose it."""
    if not re.search(f"{_IN_EMSCRIPTEN}|{_IN_THE_LOADER}", script):
        raise PatchError(f"{name} has lost Pyodide's guard for iOS")
    return script
