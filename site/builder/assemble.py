"""The build, step by step."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

from app.core.messages import Language
from builder.bundles import OLDEST_BROWSERS, Bundler, add_runtime
from builder.cache import digest
from builder.compiled_python import app_modules, app_sources, stdlib_zip
from builder.environment import prepare_node
from builder.icons import add_icons, add_manifest
from builder.interpreter import interpreter
from builder.languages import ENGLISH, Edition, add_frame, editions
from builder.licences import licences
from builder.odds import SolvedOdds
from builder.output import Output
from builder.packing import Packed, decoder, packed
from builder.tools import step
from pages import all_pages
from pages.frame import WEIGHTS, Frame, StaticPage, Unstarted


def build(folder: Path, site_url: str = "", languages: Sequence[Edition] = ()) -> None:
    """In English and each language that has a catalogue, unless `languages` are given."""
    prepare_node()
    output, bundler = Output(), Bundler()
    app = app_sources()
    with ThreadPoolExecutor() as meanwhile:  # packing the wasm takes as long as all the rest
        with step("Cutting the interpreter"):
            python = interpreter()
            wasm = meanwhile.submit(packed, "wasm", python.wasm)
        with step("Cutting the standard library"):
            stdlib = packed("stdlib", stdlib_zip(app))
        with step("Compiling the app"):
            big = {"decoder": decoder(), "stdlib": stdlib, "app": packed("app", app_modules(app))}
        with step("Solving the odds"):
            odds = SolvedOdds()
        with step("Packing the interpreter"):
            big["wasm"] = wasm.result()
    with step("Bundling the scripts"):
        assets = add_runtime(output, bundler, big, python.script, odds.solutions)
    with step("Drawing the icons"):
        assets |= add_icons(output)
        assets |= {f"font-{w}": output.asset("nunito.woff2", bundler.font(w)) for w in WEIGHTS}
    with step("Writing the pages"):
        languages = languages or editions()
        offered = {each.code: each.name for each in languages}
        notices, pages, unstarted = licences(bundler.packages), {}, {}
        scripts: dict[str, dict[str, str]] = {}
        for edition in languages:
            code = edition.code
            with edition.spoken():
                pages[code] = all_pages(odds.at_start, notices, Language(code, offered))
                unstarted[code] = Unstarted.said()
                manifest = add_manifest(output, assets, code)
                for page in pages[code]:
                    script = add_frame(output, page, edition, manifest)
                    scripts.setdefault(page.name, {})[code] = script
        english = pages[ENGLISH.code]
        styles = {s: bundler.styles(digest(s)[:8], s) for s in {p.sheets for p in english}}
        # All that the boot script needs to put one page in another's place.
        listed = {
            page.name: {
                "scripts": scripts[page.name],
                "styles": output.asset("styles.css", styles[page.sheets]),
                "leadsTo": page.leads_to,
            }
            for page in english
        }
        boot = bundler.script("boot", PAGES=listed, OLDEST_BROWSERS=OLDEST_BROWSERS)
        assets["boot"] = output.asset("boot.js", boot)
        frame = Frame("", assets, styles, offered, unstarted, site_url)
        _add_pages(output, frame, english, bundler, big)
        output.write(folder)


def _add_pages(
    output: Output,
    frame: Frame,
    pages: list[StaticPage],
    bundler: Bundler,
    big: Mapping[str, Packed],
) -> None:
    """Pages name their build, so that the service worker never stores a mix of two."""

    def drawn(build: str) -> dict[str, str]:
        named = frame._replace(build=build)
        return {f"{page.folder}index.html": named.around(page) for page in pages}

    build = digest([*output.hashes().values(), *drawn("").values()])[:16]
    for path, html in drawn(build).items():
        output.add(path, html)
    paths = {name: f"assets/{frame.assets[name]}" for name in big}
    stored = output.hashes() | {paths[name]: sha256(big[name].stored).hexdigest() for name in big}
    output.add("sw.js", bundler.script("sw", BUILD=build, SITE=stored, PACKED=paths))
