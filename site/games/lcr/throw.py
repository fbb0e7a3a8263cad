"""What came of a roll: each die, and where it sent a chip."""

from collections.abc import Iterator

from app.table.model import Table
from app.table.seats import threw
from app.ui.dice import die
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import short_name, token
from threedice.game import Turn
from threedice.games.lcr.rules import CENTRE, DOT, Circle, DottedOut, Event, Lapsed, Moved, symbols
from threedice.text import _, cached_in_each_language, ngettext

CircleTable = Table[Circle, Event, None]
CircleTurn = Turn[Circle, Event]


def moves(turn: CircleTurn) -> list[Moved]:
    return [event for event in turn.events if isinstance(event, Moved)]


def _fates(turn: CircleTurn) -> Iterator[tuple[int, str, Moved | None]]:
    """Each face and its symbol, with its move if that has been shown."""
    left = moves(turn)
    for face, symbol in zip(turn.faces, symbols(turn.faces, turn.before.wild), strict=True):
        move = next((move for move in left if move.symbol == symbol), None)
        if move:
            left.remove(move)
        yield face, symbol, move


def results(model: CircleTable, turn: CircleTurn) -> Child:
    stays = any(isinstance(event, DottedOut) for event in turn.events)  # a W is then just a dot
    lines = [
        tag("p", die(face, symbol), _told(model, move) if move else _("chip stays"))
        for face, symbol, move in _fates(turn)
        if move or symbol == DOT or stays
    ]
    lapsed = any(isinstance(event, Lapsed) for event in turn.events)
    return tag("div.fates", lines, lapsed and tag("p", _("No chip left for a W.")))


def _told(model: CircleTable, move: Moved) -> Child:
    if move.source == CENTRE:
        return ngettext("{n} chip from centre", "{n} chips from centre", move.chips)
    if move.target == CENTRE:
        return _("chip to centre")
    seat = move.source if move.symbol == "W" else move.target
    you = model.player(seat).is_you
    if move.symbol == "W":
        said = _("chip from {token}you") if you else _("chip from {token}{name}")
    else:
        said = _("chip to {token}you") if you else _("chip to {token}{name}")
    return tag(
        "span.told", fill(said, "span", token=token(seat), name=short_name(model.players, seat))
    )


@cached_in_each_language
def in_brief(turn: CircleTurn, on_the_tray: bool, tokens: bool, arrows: bool) -> Html:
    """For a seat: each die, and if there is room the token of the pile at the chip's other end."""
    dice = (
        tag("span", die(face, symbol), _other_end(move, arrows))
        if move and tokens
        else die(face, symbol)
        for face, symbol, move in _fates(turn)
    )
    return threw(turn.seat, on_the_tray, dice)


def _other_end(move: Moved, arrows: bool) -> Child:
    arrow, seat = ("←", move.source) if move.symbol == "W" else ("→", move.target)
    mark = token(seat) if seat else tag("i.middle")
    return [arrows and tag("span", arrow), mark]
