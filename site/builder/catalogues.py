"""The .po files: reading them, finding what is wrong in one, and bringing them up to date."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from builder.messages import as_po, template
from builder.paths import CATALOGUES, DIST, ROOT
from builder.tools import BuildError
from pages.brand import NAME

# What a translation has to keep: {placeholders}, a guide's {{figures}}, and where its links lead.
_KEPT = re.compile(r"\{+\w*\}+|[{}]|\]\([^)]*\)")


def catalogues() -> dict[str, Catalog]:
    """By language, spelled as a browser spells it."""
    return {path.stem.replace("_", "-"): _read(path) for path in sorted(CATALOGUES.glob("*.po"))}


def _read(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return read_po(file, locale=path.stem, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path.relative_to(ROOT)} cannot be read: {error}") from error


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Of a message or its translation. There are several where it has a plural."""
    return [text] if isinstance(text, str) else list(text or [""])


def translation_of(message: Message, catalogue: Catalog) -> list[str]:
    """Nothing unless it is complete, checked, and made for this very English."""
    entry = catalogue.get(message.id, message.context)
    if entry is None or entry.fuzzy or forms(entry.id) != forms(message.id):
        return []
    return forms(entry.string) if all(forms(entry.string)) else []


def gaps(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """The site builds with these, and says what is missing in English."""
    for message in source:
        if message.id and not translation_of(message, catalogue):
            yield f"missing or marked fuzzy: {forms(message.id)[0]}"
    for entry in (*catalogue, *catalogue.obsolete.values()):
        if entry.id and not source.get(entry.id, entry.context):
            yield f"stale: {forms(entry.id)[0]}"


def wrong_placeholders(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """A plural form may put a word in the place of its `{n}`."""
    for message in source:
        wanted = set(_KEPT.findall(forms(message.id)[-1]))
        optional = {"{n}"} if message.pluralizable else set()
        for said in translation_of(message, catalogue) if message.id else ():
            kept = set(_KEPT.findall(said))
            if wrong := (kept - wanted) | (wanted - kept - optional):
                yield f"{' and '.join(sorted(wrong))} must be as in the English, in: {said}"


def update_catalogues(new: str = "") -> None:
    """Give each .po file the source's messages, and first make one for the language `new`."""
    source = template()
    known = {path: _read(path) for path in sorted(CATALOGUES.glob("*.po"))}
    if new:
        locale = _locale(new)
        blank = Catalog(locale, project=NAME, header_comment=f"# {NAME}", fuzzy=False)
        known.setdefault(CATALOGUES / f"{locale}.po", blank)
    for path, catalogue in known.items():
        catalogue.update(source, update_creation_date=False)
        catalogue.obsolete.clear()
        path.write_bytes(as_po(catalogue))
        print(f"{path.relative_to(ROOT)}: {len(list(gaps(catalogue, source)))} to translate")
    DIST.parent.mkdir(exist_ok=True)
    (DIST.parent / "messages.pot").write_bytes(as_po(source))


def _locale(code: str) -> Locale:
    try:
        locale = Locale.parse(code.strip().replace("-", "_"))
    except (UnknownLocaleError, ValueError) as error:
        raise BuildError(f"{code!r} is no language's code, like fr or pt-BR") from error
    if str(locale) == "en":
        raise BuildError("English is in the source, and has no catalogue")
    return locale
