"""How the chances swung over a game: a chart, and the same story in words."""

from app.model import Model
from app.views.html import Html, tag
from app.views.widgets import percent, token
from threedice.odds.shortcuts import assumptions
from threedice.seats import Player
from threedice.text import _, ngettext

_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 290, 10, 110


def swing_chart(model: Model) -> Html:
    match, swing = model.match, model.odds.swing
    known = [(turn, chances) for turn, chances in swing.items() if chances]
    title = tag("h3", _("How the chances swung"))
    if len(known) < len(swing):
        return tag(
            "section.swing", title, tag("p.chart.small", _("Working out the odds…")), id="swing"
        )
    winner = match.state.winner
    turns = [turn for turn, _chances in known]
    line = [chances.win[winner - 1] for _turn, chances in known]
    lowest = min(range(len(line)), key=line.__getitem__)
    rise = max(range(1, len(line)), key=lambda i: line[i] - line[i - 1])

    def point(index: int, chance: float) -> str:
        x = _LEFT + (_RIGHT - _LEFT) * turns[index] / match.turns
        return f"{x:.1f} {_BOTTOM - (_BOTTOM - _TOP) * chance:.1f}"

    def curve(seat: int) -> Html:
        points = (point(i, chances.win[seat - 1]) for i, (_turn, chances) in enumerate(known))
        kind = "path.curve.winner" if seat == winner else "path.curve"
        return tag(kind, d="M" + "L".join(points), data_seat=seat)

    bold, began = _whose(model.player(winner), percent(line[0]))
    turning = _turning_point(turns[rise - 1] + 1, turns[rise], line[rise - 1], line[rise])
    low = _lowest_moment(turns[lowest], percent(line[lowest]))
    basis, end = _("Exact odds."), _("Turn {number}", number=match.turns)
    if margin := max(chances.margin for _turn, chances in known):
        basis = ngettext("Estimated, ±{n} point.", "Estimated, ±{n} points.", round(margin * 100))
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
        tag("text", _("Start"), x=_LEFT, y=_BOTTOM + 16),
        tag("text", end, x=_RIGHT, y=_BOTTOM + 16, text_anchor="end"),
        (curve(seat) for seat in sorted(range(1, match.players + 1), key=winner.__eq__)),
        tag("path.mark", d=f"M{point(rise, line[rise])}m0-6 6 6-6 6-6-6z"),
        tag("path.mark", d=f"M{point(lowest, line[lowest])}m-6-4h12l-6 10z"),
        viewBox="0 0 300 130",
        role="img",
        aria_label=f"{began} {turning} {low}",
    )
    return tag(
        "section.swing",
        title,
        chart,
        tag(
            "ul.legend",
            tag("li", token(winner), bold),
            tag("li", tag("span", "◆", aria_hidden="true"), turning),
            tag("li", tag("span", "▼", aria_hidden="true"), low),
        ),
        tag("p.small", " ".join([basis, *assumptions(match.game, match.settings)])),
        id="swing",
        aria_busy="false" if all(chances.settled for _turn, chances in known) else "true",
    )


def _whose(winner: Player, chance: str) -> tuple[str, str]:
    name, you = winner
    if you:
        began = _("Your chance to win began at {chance}.", chance=chance)
        return _("Your chance is the bold line."), began
    began = _("{name}’s chance to win began at {chance}.", name=name, chance=chance)
    return _("{name}’s chance is the bold line.", name=name), began


def _turning_point(first: int, last: int, before: float, after: float) -> str:
    values = {"first": first, "last": last, "before": percent(before), "after": percent(after)}
    if first == last:
        return _("Turning point: turn {first}, from {before} to {after}.", **values)
    return _("Turning point: turns {first} to {last}, from {before} to {after}.", **values)


def _lowest_moment(turn: int, chance: str) -> str:
    if turn:
        return _("Lowest moment: {chance}, after turn {number}.", chance=chance, number=turn)
    return _("Lowest moment: {chance}, at the start.", chance=chance)
