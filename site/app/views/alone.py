"""What the table shows of a game alone: what it is for, par, and the clock."""

from app.formats.preferences import NO_CLOCK
from app.messages import Prefer
from app.model import Model
from app.views.html import Child, aria, piece, tag
from app.views.widgets import button, icon
from threedice.text import _, ngettext


def occasion(model: Model) -> str:
    if model.replay:
        return _("Replay")
    if model.is_practice:
        return _("Practice")
    if model.rival:
        return _("Challenge")
    if not (day := model.daily):
        return _("Playing alone")
    from app.views.scores import MONTHS

    if str(day) == model.today.date:
        return _("The daily")
    return _("{day} {month}", day=day.day, month=MONTHS[day.month - 1])


def against_par(model: Model) -> str:
    if not model.match.seed:
        return ""
    from threedice.solo import par

    return _("Par {par}", par=par(model.whole)) if model.scored else _("No score")


def clock(model: Model) -> Child:
    """The page fills the time in, so that a second's tick costs Python nothing."""
    if model.replay or not model.scored:
        return None
    hidden, hints = model.preferences[NO_CLOCK.name], model.stored.attempt.hints
    time = not hidden and piece(tag("span", id="clock", role="timer"))
    return tag(
        "div.clock",
        button(
            [icon("clock"), tag("span.unseen", _(NO_CLOCK.label)), time],
            Prefer(NO_CLOCK.name, str(1 - int(hidden))),
            kind="plain",
            aria_pressed=aria(hidden),
            id="hide-clock",
        ),
        bool(hints) and tag("small", ngettext("{n} hint", "{n} hints", hints)),
    )
