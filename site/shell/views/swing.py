"""How the chances swung over a game: a chart, and the same story in words."""

from shell.model import Model
from shell.views.html import Html, tag
from shell.views.parts import percent, token
from shell.views.view import Chances
from threedice.odds.shortcuts import assumptions
from threedice.words import whose

_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 290, 10, 110


def swing_chart(model: Model, swing: list[tuple[int, Chances | None]]) -> Html:
    match = model.match
    known = [(turn, chances) for turn, chances in swing if chances]
    title = tag("h3", "How the chances swung")
    if len(known) < len(swing):
        return tag(
            "section.swing", title, tag("p.chart.small", "Working out the odds…"), id="swing"
        )
    winner = match.state.winner
    turns = [turn for turn, _ in known]
    line = [chances.win[winner - 1] for _, chances in known]
    lowest = min(range(len(line)), key=line.__getitem__)
    rise = max(range(1, len(line)), key=lambda i: line[i] - line[i - 1])

    def point(index: int, chance: float) -> str:
        x = _LEFT + (_RIGHT - _LEFT) * turns[index] / match.turns
        return f"{x:.1f} {_BOTTOM - (_BOTTOM - _TOP) * chance:.1f}"

    def curve(seat: int) -> Html:
        points = (point(i, chances.win[seat - 1]) for i, (_, chances) in enumerate(known))
        kind = "path.curve.winner" if seat == winner else "path.curve"
        return tag(kind, d="M" + "L".join(points), data_seat=seat)

    name = whose(model.names[winner - 1])
    first = turns[rise - 1] + 1
    when = f"turn {first}" if first == turns[rise] else f"turns {first} to {turns[rise]}"
    turning = f"Turning point: {when}, from {percent(line[rise - 1])} to {percent(line[rise])}."
    after = f"after turn {turns[lowest]}" if turns[lowest] else "at the start"
    low = f"Lowest moment: {percent(line[lowest])}, {after}."
    margin = max(chances.margin for _, chances in known)
    basis = f"Estimated, ±{margin * 100:.0f} points." if margin else "Exact odds."
    chart = tag(
        "svg.chart",
        (
            [
                tag("path.grid", d=f"M{point(0, level)}H{_RIGHT}"),
                tag(
                    "text",
                    f"{level:.0%}",
                    x=_LEFT - 4,
                    y=round(_BOTTOM + 3 - 100 * level),
                    text_anchor="end",
                ),
            ]
            for level in (0, 0.5, 1)
        ),
        tag("text", "Start", x=_LEFT, y=_BOTTOM + 16),
        tag("text", f"Turn {match.turns}", x=_RIGHT, y=_BOTTOM + 16, text_anchor="end"),
        (curve(seat) for seat in sorted(range(1, match.players + 1), key=winner.__eq__)),
        tag("path.mark", d=f"M{point(rise, line[rise])}m0-6 6 6-6 6-6-6z"),
        tag("path.mark", d=f"M{point(lowest, line[lowest])}m-6-4h12l-6 10z"),
        viewBox="0 0 300 130",
        role="img",
        aria_label=f"{name} chance to win began at {percent(line[0])}. {turning} {low}",
    )
    return tag(
        "section.swing",
        title,
        chart,
        tag(
            "ul.legend",
            tag("li", token(winner), f"{name} chance is the bold line."),
            tag("li", tag("span", "◆", aria_hidden="true"), turning),
            tag("li", tag("span", "▼", aria_hidden="true"), low),
        ),
        tag("p.small", " ".join([basis, *assumptions(match.game, match.settings)])),
        id="swing",
        aria_busy="false" if all(chances.settled for _, chances in known) else "true",
    )
