"""Playing what a friend plays: a daily, a challenge or a seat, and signing a link for them."""

from app import effects as do
from app.formats.saves import person_has_moved
from app.model import Model, Next
from app.update.alone import noting
from app.update.opening import daily_link
from app.update.players import settle
from threedice.links import Link
from threedice.match import Match
from threedice.names import LONGEST_NAME, clean_name, name_length
from threedice.settings import UNSAID, Settings, against_a_seat, read_settings


def play_daily(model: Model, date: str) -> Next:
    """Today's shows its result once it has one. Any other is there to be played."""
    link, closed = daily_link(model.match.game, date), model._replace(dialog="")
    if date == model.today.date:
        return closed, [do.OpenAttempt(link)]
    return closed, [do.OpenLink(link, anew=bool(model.match.winner) and str(model.daily) == date)]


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
    return read_settings(match.game.settings, {**settings, "people": people, "me": seat or UNSAID})


def take_seat(model: Model, seat: int, closing: bool) -> Next:
    """The same dice from another chair. A game that was begun there goes on."""
    match = model.match
    model, settled = settle(model._replace(dialog="") if closing else model)
    if seat not in (0, *seats_on_offer(match)) or match.settings.get("me") == (seat or UNSAID):
        return model, settled
    if is_spent(model):
        settings = with_seat(match, model.chosen_settings, seat)
        return model, [*settled, do.BeginGame(settings, "", model.stored.starter)]
    return model, [*settled, do.OpenLink(Link(match.seed, with_seat(match, match.settings, seat)))]


def is_spent(model: Model) -> bool:
    """Whether a game on one phone has gone too far to be offered to others."""
    return not model.match.seating.friends and person_has_moved(model.match)


def sign(model: Model, text: str) -> Next:
    name = clean_name(text)
    model = model._replace(signature=name if name_length(text) > LONGEST_NAME else text)
    return noting(model, model.stored.attempt._replace(signed=name))
