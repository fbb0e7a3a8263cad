"""The dailies as a calendar, from which an earlier day can be played."""

from datetime import date, timedelta

from app.formats.dailies import Dailies, Finish
from app.messages import PlayDaily, TurnMonth
from app.model import Model
from app.views.html import Child, Html, tag
from app.views.scores import MONTHS, day_in_words, in_one_line, streak_in_words
from app.views.widgets import button, icon
from threedice.dailies import read_day
from threedice.text import N_, _

_WEEK = N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun")


def calendar(model: Model, dailies: Dailies) -> Child:
    today = read_day(model.today.date)
    year, month = divmod(today.year * 12 + today.month - 1 + model.month, 12)
    first = date(year, month + 1, 1)
    days = [day for n in range(31) if (day := first + timedelta(n)).month == first.month]
    done = dailies.results.get(today)
    later = max((today, *dailies.results)) > days[-1]
    return [
        tag(
            "p.streak",
            tag("b", streak_in_words(dailies.streak(model.today))),
            tag("span", _("Best: {days}", days=dailies.best_streak)),
        ),
        not done
        and model.daily != today
        and tag("div.row", button(_("Play today’s daily"), PlayDaily(str(today)), kind="primary")),
        tag(
            "div.month",
            button(icon("before"), TurnMonth(-1), aria_label=_("Month before"), id="month-before"),
            tag("h3", _("{month} {year}", month=MONTHS[month], year=year), aria_live="polite"),
            button(
                icon("next"),
                TurnMonth(1),
                off=not later,
                aria_label=_("Next month"),
                id="next-month",
            ),
        ),
        tag(
            "div.days",
            (tag("small", _(name), aria_hidden="true") for name in _WEEK),
            [tag("span")] * first.weekday(),
            (_day(day, today, dailies.results.get(day)) for day in days),
        ),
        done and tag("p", _("Today: {result}", result=in_one_line(done))),
        tag(
            "p.small",
            _("Under each day are its throws over par. Tap an earlier day to practise it."),
        ),
    ]


def _day(day: date, today: date, result: Finish | None) -> Html:
    label, score = day_in_words(day), ""
    if result:
        label = _("{day}: {result}", day=label, result=in_one_line(result))
        score = f"+{result.throws - result.par}" if result.throws > result.par else _("par")
    return button(
        [
            tag("span", day.day, score and tag("small", score), aria_hidden="true"),
            tag("span.unseen", label),
        ],
        PlayDaily(str(day)),
        off=day > today and not result,
        aria_current="date" if day == today else None,
        data_done=bool(result),
        id=f"day-{day}",
    )
