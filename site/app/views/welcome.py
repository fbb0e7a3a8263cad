"""What a link has brought its receiver: a seat, a challenge, a daily or a replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app.messages import Open, PlayDaily
from app.model import Model, Replay
from app.views.html import Child, fill, tag
from app.views.widgets import button, token
from threedice.seats import sender
from threedice.solo import par
from threedice.text import N_, _

if TYPE_CHECKING:
    from datetime import date

    from threedice.challenges import Run

NOT_CONNECTED = N_("The phones are not connected: they share the dice.")


def welcome(model: Model) -> Child:
    if model.replay:
        return _replay(model, model.replay)
    if rival := model.rival:
        return _challenge(model, rival)
    return _daily(model, day) if (day := model.daily) else _seat(model)


def _seat(model: Model) -> Child:
    seat = model.match.seating.you
    title = tag("h2", token(seat), " ", _("You are seat {seat}.", seat=seat))
    return [
        tag("div.your-seat", title, button(_("Pick another"), Open("players"), id="change-seat")),
        tag("p", _(NOT_CONNECTED), " ", fill(_("Seed {seed}"), seed=tag("bdi", model.match.seed))),
    ]


def _challenge(model: Model, rival: Run) -> Child:
    from app.views.scores import throws_taken, time_taken

    to_beat = fill(
        _("To beat: {throws}, in {time}. Same dice; fewer throws win, then time."),
        throws=tag("b", throws_taken(rival.match.turns)),
        time=tag("b", time_taken(rival.seconds)),
    )
    note = ""
    if model.standings and rival.id in model.standings.friends.own:
        note = _("It was made on this device, so it does not count.")
    elif model.is_practice:
        note = _("You have seen these dice, so this is practice.")
    elif rival.match.switched:
        note = _("A rule will switch by itself, where they switched it.")
    name = tag("bdi", sender(rival.name).name)
    return [tag("h2", fill(_("{name} challenges you!"), name=name)), tag("p", to_beat, " ", note)]


def _daily(model: Model, day: date) -> Child:
    from app.views.scores import MONTHS

    about = _(
        "Everyone gets the same dice. Par, the best possible, is {par} throws.",
        par=par(model.match),
    )
    if model.is_practice:
        about = _(
            "This try is practice, and does not count. Par is {par} throws.", par=par(model.match)
        )
    return [
        tag("h2", _("The daily for {day} {month}", day=day.day, month=MONTHS[day.month - 1])),
        tag("p", about),
        todays_daily(model),
    ]


def todays_daily(model: Model) -> Child:
    """For whoever has another day's on the table, and has not done today's."""
    from threedice.dailies import read_day

    today = read_day(model.today.date)
    waits = model.daily not in (None, today) and not (
        model.standings and today in model.standings.dailies.results
    )
    return waits and button(_("Play today’s daily"), PlayDaily(model.today.date), id="today")


def _replay(model: Model, replay: Replay) -> Child:
    seating, name = replay.whole.seating, tag("bdi", sender(replay.name).name)
    whose: Child = fill(_("{name}’s game"), name=name)
    if replay.race:
        first, second = (tag("bdi", racer.name) for racer in model.racers)
        whose = fill(_("The race: {one} and {other}"), one=first, other=second)
    elif replay.yours and not replay.name:
        whose = _("A game that you played")
    elif sender(replay.name) == sender(""):
        whose = _("A friend’s game")
    told = _("A replay. Press Play to watch, or Step for one turn at a time.")
    if seating.you and not seating.alone:
        told += " " + _("It was played from seat {seat}.", seat=seating.you)
    return [tag("h2", whose), tag("p", told)]
