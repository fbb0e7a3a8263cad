"""The end of a game: what was won, and the roll that decided it."""

from app.table.dice import face_of
from app.ui.html import Child, tag
from games.lcr.throw import CircleTable, CircleTurn
from threedice.games.lcr.rules import CENTRE
from threedice.text import _, ngettext


def outcome(model: CircleTable) -> Child:
    match, turn = model.match, model.match.last
    chips = ngettext("{n} chip", "{n} chips", match.state.piles[CENTRE])
    turns = ngettext("{n} turn", "{n} turns", match.turns)
    lead = tag("p.lead", _("{chips} in the centre, {turns} played.", chips=chips, turns=turns))
    dice = turn and tag("span", (face_of(model, face) for face in turn.faces))
    return lead, turn and tag("p.decider", dice, _why(model, turn))


def _why(model: CircleTable, turn: CircleTurn) -> str:
    name, you = model.player(turn.seat)
    if turn.after.dot_out:
        return _("The last chips, and not one passed: a dot out!")
    if turn.seat == turn.after.winner:
        return _("A W took the last chip that anyone else had.")
    if you:
        return _("You ran out of chips.")
    return _("{name} ran out of chips.", name=name)
