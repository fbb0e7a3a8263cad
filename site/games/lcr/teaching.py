"""Left Right Center for a newcomer: the lesson, the tips and the rules."""

from collections.abc import Iterator

from app.table.game_view import Tip
from app.ui.dice import die
from app.ui.html import Child, tag
from app.ui.widgets import icon
from games.lcr.board import pile
from games.lcr.throw import CircleTable, CircleTurn
from threedice.games.lcr.rules import DOT
from threedice.settings import Settings
from threedice.text import N_, _, ngettext


def lesson(settings: Settings) -> list[tuple[Child, str]]:
    aim = _("The last one holding chips wins the centre.")
    if settings["dotout"]:
        aim = _("The last one holding chips rolls all dots to win.")
    return [
        ([die(4, "L"), die(5, "C"), die(6, "R")], _("Pass a chip left, to the centre, or right.")),
        (die(2, DOT), _("A dot keeps it. You roll a die for each chip, 3 at most.")),
        (tag("span.winning", pile(1), icon("crown"), data_seat=1), aim),
    ]


def tips(model: CircleTable, turn: CircleTurn) -> Iterator[Tip]:
    if not turn.faces:
        text = N_("No chips means a skipped turn. A neighbour’s chip brings you back.")
        yield Tip("skip", turn.seat, text)


def rules(settings: Settings) -> list[str]:
    return [
        ngettext(
            "Everyone starts with {n} chip. Be the last one holding any.",
            "Everyone starts with {n} chips. Be the last one holding any.",
            int(settings["chips"]),
        ),
        _("On your turn, roll one die for each chip that you hold, three at most."),
        _(
            "L passes a chip to the left, R passes one to the right, and C puts one in the centre. "
            "A dot keeps it."
        ),
        _("With no chips you are skipped, but still in: a neighbour may pass you one."),
        _("When only one seat has chips, a roll with no L, C or R wins it the centre.")
        if settings["dotout"]
        else _("When only one seat has chips, that seat wins and takes the centre."),
    ]
