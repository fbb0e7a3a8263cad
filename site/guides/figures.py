"""What a game's guide.py is made from: tables and bar charts."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.ui.html import Child, Html, tag
from app.ui.widgets import figures
from threedice.match import Match
from threedice.odds import Odds
from threedice.settings import Settings

OddsAtStart = Callable[[Match], Odds]

_WIDTH, _FLOOR, _TALLEST = 300, 96, 80


class Guide(NamedTuple):
    """What fills the `{{names}}` in a game's guide.md."""

    figures: Callable[[OddsAtStart], Mapping[str, Child]] = lambda odds: {}
    quoted: tuple[Settings, ...] = ()  # whose odds it asks for; the build works them out


def scrolling(
    title: str, heads: Sequence[Child], rows: Sequence[Sequence[Child]], kind: str = ""
) -> Html:
    """Figures that scroll under very large text, so a keyboard has to be able to reach them."""
    return tag(
        "div.scrolls", figures(heads, rows, kind), tabindex=0, role="region", aria_label=title
    )


def bars(caption: str, values: Sequence[float], shown: Sequence[str], mark: float = 0) -> Html:
    """Bars numbered from 1 and standing on zero. `mark` draws a line across them."""
    top, pitch = max(values), _WIDTH / len(values)
    drawn = []
    for index, (value, label) in enumerate(zip(values, shown, strict=True)):
        middle, height = pitch * (index + 0.5), _TALLEST * value / top
        x, y, width = middle - pitch * 0.36, _FLOOR - height, pitch * 0.72
        box = {"x": f"{x:.1f}", "y": f"{y:.1f}", "width": f"{width:.1f}", "height": f"{height:.1f}"}
        above = _FLOOR - max(height, _TALLEST * mark / top) - 4
        drawn += [
            tag("rect.best" if value == top else "rect", **box, rx=2),
            tag("text", label, x=f"{middle:.1f}", y=f"{above:.1f}"),
            tag("text.axis", index + 1, x=f"{middle:.1f}", y=_FLOOR + 13),
        ]
    line = mark > 0 and tag("path", d=f"M0 {_FLOOR - _TALLEST * mark / top:.1f}H{_WIDTH}")
    spoken = "; ".join(f"{index}: {label}" for index, label in enumerate(shown, 1))
    chart = tag("svg.bars", drawn, line, viewBox=f"0 0 {_WIDTH} 112", role="img", aria_label=spoken)
    return tag("figure", chart, tag("figcaption", caption))
