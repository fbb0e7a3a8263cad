"""Playing what a friend plays: a daily, a challenge or a seat, and signing a link for them."""

from app import effects as do
from app.model import Model, Next
from app.seat_offer import is_under_way, seats_on_offer, with_seat
from app.update.alone import noting
from app.update.opening import daily_link
from threedice.links import Link
from threedice.names import LONGEST_NAME, clean_name, name_length


def play_daily(model: Model, date: str) -> Next:
    """Today's shows its result once it has one. Any other is there to be played."""
    link, closed = daily_link(model.match.game, date), model._replace(dialog="")
    if date == model.today.date:
        return closed, [do.OpenAttempt(link)]
    done = model.standings and date in map(str, model.standings.dailies.results)
    just_played = model.match.winner and str(model.daily) == date
    return closed, [do.OpenLink(link, anew=bool(done or just_played))]


def take_seat(model: Model, seat: int, closing: bool) -> Next:
    """The same dice from another chair. A game that was begun there goes on."""
    match = model.match
    model = model._replace(dialog="") if closing else model
    if seat not in seats_on_offer(match) or match.settings["me"] == seat:
        return model, []
    if is_under_way(match):
        settings = with_seat(match, model.chosen_settings, seat)
        return model, [do.BeginGame(settings, "", model.stored.starter)]
    link = Link(match.seed, with_seat(match, match.settings_now, seat))
    return model, [do.OpenLink(link)]


def sign(model: Model, text: str) -> Next:
    name = clean_name(text)
    model = model._replace(signature=name if name_length(text) > LONGEST_NAME else text)
    return noting(model, model.stored.attempt._replace(signed=name))
