"""Left Right Center's part of the game page."""

from shell.games.lcr.board import board, table_of
from shell.model import Model
from shell.views.html import Child, tag
from shell.views.pieces import turn_prompt
from shell.views.view import View
from threedice.games.lcr.rules import CENTRE, Moved, symbols
from threedice.settings import Settings
from threedice.words import counted, does


def roll_label(dice: int) -> str:
    return f"Roll {counted(dice, 'die', 'dice')}" if dice else "No dice to roll"


def _rules(settings: Settings) -> list[str]:
    return [
        f"Everyone starts with {counted(int(settings['chips']), 'chip')}. "
        "Be the last one holding any.",
        "On your turn, roll one die for each chip that you hold, three at most.",
        "L passes a chip to the left, R passes one to the right, and C puts one in the centre. "
        "A dot keeps it.",
        "With no chips you are skipped, but still in: a neighbour may pass you one.",
        "When only one seat has chips, that seat wins and takes the centre.",
    ]


def _prompt(model: Model) -> str:
    table = table_of(model)
    name = model.names[table.seat - 1]
    if table.wilds:
        chips = counted(table.wilds, "chip")
        return f"Wild! {does(name, 'take')} {chips}: tap a seat to take one from."
    if model.own_dice or not model.match.turns:
        return turn_prompt(model)
    return f"{turn_prompt(model)} {does(name, 'have')} {counted(table.piles[table.seat], 'chip')}."


def _outcome(model: Model) -> Child:
    centre = counted(table_of(model).piles[CENTRE], "chip")
    return tag("p.lead", f"{centre} in the centre, {counted(model.match.turns, 'turn')} played.")


def _sound(event: object) -> str:
    if not isinstance(event, Moved):
        return ""
    return "steal" if event.symbol == "W" else "centre" if event.target == CENTRE else "chip"


VIEW = View(
    pitch="Pass your chips as the dice say. The last one holding any takes the centre.",
    sample=(4, 6, 5),
    rules=_rules,
    board=board,
    prompt=_prompt,
    roll_label=roll_label,
    outcome=_outcome,
    symbol=lambda face, settings: symbols((face,), bool(settings["wild"])),
    sound=_sound,
    log_title="Recent turns",
    log_length=10,
    side_pages=(
        (
            "dice",
            "Just the dice",
            "Left Right Center dice for a real table: roll one, two or three and see what to pass.",
        ),
    ),
)
