"""What a game builds its seats from."""

from functools import lru_cache

from app.table.dice import on_the_tray
from app.table.messages import OpenName
from app.table.model import Table, U
from app.table.party import Spot, sitting_at, spot_of
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import short_name, token
from threedice.game import E, S, Turn
from threedice.match import Match
from threedice.names import name_length
from threedice.seats import Player
from threedice.text import _, ngettext


def seat_element(model: Table, seat: int, selector: str, *children: Child, style: str = "") -> Html:
    """With the page's contract, which changes at once, and the ring, which waits for the dice."""
    shown, position = model.shown.state, model.match.position.items()
    scores = tuple([(name, each[seat - 1]) for name, each in position if isinstance(each, list)])
    current = (shown.chooser or shown.seat) == seat and not shown.winner
    won, spot = shown.winner == seat, spot_of(model, seat)
    return _seat(selector, join(children), style, spot, seat, scores, current, won)


@lru_cache(maxsize=64)
def _seat(
    selector: str,
    inside: Html,
    style: str,
    spot: Spot | None,
    seat: int,
    scores: tuple[tuple[str, int], ...],
    current: bool,
    won: bool,
) -> Html:
    return tag(
        selector,
        inside,
        id=f"seat-{seat}",
        data_testid="seat",
        data_seat=seat,
        data_won=won,
        aria_current=current or None,
        **sitting_at(spot, style),
        **{f"data_{name}": score for name, score in scores},
    )


@lru_cache(maxsize=32)
def who(players: tuple[Player, ...], seat: int, badge: Html | None = None) -> Html:
    """A tap on it opens Who's playing, whose button is the keyboard's way there."""
    name, letters = short_name(players, seat), name_length(players[seat - 1].name) + 2 * bool(badge)
    return tag(
        "span.who", token(seat), name, badge, data_do=OpenName(seat), style=f"--letters:{letters}"
    )


def throws_on_show(model: Table[S, E, U]) -> dict[int, Turn[S, E]]:
    """By seat: your last throw and those since; where people share the device, everyone's last."""
    match = model.shown if model.in_the_air else model.match
    yours = match.throws.get(match.seating.you)
    since = yours.number if yours else 0
    throws = {seat: turn for seat, turn in match.throws.items() if turn.number >= since}
    if model.animating and not model.in_the_air and (turn := on_the_tray(model)):
        throws[turn.seat] = turn
    return throws


def is_on_the_tray(model: Table, seat: int) -> bool:
    latest = model.match.latest_throw
    return not model.match.typed and latest is not None and latest.seat == seat


def threw(seat: int, on_the_tray: bool, *shown: Child) -> Html:
    """A throw at its seat. The contract's name is on the tray for as long as it lies there too."""
    return tag("span.threw", shown, data_testid=not on_the_tray and "throw", data_seat=seat)


def turn_prompt(model: Table) -> str:
    """Whose turn it is, as a sentence; with our own dice, what to tap in."""
    match = model.match
    name, you = model.player(match.seat)
    if not model.own_dice:
        return _("Your turn.") if you else _("{name}’s turn.", name=name)
    dice = still_to_tap(match)
    if you:
        return _("Your turn: tap in {dice}.", dice=dice)
    if match.seating.is_computer(match.seat):
        return _("Throw for {name}, and tap in {dice}.", name=name, dice=dice)
    return _("{name}’s turn: tap in {dice}.", name=name, dice=dice)


def still_to_tap(match: Match) -> str:
    n = match.state.dice - len(match.typed)
    if match.typed:
        return ngettext("{n} more die", "{n} more dice", n)
    return ngettext("{n} die", "{n} dice", n)
