"""The build, step by step."""

from pathlib import Path

from builder.bundles import Bundler, add_runtime
from builder.cache import digest
from builder.environment import prepare_node
from builder.icons import add_icons
from builder.licences import licences
from builder.odds import SolvedOdds
from builder.output import Output
from builder.python_zips import app_sources, app_zip, stdlib_zip
from builder.tools import step
from builder.words import script_words
from pages import all_pages
from pages.frame import Frame, Page


def build(folder: Path, site_url: str = "") -> None:
    prepare_node()
    output, bundler = Output(), Bundler()
    app = app_sources()
    with step("Cutting the standard library"):
        stdlib = stdlib_zip(app)
    with step("Compiling the app"):
        zips = {"stdlib": stdlib, "app": app_zip(app)}
    with step("Solving the odds"):
        odds = SolvedOdds()
    with step("Bundling the scripts"):
        assets = add_runtime(output, bundler, zips, odds.solutions)
        assets["boot"] = output.asset("boot.js", bundler.script("boot"))
    with step("Drawing the icons"):
        assets |= add_icons(output)
    with step("Writing the pages"):
        pages = all_pages(odds.at_start, licences(bundler.packages))
        _add_pages(output, bundler, assets, pages, site_url)
        output.write(folder)


def _add_pages(
    output: Output, bundler: Bundler, assets: dict[str, str], pages: list[Page], site_url: str
) -> None:
    """Pages name their build, so that the service worker never stores a mix of two."""
    sheets = {page.sheets for page in pages}
    styles = {each: bundler.styles(digest(each)[:8], each) for each in sheets}
    words = script_words()

    def drawn(build: str) -> dict[str, str]:
        frame = Frame(build, assets, styles, words, site_url)
        return {f"{page.folder}index.html": frame.around(page) for page in pages}

    build = digest([*output.hashes().values(), *drawn("").values()])[:16]
    for path, html in drawn(build).items():
        output.add(path, html)
    output.add("sw.js", bundler.script("sw", BUILD=build, SITE=output.hashes()))
