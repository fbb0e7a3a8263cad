"""How the chances swung over a game: a chart, and the same story in words."""

from app.odds.model import Position
from app.table.model import Table
from app.ui.html import Child, Html, tag
from app.ui.pawn import painted_pawn
from app.ui.widgets import percent
from threedice.match import Match
from threedice.seats import Player
from threedice.text import _, ngettext, pgettext

_POINTS = 40  # positions in a chart whose odds are estimated
_MARGIN = 0.03  # each costs up to a thousand games

_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 262, 10, 110
_RING, _CROSS = "m0-5a5 5 0 1 0 .01 0", "m-4-4 8 8m0-8-8 8"  # no seat has either shape


def chart_positions(match: Match) -> dict[int, Position]:
    """The position after each turn, or after some of them where the odds are estimated."""
    states = [*(turn.before for turn in match.all_turns()), match.state]
    turns = list(range(len(states)))
    if not match.game.shortcuts.solution(states[0]):
        spaced = {round(match.turns * i / _POINTS) for i in range(_POINTS + 1)}
        turns = sorted(spaced | {match.turns - 1})
    return {turn: Position(states[turn], match.players, _MARGIN) for turn in turns}


def odds_chart(model: Table, explained: bool) -> tuple[Html, Child]:
    """The chart and its legend. Only where that is read does it mark the turning point."""
    match, by_turn = model.match, model.odds.in_dialog
    known = [(turn, chances) for turn, chances in by_turn.items() if chances]
    title = tag("h3", _("Who was likely to win"))
    if not known or len(known) < len(by_turn):
        waiting = tag("p.chart.small", _("Working out the odds…"))
        return tag("section.odds-chart", title, waiting, id="odds-chart"), None
    winner, you = match.state.winner, match.seating.you
    turns = [turn for turn, _chances in known]
    line = [chances.win[winner - 1] for _turn, chances in known]
    lowest = min(range(len(line)), key=line.__getitem__)
    # The last turn always jumps to 100%, but it only ends what an earlier one turned.
    rises = [i for i in range(1, len(line) - 1) if line[i] > line[i - 1]]
    rise = max(rises, key=lambda i: line[i] - line[i - 1], default=0)
    settled = all(chances.settled for _turn, chances in known)

    def point(index: int, chance: float) -> str:
        x = _LEFT + (_RIGHT - _LEFT) * turns[index] / match.turns
        return f"{x:.1f} {_BOTTOM - (_BOTTOM - _TOP) * chance:.1f}"

    def curve(seat: int) -> Html:
        points = (point(i, chances.win[seat - 1]) for i, (_turn, chances) in enumerate(known))
        kind = "path.curve" + ".winner" * (seat == winner) + ".yours" * (seat == you)
        return tag(kind, d="M" + "L".join(points), data_seat=seat)

    bold, at_first = _whose(model.player(winner), percent(line[0]))
    marks = []  # only once they have stopped moving
    if settled and rise and explained:
        turning = _turning_point(turns[rise - 1] + 1, turns[rise], line[rise - 1], line[rise])
        marks.append((rise, _RING, turning))
    if settled:
        marks.append((lowest, _CROSS, _lowest_moment(turns[lowest], percent(line[lowest]))))
    basis, end = _("Exact odds."), _("Turn {number}", number=match.turns)
    if not settled:
        basis = _("Working out the odds…")
    elif margin := max(chances.margin for _turn, chances in known):
        basis = ngettext("Estimated, ±{n} point.", "Estimated, ±{n} points.", round(margin * 100))

    def grid(level: float) -> Child:
        x, y = _LEFT - 4, round(_BOTTOM + 3 - 100 * level)
        label = tag("text", percent(level), x=x, y=y, text_anchor="end")
        return tag("path.grid", d=f"M{point(0, level)}H{_RIGHT}"), label

    shapes = (
        map(grid, (0, 0.5, 1)),
        tag("text", pgettext("of a chart", "Start"), x=_LEFT, y=_BOTTOM + 16),
        tag("text", end, x=_RIGHT, y=_BOTTOM + 16, text_anchor="end"),
        (curve(seat) for seat in sorted(range(1, match.players + 1), key=winner.__eq__)),
        painted_pawn(model.looks[winner], _RIGHT + 20, _TOP + 22, 30, "glad"),
        you not in (0, winner) and painted_pawn(model.looks[you], _RIGHT + 20, _BOTTOM - 14, 30),
        bool(you) and _your_name(_TOP + 36 if you == winner else _BOTTOM),
        (
            tag("path.mark", d=f"M{point(at, line[at])}{shape}")
            for at, shape, _told in marks
            if explained
        ),
    )
    story = " ".join([at_first, *(told for *_mark, told in marks)])
    chart = tag("svg.chart", shapes, viewBox="0 0 300 130", role="img", aria_label=story)
    keys = (tag("li", _key(shape), told) for _at, shape, told in marks)
    yours = you not in (0, winner) and tag("li", model.pawn(you), _("Yours is the dashed line."))
    legend = tag("ul.legend", tag("li", model.pawn(winner), bold), yours, keys)
    small = tag("p.small", " ".join([basis, *match.game.assumptions(match.settings)]))
    drawn = tag("section.odds-chart", title, chart, id="odds-chart", aria_busy=not settled)
    return drawn, tag("div.odds-chart", legend, small, id="odds-legend")


def _your_name(y: int) -> Html:
    return tag("text.named", _("You"), x=_RIGHT + 20, y=y, text_anchor="middle")


def _key(shape: str) -> Html:
    return tag("svg", tag("path.mark", d=f"M7 7{shape}"), viewBox="0 0 14 14", aria_hidden=True)


def _whose(winner: Player, chance: str) -> tuple[str, str]:
    name, you = winner
    if you:
        at_first = _("Your chance to win began at {chance}.", chance=chance)
        return _("Your chance is the bold line."), at_first
    at_first = _("{name}’s chance to win began at {chance}.", name=name, chance=chance)
    return _("{name}’s chance is the bold line.", name=name), at_first


def _turning_point(first: int, last: int, before: float, after: float) -> str:
    values = {"first": first, "last": last, "before": percent(before), "after": percent(after)}
    if first == last:
        return _("Turning point: turn {first}, from {before} to {after}.", **values)
    return _("Turning point: turns {first} to {last}, from {before} to {after}.", **values)


def _lowest_moment(turn: int, chance: str) -> str:
    if turn:
        return _("Lowest moment: {chance}, after turn {number}.", chance=chance, number=turn)
    return _("Lowest moment: {chance}, at the start.", chance=chance)
