"""The end of a game: what was won, and the roll that decided it."""

from app.table.dice import face_of
from app.ui.html import Child, tag
from games.lcr.throw import CircleTable, CircleTurn
from threedice.games.lcr.rules import CENTRE
from threedice.text import _, ngettext


def outcome(model: CircleTable) -> Child:
    n = model.match.state.piles[CENTRE]
    prize = ngettext(
        "The prize: {n} chip from the center.", "The prize: {n} chips from the center.", n
    )
    return bool(n) and tag("p.lead", prize)


def comfort(model: CircleTable, seat: int) -> str:
    turn = model.match.last
    if turn and turn.before.piles[seat]:
        return _("You held on to the very last roll.")
    return _("Next time the luck may be yours.")


def review(model: CircleTable) -> Child:
    turn = model.match.last
    dice = turn and tag("span", (face_of(model, face) for face in turn.faces))
    return turn and tag("p.decider", dice, _why(model, turn))


def _why(model: CircleTable, turn: CircleTurn) -> str:
    name, you = model.player(turn.seat)
    if turn.after.dot_out:
        return _("The last chips, and not one passed: a dot out!")
    if turn.seat == turn.after.winner:
        return _("A W took the last chip that anyone else had.")
    if you:
        return _("You ran out of chips.")
    return _("{name} ran out of chips.", name=name)
