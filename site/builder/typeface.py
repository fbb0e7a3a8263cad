"""Cuts the typeface, which the first frame waits for, to the letters of western Europe."""

from io import BytesIO
from pathlib import Path

from fontTools.subset import Options, Subsetter, parse_unicodes
from fontTools.ttLib import TTFont

from builder.cache import cached

_CHARACTERS = "20-ff 131 152-153 2010-2026 2212"  # with dashes, quotes and a minus sign


def cut(font: Path) -> bytes:
    return cached(font.stem, [font, Path(__file__)], lambda: _cut(font))


def _cut(path: Path) -> bytes:
    subsetter, written = Subsetter(Options(layout_features=["kern"], hinting=False)), BytesIO()
    subsetter.populate(unicodes=parse_unicodes(_CHARACTERS))
    with TTFont(path, recalcTimestamp=False) as font:  # else each build would differ
        subsetter.subset(font)
        font.save(written)
    return written.getvalue()
