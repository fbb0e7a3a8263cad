"""Two people's games of the same dice, side by side, and where the race was won."""

from app.model import Model
from app.views.html import Child, Html, tag
from app.views.scores import time_taken
from app.views.widgets import figures, token
from threedice.challenges import Run, deciding_throw, outcome
from threedice.seats import Player
from threedice.text import _, pgettext

_LEFT, _RIGHT, _TOP, _BOTTOM = 8, 292, 8, 68


def winner_of(runs: tuple[Run, Run]) -> int:
    """1 or 2, as their colours are; 0 for a dead heat."""
    return (0, 1, 2)[outcome((runs[0].match.turns, runs[0].seconds), runs[1])]


def comparison(model: Model, runs: tuple[Run, Run], par: int) -> Child:
    rows = [
        (
            [token(seat), " ", tag("bdi", racer.name)],
            run.match.turns,
            time_taken(run.seconds),
            run.hints,
        )
        for seat, (racer, run) in enumerate(zip(model.racers, runs, strict=True), 1)
    ]
    heads = _("Par {par}", par=par), _("Throws"), _("Time"), _("Hints")
    return [figures(heads, rows, "race-scores"), _where_it_was_won(model, runs)]


def _where_it_was_won(model: Model, runs: tuple[Run, Run]) -> Child:
    if not (seat := winner_of(runs)):
        return tag("p", _("Level on throws, and level on the clock."))
    winner, loser = runs if seat == 1 else runs[::-1]
    if not (throw := deciding_throw(winner, loser)):
        by = time_taken(loser.seconds - winner.seconds)
        said = _("Level on throws, so the clock decided it, by {time}.", time=by)
        return [tag("p", said), _chart(runs, 0, said)]
    said = _lost_at(model.racers[2 - seat], loser, throw)
    turn = loser.match.all_turns()[throw - 1]
    slip = tag("div.slip", model.view.slip(turn), data_seat=3 - seat)
    return [tag("p", said), slip, _chart(runs, throw, said)]


def _lost_at(loser: Player, run: Run, throw: int) -> str:
    """On the same dice, nobody falls behind without overlooking something."""
    if loser.is_you:
        return _("The race was won on throw {number}, where you overlooked:", number=throw)
    if not run.name:
        return _("The race was won on throw {number}, where the other overlooked:", number=throw)
    return _(
        "The race was won on throw {number}, where {name} overlooked:",
        number=throw,
        name=loser.name,
    )


def _chart(runs: tuple[Run, Run], marked: int, about: str) -> Html:
    """How far each had come after each throw."""
    throws, home = max(run.match.turns for run in runs), runs[0].progress[-1]

    def across(throw: int) -> str:
        return f"{_LEFT + (_RIGHT - _LEFT) * throw / throws:.1f}"

    def curve(seat: int, run: Run) -> Html:
        points = (
            f"{across(throw)} {_BOTTOM - (_BOTTOM - _TOP) * done / home:.1f}"
            for throw, done in enumerate(run.progress)
        )
        return tag("path.curve", d="M" + "L".join(points), data_seat=seat)

    return tag(
        "svg.chart.race-chart",
        tag("path.grid", d=f"M{_LEFT} {_TOP}H{_RIGHT}M{_LEFT} {_BOTTOM}H{_RIGHT}"),
        bool(marked) and tag("path.decided", d=f"M{across(marked)} 2V{_BOTTOM + 3}"),
        (curve(seat, run) for seat, run in enumerate(runs, 1)),
        tag("text", pgettext("of a chart", "Start"), x=_LEFT, y=_BOTTOM + 14),
        tag(
            "text", _("Throw {number}", number=throws), x=_RIGHT, y=_BOTTOM + 14, text_anchor="end"
        ),
        viewBox="0 0 300 86",
        role="img",
        aria_label=about,
    )
