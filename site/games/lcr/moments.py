"""When the game comes to a head: the last two holders, the roll that could win, new chips."""

from app.ui.html import Child, tag
from games.lcr.throw import CircleTable
from threedice.games.lcr.rules import Circle, Event, NewChips
from threedice.games.lcr.words import must_dot_out, new_chips
from threedice.match import Match
from threedice.seats import Players
from threedice.text import _

CircleMatch = Match[Circle, Event]


def in_the_running(circle: Circle) -> list[int]:
    """The one or two seats that still hold chips; none before that."""
    holders = circle.holders
    return holders if len(holders) <= 2 and not circle.winner else []


def _just_dealt(match: CircleMatch) -> int:
    events = match.last.events if match.last else ()
    return next((event.each for event in events if isinstance(event, NewChips)), 0)


def last_two(match: CircleMatch, players: Players) -> str:
    holders = [players[seat - 1] for seat in in_the_running(match.state)]
    if len(holders) != 2:
        return ""
    one, other = sorted(holders, key=lambda player: not player.is_you)
    if one.is_you:
        return _("Only you and {name} have chips.", name=other.name)
    return _("Only {name} and {other} have chips.", name=one.name, other=other.name)


def told(model: CircleTable) -> str:
    match = model.match
    if n := _just_dealt(match):
        return new_chips(n)
    if len(holders := in_the_running(match.state)) == 1:
        return must_dot_out(model.player(holders[0]))
    return last_two(match, model.players)


def badge(model: CircleTable) -> Child:
    """On the felt. Its id is new when its words are, so that it springs up only then."""
    holders = len(in_the_running(model.shown.state))
    if _just_dealt(model.shown):
        return tag("p.cheer", _("New chips!"), id="new-chips")
    if holders == 1:
        return tag("p.cheer", _("Dots win!"), id="last-one")
    return holders == 2 and tag("p.cheer", _("Last two!"), id="last-two")
