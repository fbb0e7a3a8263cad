"""Emscripten's script, less the work that serves only compiled packages, which we never load."""

import re
from collections.abc import Collection

from runtime.errors import PatchError

_EXPORT = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;')
_IMPORTS = re.compile(r"(?<=var wasmImports=\{)[^}]+")
_SIGNATURE = re.compile(r'(?<=[;}])([\w$]+)\.sig="\w+";')
_OFFERED = re.compile(r'Module\["([\w$]+)"\]=\1;')


def words_of(script: str) -> set[str]:
    return set(re.findall(r"[\w$]+", script))


def without_unused_exports(script: str, loader: str) -> str:
    """It names each of the wasm's thousands of exports. Those that neither script mentions go."""
    rest = _patched(script, _EXPORT, "")
    words = words_of(_patched(rest, r"var [\w$,]+,wasmTable,wasmMemory;", "") + loader)
    used = words | {f"_{word}" for word in words}  # `ccall` adds that itself
    return _EXPORT.sub(lambda export: export[0] if export[1] in used else "", script)


def without_unused_imports(script: str, loader: str, imports: Collection[str]) -> str:
    """It offers a compiled package all of C's libraries. Unlisted, they can be shaken out."""
    if not (listed := _IMPORTS.search(script)):
        raise PatchError("pyodide.asm.mjs lists its imports otherwise")
    kept = [entry for entry in listed[0].split(",") if entry.partition(":")[0] in imports]
    functions = {entry.rpartition(":")[2] for entry in kept}
    script = script.replace(listed[0], ",".join(kept))
    script = _SIGNATURE.sub(lambda signature: signature[0] * (signature[1] in functions), script)
    asked_for = set(re.findall(r'(?<=[."])[\w$]+', _patched(script, _OFFERED, "") + loader))
    script = _OFFERED.sub(lambda offered: offered[0] * (offered[1] in asked_for), script)
    # An address only for what the wasm itself has asked for.
    script = _patched(script, r"if\((?=isInternalSym\(symName\))", "if(!GOT[symName]||")
    # A direct `eval` might use any name. The page's policy forbids it anyway.
    return _patched(script, r"\beval\(", "globalThis.eval(")


def compiled_on_arrival(script: str) -> str:
    """With brackets round its one function, that is not compiled again when it is called."""
    return _patched(
        script, r"(?s)\A(async function.*\})export default \w+;\Z", r"export default(\1);"
    )


def _patched(script: str, theirs: str | re.Pattern[str], ours: str) -> str:
    script, found = re.subn(theirs, ours, script)
    if not found:
        raise PatchError(f"pyodide.asm.mjs has no {re.compile(theirs).pattern}")
    return script
