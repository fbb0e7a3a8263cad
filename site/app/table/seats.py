"""What a game builds its seats from, and how it speaks of them."""

from functools import lru_cache

from app.playing.messages import Roll
from app.table.model import Table
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import button, short_name
from threedice.match import Match
from threedice.text import _, ngettext


def seat_element(model: Table, seat: int, selector: str, *children: Child, style: str = "") -> Html:
    """With the page's contract, which changes at once, and the ring, which waits for the dice."""
    shown, position = model.shown.state, model.match.position.items()
    scores = tuple([(name, each[seat - 1]) for name, each in position if isinstance(each, list)])
    current = (shown.chooser or shown.seat) == seat and not shown.winner
    inside = join(children, seat == model.match.seat and _roll_at_the_seat(model))
    won, side = shown.winner == seat, model.view.side and model.view.side(model.match.seating, seat)
    return _seat(selector, inside, style, side, seat, scores, current, won)


@lru_cache(maxsize=64)
def _seat(
    selector: str,
    inside: Html,
    style: str,
    side: str | None,
    seat: int,
    scores: tuple[tuple[str, int], ...],
    current: bool,
    won: bool,
) -> Html:
    return tag(
        selector,
        inside,
        id=f"seat-{seat}",
        style=style or None,
        data_testid="seat",
        data_seat=seat,
        data_side=side,
        data_won=won,
        aria_current=current or None,
        **{f"data_{name}": score for name, score in scores},
    )


def _roll_at_the_seat(model: Table) -> Child:
    """For a party round a large screen, where Roll is out of most people's reach."""
    match = model.match
    if not (model.party and model.can_roll) or match.choosing:
        return None
    return button(
        not model.animating and tag("span", _("Tap to roll")),
        Roll(),
        kind="own-seat",
        id=f"roll-for-{match.seat}",
        aria_label=_("Tap to roll: {name}", name=model.player(match.seat).name),
        tabindex=-1,  # the keyboard has Roll
    )


def who(model: Table, seat: int) -> Html:
    return tag("span.who", model.pawn(seat), short_name(model.players, seat))


def cheer(model: Table) -> Child:
    """For the game to put on its board."""
    if not (moment := model.view.telling.moment(model)):
        return None
    seat = moment.seat
    name = bool(seat) and tag(
        "span.who", model.pawn(seat, moment.mood), short_name(model.players, seat)
    )
    words = name and [name, " "], tag("b", moment.words)
    return tag("p.cheer", words, id=f"cheer-{moment.id}", data_seat=seat or None)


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
