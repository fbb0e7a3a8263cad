"""The end of a race: how far the others got, and what people found and missed."""

from collections import Counter

from app.table.dice import lifted
from app.ui.dice import die
from app.ui.html import Child, Html, tag
from app.ui.widgets import icon, short_name
from games.centennial.model import RacePage, RaceTurn, choices_in, takes
from games.centennial.story import CHAIN
from games.centennial.sums import number_chip, sum_chip
from threedice.games.centennial.rules import DONE, Overlooked
from threedice.text import _, ngettext

_CLOSE = 3  # steps


def comfort(model: RacePage, seat: int) -> str:
    race = model.match.state
    done = race.steps[seat - 1]
    if (left := len(race.rules.course) - done) <= _CLOSE:
        return ngettext("Only {n} step to go.", "Only {n} steps to go.", left)
    if done >= max(race.rules.course):
        return _("You made it to the top.")
    return (
        _("You climbed up to {number}.", number=done) if done else _("The dice were against you.")
    )


def outcome(model: RacePage) -> Child:
    """The winning throw, which the overlay now covers, if it was a steal or a long chain."""
    if not (turn := model.match.last):
        return None
    if not (took := takes(turn)[-1]).steal:
        n = len(takes(turn))
        told = ngettext("{n} step in the last throw!", "{n} steps in the last throw!", n)
        return n >= CHAIN and tag("p", told)
    name, you = model.player(turn.seat)
    told = _("Won by a steal from {name}’s throw:", name=name)
    if you:
        told = _("Won by a steal from your throw:")
    return tag("p.sums", told, sum_chip(took, turn.faces))


def _steps_to_go(model: RacePage) -> Child:
    race, length = model.match.state, len(model.match.state.rules.course)
    behind = sorted((length - steps, seat) for seat, steps in enumerate(race.steps, 1))
    rows = [
        tag("li", model.pawn(seat), short_name(model.players, seat), " ", tag("b", left))
        for left, seat in behind
        if left
    ]
    return rows and [tag("h3", _("Steps still to go")), tag("ul.tally", rows)]


def review(model: RacePage) -> Child:
    match = model.match
    if not match.state.rules.manual:
        return _steps_to_go(model)
    helped = _auto_rolled(model)
    overlooked = [
        _overlooked(model, turn, event)
        for turn in match.all_turns()
        for event in turn.events
        if isinstance(event, Overlooked)
    ]
    people = () if match.seating.alone else match.seating.people
    found = (tag("p", _found(model, seat, helped[seat])) for seat in people)
    missed = overlooked and [
        tag("h3", _("Sums that were missed")),
        tag("ul.overlooked", overlooked),
    ]
    return _steps_to_go(model), found, missed


def _auto_rolled(model: RacePage) -> Counter[int]:
    """The steps that Auto-roll took, by seat."""
    return Counter(
        before.seat
        for before, choice, by_auto_roll in choices_in(model)
        if by_auto_roll and choice != DONE and not before.state.landed
    )


def _found(model: RacePage, seat: int, helped: int) -> str:
    race, (name, you) = model.match.state, model.player(seat)
    found, n = race.steps[seat - 1] - helped, race.possible[seat - 1] - helped
    # Translators: fills {steps} in “You found {found} of {steps}.”
    steps = ngettext("{n} possible step", "{n} possible steps", n)
    if you:
        told = _("You found {found} of {steps}.", found=found, steps=steps)
    else:
        told = _("{name} found {found} of {steps}.", name=name, found=found, steps=steps)
    if not helped:
        return told
    if n:
        return f"{told} " + ngettext("Auto-roll took {n} more.", "Auto-roll took {n} more.", helped)
    if you:
        return _("Auto-roll took all your steps.")
    return _("Auto-roll took all of {name}’s steps.", name=name)


def _overlooked(model: RacePage, turn: RaceTurn, event: Overlooked) -> Html:
    name = model.player(event.seat).name
    when = _("{name}, turn {number}", name=name, number=turn.number)
    if event.missed[0].steal:
        when = _("{name}, a steal in turn {number}", name=name, number=turn.number)
    return tag("li", tag("small", model.pawn(event.seat), " ", when), _with_its_throw(turn, event))


def in_a_race(turn: RaceTurn) -> Child:
    """What was overlooked; with Second chance, what was thrown again and what came of it."""
    if not turn.kept:
        return [_with_its_throw(turn, e) for e in turn.events if isinstance(e, Overlooked)]
    first = (lifted(face) if at in turn.again else die(face) for at, face in enumerate(turn.first))
    return [
        bool(turn.again) and [tag("span.throw", first), icon("right")],
        tag("span.throw", map(die, turn.faces)),
        tag("span.sums", map(number_chip, takes(turn))),
    ]


def _with_its_throw(turn: RaceTurn, event: Overlooked) -> Child:
    return [
        tag("span.throw", map(die, turn.faces)),
        tag("span.sums", (sum_chip(took, turn.faces) for took in event.missed)),
    ]
