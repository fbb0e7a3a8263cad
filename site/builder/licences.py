"""Gathers the notices of all that the site ships. licences/ holds the texts that packages omit."""

import json
from collections.abc import Iterable
from importlib.metadata import distribution

from builder.paths import SITE
from builder.tools import BuildError
from pages.notices import Licence
from threedice.text import N_, Phrase

_CHANGES = {
    "pyodide": (
        N_(
            "Changed here: its loader takes files that the page has fetched, and its event loop "
            "and package loader are left out, with the code that only packages would use."
        ),
        N_("Source: {address}.", address="github.com/pyodide/pyodide"),
    ),
    "@pyscript/core": (
        N_("Changed here: its plugins are left out, and its Python is precompiled."),
    ),
    "polyscript": (N_("Changed here: its package cache is left out."),),
}
# PyScript's worker script arrives ready bundled, so esbuild cannot see what is in it.
_UNSEEN = ("@webreflection/idb-map", "coincident", "next-resolver", "reflected-ffi", "weak-id")
_COMPILED_IN = (
    ("Emscripten", "MIT", "2010-2014 Emscripten authors; Joyent, Inc. and other Node contributors"),
    ("musl", "MIT", "2005-2020 Rich Felker and other contributors"),
    ("HACL*", "MIT", "2016-2022 INRIA, CMU and Microsoft Corporation; HACL* Contributors"),
    ("mimalloc", "MIT", "2018-2023 Microsoft Corporation, Daan Leijen"),
    ("Zstandard", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"),
    ("bzip2", "bzip2", "1996-2010 Julian R Seward"),
    ("MiniLZ4", "MIT", "2012 Pierre Curto"),
    ("error-stack-parser", "MIT", "2017 Eric Wendelin and other contributors"),
    ("stackframe", "MIT", "2017 Eric Wendelin and other contributors"),
)
_IN_THE_DECODER = (
    ("brotli-decompressor", "BSD-3-Clause", "2016 Dropbox, Inc."),
    ("Brotli", "MIT", "2009, 2010, 2013-2016 by the Brotli Authors"),
    ("wasm-bindgen, dlmalloc", "MIT", "2014 Alex Crichton"),
    ("console_error_panic_hook", "MIT", "2018 Nick Fitzgerald"),
)


def licences(npm_folders: Iterable[str]) -> list[Licence]:
    segno = distribution("segno")
    cut = N_("Changed here: the standard library is cut to what we use, and asyncio is left out.")
    inside, in_decoder = (
        N_("Compiled into {name}.", name=name) for name in ("Pyodide", "brotli-dec-wasm")
    )
    folders = {*npm_folders, *(f"node_modules/{name}" for name in _UNSEEN)}
    others = N_("Expat, libffi, zlib, libmpdec and others. SQLite and liblzma are public domain.")
    hiwire = N_("Source: {address}.", address="github.com/hoodmane/hiwire")
    encoder = _under("BSD-3-Clause"), N_("Only its encoder is here.")
    return [
        Licence("CPython", (_under("Python Software Foundation"), cut), _text("Python")),
        Licence(N_("Software inside CPython"), (others,), _text("Python-incorporated")),
        *(
            Licence(name, (where,), f"Copyright (c) {holder}\n\n{_text(kind)}")
            for where, parts in ((inside, _COMPILED_IN), (in_decoder, _IN_THE_DECODER))
            for name, kind, holder in parts
        ),
        Licence("hiwire", (_under("MPL-2.0"), inside, hiwire), _text("MPL-2.0")),
        *sorted(set(map(_npm_package, folders))),
        Licence(
            f"segno {segno.version}", encoder, segno.read_text("licenses/LICENSE") or _text("segno")
        ),
    ]


def _npm_package(folder: str) -> Licence:
    package = json.loads((SITE / folder / "package.json").read_bytes())
    # Of a choice of licences, the first by name, as with their files.
    name, kind = package["name"], min(package["license"].split(" OR "))
    if own := sorted((SITE / folder).glob("LICENSE*")):
        text = own[0].read_text("utf-8")
    else:
        holder = f"Copyright (c) {package['author']}\n\n" if "author" in package else ""
        text = holder + _text(kind)
    return Licence(f"{name} {package['version']}", (_under(kind), *_CHANGES.get(name, ())), text)


def _under(licence: str) -> Phrase:
    return N_("Licence: {name}.", name=licence)


def _text(name: str) -> str:
    path = SITE / "licences" / f"{name}.txt"
    if not path.exists():
        raise BuildError(f"a shipped package has no licence text; add site/licences/{path.name}")
    return path.read_text("utf-8")
