"""What came of a roll: where it sent chips."""

from collections import Counter

from app.table.model import Table
from app.table.seats import who
from app.table.throws import this_round
from app.ui.dice import die
from app.ui.html import Child, fill, tag
from app.ui.widgets import short_name
from threedice.game import Turn
from threedice.games.lcr.rules import CENTRE, DOT, Circle, DottedOut, Event, Lapsed, Moved, symbols
from threedice.text import _, ngettext

CircleTable = Table[Circle, Event, None]
CircleTurn = Turn[Circle, Event]


def moves(turn: CircleTurn) -> list[Moved]:
    return [event for event in turn.events if isinstance(event, Moved)]


def results(model: CircleTable, turn: CircleTurn) -> Child:
    lines = [
        tag("p.fate", die(1, move.symbol), _told(model, move, n))
        for move, n in Counter(moves(turn)).items()
    ]
    lapsed = any(isinstance(event, Lapsed) for event in turn.events)
    keeps = not (lines or lapsed) and _keeps_all(turn) and tag("p", _("Nothing to pass."))
    return (
        who(model, turn.seat),
        lines,
        keeps,
        lapsed and tag("p", _("No chip left for a W.")),
    )


def _keeps_all(turn: CircleTurn) -> bool:
    """A W that wins by Dot out is just a dot."""
    dotted_out = any(isinstance(event, DottedOut) for event in turn.events)
    return dotted_out or not symbols(turn.faces, turn.before.wild).strip(DOT)


def _told(model: CircleTable, move: Moved, times: int) -> Child:
    n = move.chips * times
    if move.source == CENTRE:
        return tag("span", ngettext("{n} chip from center", "{n} chips from center", n))
    if move.target == CENTRE:
        return tag("span", ngettext("{n} chip to center", "{n} chips to center", n))
    seat = move.source if move.symbol == "W" else move.target
    if model.player(seat).is_you:
        return tag("b", _for_you(n * (move.target == seat), n * (move.source == seat)))
    if move.symbol == "W":
        said = ngettext("{count} chip from {name}", "{count} chips from {name}", n)
    else:
        said = ngettext("{count} chip to {name}", "{count} chips to {name}", n)
    return tag("span.told", fill(said, count=n, name=short_name(model.players, seat)))


def _for_you(given: int, taken: int) -> str:
    told = (
        ngettext("{n} chip to you", "{n} chips to you", given) if given else "",
        ngettext("{n} chip from you", "{n} chips from you", taken) if taken else "",
    )
    return ", ".join(filter(None, told))


def in_brief(model: CircleTable, turn: CircleTurn) -> Child:
    """What you have been given, or have lost, since."""
    since = [move for each in this_round(model)[1:] for move in moves(each)]
    given = sum(move.chips for move in since if move.target == turn.seat)
    taken = sum(move.chips for move in since if move.source == turn.seat)
    if not (model.player(turn.seat).is_you and (given or taken)):
        return None
    return tag("span", _("Since then: {chips}", chips=_for_you(given, taken)))
