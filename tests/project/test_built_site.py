import re
from urllib.parse import urljoin, urlsplit

import pytest
from fontTools.ttLib import TTFont

from builder.assemble import build
from builder.catalogues import catalogues
from builder.commands import _parser
from builder.paths import DIST, ROOT
from support.host import as_pages_sends
from support.page_html import parsed, values, words
from threedice.games import GAMES

PAGES = sorted(path.relative_to(DIST).as_posix() for path in DIST.rglob("*.html"))
BYTE_BUDGET = 3_700_000  # before the first roll, as GitHub Pages sends it


def read(page, site=DIST):
    return parsed((site / page).read_text("utf-8"))


def test_the_pages_of_the_contract():
    assert {
        f"{page}index.html"
        for page in ("", "centennial/", "centennial/daily/", "centennial/puzzle/", "lcr/")
    } <= set(PAGES)


@pytest.mark.parametrize("page", PAGES)
def test_every_address_is_relative_and_leads_somewhere(page):
    for attribute in "href", "src":
        for address in filter(None, values(read(page), f"[{attribute}]", attribute)):
            target = urljoin(f"https://host/under/{page}", address)
            assert target.startswith("https://host/under/"), address
            assert (DIST / urlsplit(target).path.removeprefix("/under/")).exists(), address


@pytest.mark.parametrize("page", PAGES)
def test_every_head(page):
    tags = [tag.attributes for tag in read(page).css("meta")]
    meta = {
        a.get("name") or a.get("property") or a.get("http-equiv"): a.get("content") for a in tags
    }
    assert all(meta[name] for name in ("description", "og:title", "og:description", "og:image"))
    assert "user-scalable" not in meta["viewport"] and "viewport-fit=cover" in meta["viewport"]
    policy = meta["Content-Security-Policy"]
    assert policy.startswith("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; ")
    assert not read(page).css("script:not([src])")


@pytest.mark.parametrize("code", catalogues())
def test_the_byte_budget(code):
    """By way of the home page, which fetches every game's frame. English needs less."""
    later = re.compile(r"odds-|snapshot-worker|icon-(180|512)|preview-|language-|styles-")
    own = re.compile(rf"language-{code}-(\w+\.json|(home|{'|'.join(GAMES)})-\w+\.js)")
    files = [p for p in (DIST / "assets").iterdir() if own.match(p.name) or not later.match(p.name)]
    assert len([path for path in files if own.match(path.name)]) == 2 + len(GAMES)
    # A game's page is larger than its styles, which are fetched in its place.
    files += [DIST / name / "index.html" for name in ("", *GAMES)] + [DIST / "manifest.webmanifest"]
    assert sum(len(as_pages_sends(file)) for file in files) < BYTE_BUDGET


def test_the_guides_quote_the_rules_figures():
    centennial, lcr = (words(read(f"{game}/guide/index.html")) for game in ("centennial", "lcr"))
    assert "The whole course 34.4 48.6" in centennial
    assert "first thrower wins 51.7% of games" in centennial
    assert "12 – 6+6 1+5+6, 2+4+6, 2+5+5, 3+3+6, 3+4+5, 4+4+4 41" in centennial
    assert "They now hold 0, 5, 3 and 4." in lcr
    assert "3 19 solving 4 34 solving" in lcr
    assert lcr.count("Each seat’s exact chance in %") == 1
    assert "3 30.7% 36.5% 4 23.9% 26.2%" in lcr
    assert re.search(
        r"Under either rule You take nothing. Your opponent steals: [\d+]{5}=11", centennial
    )
    assert "You take: 1 1+1=2 1+1+1=3 Your opponent steals: 1+1=2" in centennial
    assert "You take: 5 4 Your opponent steals, and wins: 1" in centennial
    assert "{{" not in centennial + lcr


def test_the_notices():
    text = words(read("notices/index.html"))
    for name in (
        "CPython",
        "pyodide 314.0.7",
        "@pyscript/core",
        "polyscript",
        "segno",
        "MiniLZ4",
        "error-stack-parser",
        "stackframe",
        "idb-map",
        "hiwire",
        "brotli-dec-wasm",
        "brotli-decompressor",
    ):
        assert name in text
    for licence in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Apache License",
    ):
        assert licence in text


def test_nothing_of_this_machine_is_shipped():
    here = str(ROOT).encode()
    assert [path for path in DIST.rglob("*.*") if here + b"/site" in path.read_bytes()] == []


def test_a_link_preview_has_a_full_address_when_the_build_is_told_one(tmp_path):
    told = _parser().parse_args(["--site-url", "https://example.test/dice", "test"]).site_url
    build(tmp_path, told)
    for page in PAGES:
        [picture] = values(read(page, tmp_path), "[property='og:image']", "content")
        assert (tmp_path / picture.removeprefix("https://example.test/dice/")).is_file()
    assert "--site-url" in (ROOT / ".github" / "workflows" / "pages.yml").read_text("utf-8")
    with pytest.raises(SystemExit):
        _parser().parse_args(["--site-url", "example.test/dice"])


def test_the_typeface_is_cut_but_keeps_our_letters_and_digits_of_one_width():
    fonts = list(DIST.glob("assets/*.woff2"))
    assert 0 < sum(path.stat().st_size for path in fonts) < 26_000
    for font in map(TTFont, fonts):
        glyphs = font.getBestCmap()
        assert [each for each in "azAZäÖßñÉ¿¡„“”’–…−" if ord(each) not in glyphs] == []
        assert len({font["hmtx"][glyphs[ord(digit)]][0] for digit in "0123456789"}) == 1
