"""Finds every message in the source: in Python, in the scripts and in the guides."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po
from markdown_it import MarkdownIt

from builder.cache import cached
from builder.paths import ROOT
from pages.brand import NAME
from pages.guide import messages_in

_SOURCES = (
    "engine/threedice/**/*.py",
    "site/app/**/*.py",
    "site/games/**/*.py",
    "site/pages/*.py",
    "site/static/js/**/*.js",
    "site/builder/*.py",
    "site/games/*/guide.md",
)
Found = tuple[str | tuple[str, ...], list[str], str | None]  # message, comments and context


def template() -> Catalog:
    files = [path for pattern in _SOURCES for path in sorted(ROOT.glob(pattern))]
    files = [path for path in files if path.parent.name != "cli"]  # which stays English
    inputs: list[Path | str] = [*files, *map(_relative, files)]
    return read_po(io.BytesIO(cached("messages", inputs, lambda: as_po(_extracted(files)))))


def as_po(catalogue: Catalog) -> bytes:
    """Without line numbers, which would change every file with every edit."""
    written = io.BytesIO()
    write_po(written, catalogue, width=100, include_lineno=False, include_previous=True)
    return written.getvalue()


def _extracted(files: list[Path]) -> Catalog:
    found = Catalog(project=NAME)
    for path in files:
        for message, comments, context in _in_file(path):
            found.add(
                message, locations=[(_relative(path), 0)], auto_comments=comments, context=context
            )
    return found


def _relative(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _in_file(path: Path) -> Iterator[Found]:
    if path.suffix == ".md":
        tokens = MarkdownIt().parse(path.read_text("utf-8"))
        return ((token.content, [], None) for token in messages_in(tokens))
    kind = "python" if path.suffix == ".py" else "javascript"
    options = {"parse_template_string": True}
    calls = extract_from_file(
        kind, path, comment_tags=["Translators:"], options=options, strip_comment_tags=True
    )
    return ((message, comments, context) for _line, message, comments, context in calls)
