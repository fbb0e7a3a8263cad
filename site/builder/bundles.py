"""The scripts and style sheets, bundled by esbuild."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from builder.cache import cached
from builder.output import Output
from builder.packing import Packed
from builder.paths import PYODIDE, SITE
from builder.tools import node
from builder.typeface import cut
from runtime.ios_guard import guarded

_FONT = "node_modules/@fontsource/nunito"
OLDEST_BROWSERS: dict[str, str] = dict(
    each.split() for each in json.loads((SITE / "package.json").read_bytes())["browserslist"]
)
_BROWSERS = [name.lower() + version for name, version in OLDEST_BROWSERS.items()]
_SOURCES = ("static/**/*.*", "runtime/**/*.*js", "app/**/*.css", "games/**/*.css", "pages/*.css")


class Bundler:
    def __init__(self) -> None:
        self.packages: set[str] = set()  # the folders of the npm packages that are shipped

    def styles(self, name: str, patterns: Sequence[str]) -> str:
        """Each sheet names its own cascade layer, so only the list of layers has to come first."""
        found = {path for each in (*patterns, "app/ui/*.css") for path in SITE.glob(each)}
        sheets = "app/layers.css", *sorted(path.relative_to(SITE).as_posix() for path in found)
        source = "".join(f'@import "./{sheet}";' for sheet in sheets)
        return self._bundle(f"{name}-css", source=source, loader="css", target=_BROWSERS)

    def font(self, weight: int) -> bytes:
        self.packages.add(_FONT)
        return cut(SITE / _FONT / "files" / f"nunito-latin-{weight}-normal.woff2")

    def module(self, path: str, **define: object) -> str:
        name, source = Path(path).stem, f'export * from "./{path}"'
        return self._bundle(name, define, source=source, format="esm", target=_BROWSERS)

    def script(self, name: str, **define: object) -> str:
        """A classic script, plain enough for an old browser to run it and say that it is old."""
        source = f'import "./static/js/{name}.js"'
        return self._bundle(name, define, source=source, format="iife", target=["es2015"])

    def _bundle(self, name: str, define: Mapping[str, object] = {}, **options: object) -> str:
        job = {"define": define, **options}
        sources = sorted(path for pattern in _SOURCES for path in SITE.glob(pattern))
        recipe = Path(__file__).parent / "node" / "bundle.mjs", SITE / "package-lock.json"
        inputs: list[Path | str] = [*recipe, *sources, json.dumps(job)]
        bundle = json.loads(
            cached(f"bundle-{name}", inputs, lambda: node("bundle.mjs", job).encode())
        )
        for path in bundle["inputs"]:
            folder, found, inside = path.rpartition("node_modules/")
            if found:
                parts = inside.split("/")[: 2 if inside.startswith("@") else 1]
                self.packages.add(folder + found + "/".join(parts))
        return str(bundle["text"]).strip()


def add_runtime(
    output: Output,
    bundler: Bundler,
    big: Mapping[str, Packed],
    emscripten: str,
    solutions: Mapping[str, bytes],
) -> dict[str, str]:
    """Add all that starts Python, and return each part's name in assets/."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    abi = lock["info"]["abi_version"]
    files = {
        "emscripten": output.asset("python.js", emscripten),
        # Not .br or .gz, which some hosts would tell the browser to undo by itself.
        **{name: output.asset(f"{name}.bin", file.sent) for name, file in big.items()},
    }
    worker = bundler.module("runtime/snapshot-worker.js", FILES=files, PYODIDE_ABI=abi)
    files |= {
        "worker": output.asset("snapshot-worker.js", guarded("snapshot-worker.js", worker)),
        "main": output.asset("main.py", (SITE / "main.py").read_text("utf-8")),
        "pyscript": output.asset("pyscript.js", bundler.module("runtime/pyscript.js")),
    }
    sizes = {name: len(file.sent) for name, file in big.items()}
    odds = {name: output.asset(f"odds-{name}.bin", data) for name, data in solutions.items()}
    app = bundler.module(
        "static/js/app.js", FILES=files, SIZES=sizes, SOLUTIONS=odds, PYODIDE_ABI=abi
    )
    return files | {"start": output.asset("app.js", guarded("app.js", app))}
