"""The languages that the site is built in, and what a page fetches of each."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from gettext import c2py
from typing import NamedTuple

from babel import Locale
from babel.messages import Catalog

from app.core.translation import CONTEXT, COUNTS, Translation
from builder.catalogues import catalogues, forms, translation_of, wrong_placeholders
from builder.compiled_python import is_in_the_page
from builder.messages import template
from builder.output import Output
from builder.tools import BuildError
from pages.frame import StaticPage, translated
from threedice.text import English, use


class Edition(NamedTuple):
    """The site in one language. Each catalogue is JSON: see app/core/translation.py."""

    code: str
    name: str  # in itself
    whole: str = ""
    for_python: str = ""
    for_scripts: str = "null"

    @contextmanager
    def spoken(self) -> Iterator[None]:
        use(Translation(self.whole) if self.whole else English())
        try:
            yield
        finally:
            use(English())


ENGLISH = Edition("en", "English")


def editions() -> list[Edition]:
    source = template()
    found = [edition(code, _own_name(code), each, source) for code, each in catalogues().items()]
    return [ENGLISH, *found]


def _own_name(code: str) -> str:
    name = Locale.parse(code, sep="-").get_display_name() or code
    return name[0].upper() + name[1:]


def edition(code: str, name: str, catalogue: Catalog, source: Catalog) -> Edition:
    if wrong := list(wrong_placeholders(catalogue, source)):
        raise BuildError("\n".join([f"the catalogue for {code} has wrong placeholders:", *wrong]))
    plural = "".join(map(str, map(c2py(catalogue.plural_expr), range(COUNTS))))
    whole, for_python, for_scripts = {}, {}, {}
    for message in source:
        if message.id and (said := translation_of(message, catalogue)):
            key = CONTEXT.join(filter(None, (message.context, forms(message.id)[0])))
            whole[key] = said
            files = [file for file, _line in message.locations]
            if any(map(is_in_the_page, files)):
                for_python[key] = said
            if any(file.endswith(".js") for file in files):
                for_scripts[key] = said
    counted = ({"plural": plural, "messages": each} for each in (whole, for_python))
    parts = (
        json.dumps(each, ensure_ascii=False, separators=(",", ":"))
        for each in (*counted, for_scripts)
    )
    return Edition(code, name, *parts)


def add_frame(output: Output, page: StaticPage, edition: Edition, manifest: str) -> str:
    """A script that hands boot/frames.js one page in one language. Returns its name."""
    start, for_python = f"language-{edition.code}", edition.for_python  # sw.js knows it by that
    frame = {
        **translated(page),
        "code": edition.code,
        "manifest": manifest,
        "words": json.loads(edition.for_scripts),
        "catalogue": for_python and output.asset(f"{start}.json", for_python),
    }
    name = page.name.replace("/", "-") or "home"
    return output.asset(f"{start}-{name}.js", f"threeDice.receive({json.dumps(frame)})")
