"""The story of a game: its moments as they happen, and at the end how it went."""

from app.table.table_view import Moment
from app.table.throws import this_round
from games.lcr.throw import CircleTable, CircleTurn, moves
from threedice.games.lcr.rules import CENTRE, Circle, Event, NewChips
from threedice.games.lcr.words import must_dot_out, new_chips
from threedice.match import Match
from threedice.seats import Players
from threedice.text import N_, _, ngettext

CircleMatch = Match[Circle, Event]


def in_the_running(circle: Circle) -> list[int]:
    """The one or two seats that still hold chips; none before that."""
    holders = circle.holders
    return holders if len(holders) <= 2 and not circle.winner else []


def _dealt_in(turn: CircleTurn | None) -> int:
    events = turn.events if turn else ()
    return next((event.each for event in events if isinstance(event, NewChips)), 0)


def _last_two(match: CircleMatch, players: Players) -> str:
    holders = [players[seat - 1] for seat in in_the_running(match.state)]
    if len(holders) != 2:
        return ""
    one, other = sorted(holders, key=lambda player: not player.is_you)
    if one.is_you:
        return _("Only you and {name} have chips.", name=other.name)
    return _("Only {name} and {other} have chips.", name=one.name, other=other.name)


def told(model: CircleTable) -> str:
    match = model.match
    if n := _dealt_in(match.last):
        return new_chips(n)
    if len(holders := in_the_running(match.state)) == 1:
        return must_dot_out(model.player(holders[0]))
    return _last_two(match, model.players)


def moment(model: CircleTable) -> Moment | None:
    match, circle = model.shown, model.shown.state
    holders = len(in_the_running(circle))
    if circle.winner:
        return None
    if _dealt_in(match.last):
        return Moment("new-chips", _("New chips!"))
    if holders == 1:
        return Moment("last-one", _("Dots win!"))
    if back := _back_in(model):
        return back
    spoken, words = _last_two(match, model.players), _("The last two chips!")
    if sum(circle.piles) - circle.piles[CENTRE] == 2:
        return Moment("two-chips", words, spoken=f"{words} {spoken}")
    return Moment("last-two", _("Last two!"), spoken=spoken) if holders else None


def _back_in(model: CircleTable) -> Moment | None:
    """Yours stays up while the others throw, so that it needs no pause to be read."""
    shown, you = model.shown, model.match.seating.you
    back = [
        (move.target == you, turn.number, move.target)
        for turn in this_round(model)
        for move in moves(turn)
        if move.target != CENTRE
        and (turn.number == shown.turns or (turn.number < shown.turns and move.target == you))
        and shown.state.piles[move.target]
        and not turn.before.piles[move.target]
    ]
    if not back:
        return None
    _is_yours, number, seat = max(back)
    spoken = _("{name}: {moment}", name=model.player(seat).name, moment=_("Back in!"))
    return Moment(f"back-{number}", _("Back in!"), seat, spoken=spoken)


def story(model: CircleTable) -> str:
    turns, winner = model.match.all_turns(), model.match.state.winner
    name, you = model.player(winner)
    n = sum(
        bool(_dealt_in(turn) or (turn.after.piles[winner] and not turn.before.piles[winner]))
        for turn in turns
    )
    if n == 1:
        text = N_("You came back from no chips!") if you else N_("{name} came back from no chips!")
        return _(text, name=name)
    if n and you:
        return ngettext(
            "You came back from no chips {n} time!", "You came back from no chips {n} times!", n
        )
    if n:
        return ngettext(
            "{name} came back from no chips {n} time!",
            "{name} came back from no chips {n} times!",
            n,
            name=name,
        )
    if min(turn.after.piles[winner] for turn in turns) == 1 < turns[0].before.piles[winner]:
        text = N_("You were down to one chip!") if you else N_("{name} was down to one chip!")
    else:
        text = N_("You never ran out of chips.") if you else N_("{name} never ran out of chips.")
    return _(text, name=name)
