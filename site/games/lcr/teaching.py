"""Left Right Center for a newcomer: the aim, the tips and the rules."""

from collections.abc import Iterator

from app.table.table_view import Tip
from games.lcr.throw import CircleTable, CircleTurn, moves
from threedice.games.lcr.rules import MOST_DICE
from threedice.settings import Settings
from threedice.text import N_, _, ngettext


def aim(settings: Settings) -> str:
    if settings["dotout"]:
        return _("The last one holding chips rolls all dots to win.")
    return _("The last one holding chips wins the center.")


def tips(model: CircleTable, turn: CircleTurn) -> Iterator[Tip]:
    if not turn.faces:
        yield Tip("skip", N_("No chips? Wait: a neighbour may pass you one."))
    elif turn.seat in model.match.seating.people and not turn.after.wilds:
        if moves(turn):
            yield Tip("lcr", N_("L, C and R pass a chip: left, center, right."))
        if len(moves(turn)) < len(turn.faces):
            yield Tip("dot", N_("A dot keeps its chip."))
        if len(turn.faces) < MOST_DICE:
            yield Tip("few", N_("You roll a die for each chip, 3 at most."))


def rules(settings: Settings) -> list[str]:
    return [
        ngettext(
            "Everyone starts with {n} chip. Be the last one holding any.",
            "Everyone starts with {n} chips. Be the last one holding any.",
            int(settings["chips"]),
        ),
        _("On your turn, roll one die for each chip that you hold, three at most."),
        _(
            "L passes a chip to the left, R passes one to the right, and C puts one in the center. "
            "A dot keeps it."
        ),
        _("With no chips you are skipped, but still in: a neighbour may pass you one."),
        _("The last one with chips wins the center by rolling only dots.")
        if settings["dotout"]
        else _("The last one with chips wins, and takes the center."),
    ]
