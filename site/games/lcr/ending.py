"""The end of a game: what was won, and the roll that decided it."""

from app.views.dice import face_of
from app.views.html import Child, tag
from games.lcr.throw import CircleModel, CircleTurn
from threedice.games.lcr.rules import CENTRE
from threedice.text import _, ngettext


def outcome(model: CircleModel) -> Child:
    match, turn = model.match, model.match.last
    chips = ngettext("{n} chip", "{n} chips", match.state.piles[CENTRE])
    turns = ngettext("{n} turn", "{n} turns", match.turns)
    return [
        tag("p.lead", _("{chips} in the centre, {turns} played.", chips=chips, turns=turns)),
        turn
        and tag(
            "p.decider", tag("span", (face_of(model, f) for f in turn.faces)), _why(model, turn)
        ),
    ]


def _why(model: CircleModel, turn: CircleTurn) -> str:
    name, you = model.player(turn.seat)
    if turn.after.dot_out:
        return _("The last chips, and not one passed: a dot out!")
    if turn.seat == turn.after.winner:
        return _("A W took the last chip that anyone else had.")
    if you:
        return _("You ran out of chips.")
    return _("{name} ran out of chips.", name=name)
