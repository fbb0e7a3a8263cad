"""The dailies as a calendar, from which an earlier day can be played."""

from datetime import date, timedelta

from app.core.device import Day
from app.core.effects import GoTo
from app.core.messages import Message
from app.core.page import Next, P
from app.daily.days import (
    MONTHS,
    daily_address,
    day_in_words,
    in_one_line,
    play_todays,
    streak_in_words,
)
from app.daily.document import DAILIES, Dailies, Finish, Result, Solved
from app.daily.messages import PlayDaily, TurnMonth
from app.daily.puzzles import PUZZLES, Puzzles
from app.daily.still_open import left_open, open_days, open_in_words
from app.storage.dialog import ShowsStored
from app.storage.safe_storage import SafeStorage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon, sheet
from threedice.dailies import FIRST_PUZZLE, level_on, read_day
from threedice.frozen import replace
from threedice.text import N_, _

_WEEK = N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun")


class Calendar(ShowsStored[P, tuple[Dailies, Puzzles]]):
    on_table: date | None = None
    found: tuple[Dailies, Puzzles] = Dailies(), Puzzles()
    month: int = 0  # counted from this one

    name = "calendar"

    def find(self, model: P, storage: SafeStorage) -> tuple[Dailies, Puzzles]:
        return DAILIES.get(storage), PUZZLES.get(storage)

    def update(self, model: P, message: Message) -> Next[P]:
        match message:
            case TurnMonth(by):
                return replace(model, dialog=replace(self, month=self.month + by)), []
            case PlayDaily(day) if day == str(self.on_table):
                return replace(model, dialog=None), []
            case PlayDaily(day):
                return model, [GoTo(daily_address(read_day(day)))]
        return super().update(model, message)

    def view(self, model: P) -> Html:
        return sheet(self.name, _("Calendar"), self.body(model.today), place=True)

    def body(self, now: Day) -> Child:
        (dailies, puzzles), today = self.found, read_day(now.date)
        still_open, left = open_days(dailies, puzzles), left_open(dailies, puzzles, now)
        year, month = divmod(today.year * 12 + today.month - 1 + self.month, 12)
        first = date(year, month + 1, 1)
        days = [day for n in range(31) if (day := first + timedelta(n)).month == first.month]
        done = dailies.results.get(today)
        later = max((today, *dailies.results)) > days[-1]
        in_a_row = dailies.streak(now)
        streak = tag("b", _("Not over yet") if left and not in_a_row else streak_in_words(in_a_row))
        play = play_todays(now, kind="primary")
        back = button(
            icon("before"), TurnMonth(-1), aria_label=_("Month before"), id="month-before"
        )
        on = button(
            icon("next"), TurnMonth(1), off=not later, aria_label=_("Next month"), id="next-month"
        )
        title = tag("h3", _("{month} {year}", month=MONTHS[month], year=year), aria_live="polite")
        week = (tag("small", _(name), aria_hidden=True) for name in _WEEK)
        squares = (_day(day, today, dailies.results.get(day), day in still_open) for day in days)
        kinds = {type(dailies.results.get(day)) for day in days}
        about = (
            Finish in kinds and _("✓ is a perfect game, and +2 took two turns more."),
            Solved in kinds and _("2× is a puzzle that took two tries."),
            _("A day with dots is still open, and counts if you finish it.")
            if still_open.keys() & days
            else _("Tap an earlier day to practise it."),
            not level_on(first)
            and _(
                "Before {day}, the daily is a game against the clock.",
                day=day_in_words(FIRST_PUZZLE),
            ),
        )
        return [
            tag("p.streak", streak, tag("span", _("Best: {days}", days=dailies.best(now)))),
            left and tag("p.left-open", open_in_words(left, dailies, now)),
            not done and self.on_table != today and tag("div.row", play),
            tag("div.month", back, title, on),
            tag("div.days", week, [tag("span")] * first.weekday(), squares),
            done and tag("p", _("Today: {result}", result=in_one_line(done))),
            tag("p.small", " ".join(each for each in about if each)),
        ]


def _score(result: Result) -> str:
    if isinstance(result, Solved):
        return f"{result.tries}×"
    return f"+{result.throws - result.par}" if result.throws > result.par else "✓"


def _day(day: date, today: date, result: Result | None, is_open: bool) -> Html:
    label, score = day_in_words(day), ""
    if result:
        label = _("{day}: {result}", day=label, result=in_one_line(result))
        score = _score(result)
    elif is_open:
        label, score = _("{day}: still open", day=label), "…"
    seen = tag("span", day.day, score and tag("small", score), aria_hidden=True)
    face, play = (seen, tag("span.unseen", label)), PlayDaily(str(day))
    off, current = day > today and not score, "date" if day == today else None
    return button(
        face,
        play,
        off=off,
        aria_current=current,
        data_done=bool(result),
        data_open=is_open,
        id=f"day-{day}",
    )
