"""Chips: laid out to be counted at a seat, and in a heap in the center."""

from functools import cache
from math import cos, sin

from app.ui.html import Html, fill, tag
from threedice.text import cached_in_each_language, ngettext

_LAID_OUT, _HEAPED = 9, 48  # the most that are drawn; the number says the rest
_GOLDEN_ANGLE = 2.39996


@cache
def laid_out(chips: int) -> Html:
    return tag("span.chips", [tag("i.chip")] * min(chips, _LAID_OUT), data_many=chips > 4)


@cache
def heap(chips: int) -> Html:
    """As the seeds of a sunflower lie, so that one more chip moves none of the others."""

    def chip(n: int) -> Html:
        out, angle = 0.66 * n**0.24, n * _GOLDEN_ANGLE
        return tag("i.chip", style=f"translate:{out * cos(angle):.0%} {0.8 * out * sin(angle):.0%}")

    return tag("span.heap", map(chip, range(min(chips, _HEAPED))))


@cached_in_each_language
def count(chips: int) -> Html:
    words = ngettext("{count} chip", "{count} chips", chips)
    return tag("span.pile", fill(words, "span.unseen", count=tag("b", chips)))
