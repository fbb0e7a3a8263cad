"""A seat for a friend on another phone, which rolls the same dice."""

from app.core.messages import Open
from app.saves.save import person_has_moved
from app.share.share_message import ShareMessage
from app.table.game_table import GameTable
from app.ui.html import Child, fill, tag
from app.ui.widgets import button
from threedice.links import write_link
from threedice.match import Match
from threedice.settings import Settings, against_a_seat, read_settings
from threedice.text import N_, _

NOT_CONNECTED = N_("The phones are not connected: they share the dice.")


def seats_on_offer(match: Match) -> list[int]:
    """The people's, or all where there is only one. None unless the game is pure luck."""
    if match.seating.alone or "me" not in match.settings:
        return []
    if against_a_seat(match.game.settings, {**match.settings, "me": 1}):
        return []
    people = sorted(match.seating.people + match.seating.friends)
    return people if len(people) > 1 else list(range(1, match.players + 1))


def with_seat(match: Match, settings: Settings, seat: int) -> Settings:
    people = len(seats_on_offer(match))
    return read_settings(match.game.settings, {**settings, "people": people, "me": seat})


def too_far_to_offer(match: Match) -> bool:
    """A game on one phone that has gone too far to be offered to others."""
    return not match.seating.friends and person_has_moved(match)


def your_seat(match: Match) -> int:
    return match.seating.you or 1


def seat_message(model: GameTable) -> ShareMessage:
    match = model.match
    seats, mine = seats_on_offer(match), your_seat(match)
    theirs = seats[mine % len(seats)]
    text = N_("Play {game} with me! You are seat {theirs}. I am seat {mine}.")
    message = _(text, game=match.game.title, theirs=theirs, mine=mine)
    if len(seats) > 2:
        message += " " + _("If there are more of us, each picks a seat.")
    link = write_link(match.game, with_seat(match, match.settings_now, theirs), match.seed)
    about = _("Everyone plays on their own phone, and sees the others roll.")
    return ShareMessage(message, f"{model.device.address}?{link}", f"{about} {_(NOT_CONNECTED)}")


def seat_welcome(model: GameTable) -> Child:
    if not model.match.seating.friends:
        return None
    seat = model.match.seating.you
    title = tag("h2", model.pawn(seat), " ", _("You are seat {seat}.", seat=seat))
    return [
        tag("div.your-seat", title, button(_("Pick another"), Open("players"), id="change-seat")),
        tag("p", _(NOT_CONNECTED), " ", fill(_("Seed {seed}"), seed=tag("bdi", model.match.seed))),
    ]
