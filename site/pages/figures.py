"""Dice pictures, tables and bar charts for the static pages."""

from collections.abc import Sequence

from app.game_view import GameView
from app.views.dice import die
from app.views.html import Child, Html, tag
from app.views.widgets import figures
from threedice.dice import Faces
from threedice.settings import read_settings

_WIDTH, _FLOOR, _TALLEST = 300, 96, 80


def throw(view: GameView, faces: Faces) -> Html:
    usual = read_settings(view.game.settings, {})
    return tag("span.throw", (die(face, view.symbol(face, usual)) for face in faces))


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
        drawn += [
            tag(
                "rect.best" if value == top else "rect",
                x=f"{middle - pitch * 0.36:.1f}",
                y=f"{_FLOOR - height:.1f}",
                width=f"{pitch * 0.72:.1f}",
                height=f"{height:.1f}",
                rx=2,
            ),
            tag(
                "text",
                label,
                x=f"{middle:.1f}",
                y=f"{_FLOOR - max(height, _TALLEST * mark / top) - 4:.1f}",
            ),
            tag("text.axis", index + 1, x=f"{middle:.1f}", y=_FLOOR + 13),
        ]
    line = mark > 0 and tag("path", d=f"M0 {_FLOOR - _TALLEST * mark / top:.1f}H{_WIDTH}")
    spoken = "; ".join(f"{index}: {label}" for index, label in enumerate(shown, 1))
    chart = tag("svg.bars", drawn, line, viewBox=f"0 0 {_WIDTH} 112", role="img", aria_label=spoken)
    return tag("figure", chart, tag("figcaption", caption))
