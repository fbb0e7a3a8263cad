"""Emscripten's script, less the work that serves only compiled packages, which we never load."""

import re

from runtime.errors import PatchError

_PATCHES = {
    # The brackets have it compiled as it arrives, and not again when it is called.
    "async function _createPyodideModule(": "export default(async function(",
    "export default _createPyodideModule;": ");",
    # An address only for what the wasm itself has asked for.
    "if(isInternalSym(symName))": "if(!GOT[symName]||isInternalSym(symName))",
    # One wrapper for each signature, and not for each of hundreds of functions.
    "var module=new WebAssembly.Module(bytes);var instance": (
        "var module=convertJsFunctionToWasm[sig]??=new WebAssembly.Module(bytes);var instance"
    ),
}
_EXPORT = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;')
_DECLARED = re.compile(r"(?<=var )[\w$,]+(?=,wasmTable,wasmMemory;)")


def trimmed(script: str, loader: str) -> str:
    for theirs, ours in _PATCHES.items():
        if script.count(theirs) != 1:
            raise PatchError(f"pyodide.asm.mjs has no single {theirs}")
        script = script.replace(theirs, ours)
    return _without_unused_names(script, loader)


def _without_unused_names(script: str, loader: str) -> str:
    """It names each of the wasm's thousands of exports. Those that neither script mentions go."""
    rest, exports = _EXPORT.subn("", script)
    rest, lists = _DECLARED.subn("", rest)
    if not exports or lists != 1:
        raise PatchError("pyodide.asm.mjs names its exports otherwise")
    words = set(re.findall(r"[\w$]+", rest + loader))
    used = words | {f"_{word}" for word in words}  # `ccall` adds that itself
    script = _EXPORT.sub(lambda export: export[0] if export[1] in used else "", script)
    return _DECLARED.sub(
        lambda names: ",".join(n for n in names[0].split(",") if n in used), script
    )
