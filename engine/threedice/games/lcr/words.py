"""A turn of Left Right Center in words."""

from typing import cast

from threedice.game import Names, Turn
from threedice.games.lcr.rules import CENTRE, DOT, Lapsed, Moved, Table, symbols, takes_centre
from threedice.words import counted, does, listed, whom


def spoken(rolled: str) -> str:
    return ", ".join("dot" if symbol == DOT else symbol for symbol in rolled)


def tell(turn: Turn, names: Names) -> list[str]:
    name = names[turn.seat - 1]
    if not turn.faces:
        return [f"{does(name, 'have')} no chips, so the turn is skipped."]
    rolled = symbols(turn.faces, cast(Table, turn.before).wild)
    moves = [event for event in turn.events if isinstance(event, Moved)]
    to = {m.symbol: "" if m.target == CENTRE else whom(names[m.target - 1]) for m in moves}
    parts = [
        f"{counted(rolled.count(symbol), 'chip')} {way}{to[symbol]}"
        for symbol, way in (("L", "left to "), ("C", "to the centre"), ("R", "right to "))
        if symbol in rolled
    ]
    if DOT in rolled:
        parts.append(f"{counted(rolled.count(DOT), 'chip')} kept")
    told = [f"{does(name, 'roll')} {spoken(rolled)}{': ' + listed(parts) if parts else ''}."]
    for event in turn.events:
        if isinstance(event, Lapsed):
            told.append("No opponent has a chip for the W to take.")
        elif isinstance(event, Moved) and event.symbol == "W":
            source = "the centre" if event.source == CENTRE else whom(names[event.source - 1])
            told.append(f"{does(name, 'take')} {counted(event.chips, 'chip')} from {source}.")
    return told


def instructions(rolled: str) -> str:
    """What to do with real chips."""
    if takes_centre(rolled):
        return "Take the whole centre!"
    orders = {
        "L": "Pass {} to the left.",
        "C": "Put {} in the centre.",
        "R": "Pass {} to the right.",
        "W": "Take {} from the others.",
    }
    told = (
        order.format(counted(rolled.count(symbol), "chip"))
        for symbol, order in orders.items()
        if symbol in rolled
    )
    return " ".join(told) or "Nothing to pass."
