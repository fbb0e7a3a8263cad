"""The end of a race: what the others still needed, and what people found and overlooked."""

from bisect import bisect_right
from collections import Counter

from app.ui.dice import die
from app.ui.html import Child, Html, tag
from app.ui.pawn import pawn
from app.ui.widgets import short_name
from games.centennial.model import RacePage, RaceTurn, takes
from games.centennial.racers import need
from games.centennial.sums import sum_chip
from threedice.games.centennial.reading import PEAK
from threedice.games.centennial.rules import DONE, Overlooked
from threedice.text import _, ngettext

_IN_SENTENCES = 2  # losers; more would push the scoreboard off a phone


def outcome(model: RacePage) -> Child:
    race, n = model.match.state, model.match.turns
    losers = [seat for seat, steps in enumerate(race.steps, 1) if steps < race.rules.length]
    losers.sort(key=lambda seat: -race.steps[seat - 1])
    you = model.match.seating.you
    if len(losers) > _IN_SENTENCES:
        needed = {s: tag("b", need(race.steps[s - 1], race.rules.length)) for s in losers}
        rows = (tag("li", pawn(s), short_name(model.players, s), " ", needed[s]) for s in losers)
        needs: Child = [tag("h3", _("Still needed")), tag("ul.tally.needed", rows)]
    else:
        needs = tag("ul.legend", (tag("li", pawn(s), _still_needed(model, s)) for s in losers))
    return [
        tag("p.lead", ngettext("The game took {n} throw.", "The game took {n} throws.", n)),
        _winning_steal(model),
        needs,
        race.rules.manual and bool(you) and tag("p", _found(model, you, _auto_rolled(model)[you])),
    ]


def _winning_steal(model: RacePage) -> Child:
    """It comes on someone else's throw, which the overlay now covers."""
    turn = model.match.last
    if not (turn and (took := takes(turn)[-1]).steal):
        return None
    name, you = model.player(turn.seat)
    told = _("Won by a steal from {name}’s throw:", name=name)
    if you:
        told = _("Won by a steal from your throw:")
    return tag("p.sums", told, sum_chip(took, turn.faces))


def _still_needed(model: RacePage, seat: int) -> str:
    race, (name, you) = model.match.state, model.player(seat)
    done, length = race.steps[seat - 1], race.rules.length
    steps = ngettext("{n} step", "{n} steps", length - done)
    values = {"name": name, "number": need(done, length), "steps": steps}
    if done >= PEAK and you:
        return _("You still needed {number}.", **values)
    if done >= PEAK:
        return _("{name} still needed {number}.", **values)
    if you:
        return _("You still needed {number}, {steps} from home.", **values)
    return _("{name} still needed {number}, {steps} from home.", **values)


def review(model: RacePage) -> Child:
    match = model.match
    if not match.state.rules.manual:
        return None
    helped = _auto_rolled(model)
    overlooked = [
        _overlooked(model, turn, event)
        for turn in match.all_turns()
        for event in turn.events
        if isinstance(event, Overlooked)
    ]
    people = match.seating.people if match.seating.shared else ()
    found = (tag("p", _found(model, seat, helped[seat])) for seat in people)
    return found, overlooked and [tag("h3", _("Overlooked")), tag("ul.overlooked", overlooked)]


def _auto_rolled(model: RacePage) -> Counter[int]:
    """The steps that Auto-roll took, by seat."""
    match, marks = model.match, model.stored.auto_rolled
    moves = enumerate(zip(match.entries.split(), match.moments(), strict=False))
    return Counter(
        before.seat
        for index, (entry, before) in moves
        if entry.startswith("c") and entry != f"c{DONE}" and bisect_right(marks, index) % 2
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
    when = _("{name}, throw {number}", name=name, number=turn.number)
    if event.missed[0].steal:
        when = _("{name}, a steal from throw {number}", name=name, number=turn.number)
    return tag("li", tag("small", pawn(event.seat), " ", when), _with_its_throw(turn, event))


def overlooked_in(turn: RaceTurn) -> Child:
    return [_with_its_throw(turn, event) for event in turn.events if isinstance(event, Overlooked)]


def _with_its_throw(turn: RaceTurn, event: Overlooked) -> Child:
    return [
        tag("span.throw", map(die, turn.faces)),
        tag("span.sums", (sum_chip(took, turn.faces) for took in event.missed)),
    ]
