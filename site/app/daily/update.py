"""At a table: opening a day's daily, and the day that it counts for."""

from app.alone.clock import with_attempt
from app.core.effects import Effect, GoTo, Notice, Wording
from app.core.messages import Message
from app.core.page import Next
from app.daily.days import PlayDaily, daily_address
from app.saves.tasks import OpenAttempt, OpenLink
from app.table.page import GamePage
from threedice.dailies import daily_for, level_on, read_day
from threedice.frozen import replace
from threedice.links import Link
from threedice.text import _


def update(model: GamePage, message: Message) -> Next[GamePage]:
    """Today's shows its result once it has one. Any other is there to be played."""
    if not isinstance(message, PlayDaily):
        return model, []
    if level_on(day := read_day(message.date)):
        return model, [GoTo(daily_address(day))]
    daily = daily_for(model.match.game, day)
    link = Link(daily.seed, daily.settings)
    done = day in model.dailies.results or (model.match.winner and day == model.day)
    opening = (
        OpenAttempt(link) if message.date == model.today.date else OpenLink(link, anew=bool(done))
    )
    return replace(model, dialog=None), [opening]


def follow(model: GamePage, before: GamePage) -> Next[GamePage]:
    changed = before.stored is not model.stored or before.today != model.today
    return count_for_today(model) if changed else (model, [])


def count_for_today(model: GamePage) -> Next[GamePage]:
    """Settled on the day, so that midnight or a corrected clock cannot take it away."""
    attempt = model.stored.attempt
    if attempt.day.date or attempt.practice or str(model.day) != model.today.date:
        return model, []
    return with_attempt(model, attempt._replace(day=model.today))


def about_another_day(model: GamePage) -> list[Effect]:
    """A finished one says so in its result."""
    day, today = model.stored.attempt.day.date, model.today.date
    if day in ("", today) or model.match.winner:
        return []
    return [another_day(today)]


def another_day(today: str) -> Notice:
    text = Wording(lambda: _("This is from another day. You can still finish it."))
    return Notice(text, "seed", (Wording(lambda: _("Play today’s puzzle")), PlayDaily(today)))
