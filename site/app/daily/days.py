"""Where each day's daily is played, and the day in words."""

from datetime import date

from app.core.device import Day
from app.daily.document import Finish, Solved
from app.daily.messages import PlayDaily
from app.ui.amounts import hints_taken, time_taken, tries_taken, turns_taken
from app.ui.html import Html
from app.ui.widgets import button
from threedice.dailies import daily_for, level_on
from threedice.games import DAILY, LEVEL
from threedice.links import write_link, write_query
from threedice.text import N_, _, ngettext

TODAYS_DAILY = "#daily"  # after the address of the page that has it
PUZZLE = "puzzle"  # that page's folder
MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def puzzle_query(seed: str, level: int) -> str:
    return write_query((LEVEL,), {LEVEL.name: level}, seed)


def puzzle_address(seed: str, level: int) -> str:
    """From the site's root. With no seed it is a fresh one."""
    return f"{DAILY.name}/{PUZZLE}/?{puzzle_query(seed, level)}"


def daily_address(day: date) -> str:
    """From the site's root."""
    if level := level_on(day):
        return puzzle_address(str(day), level)
    match = daily_for(DAILY, day)
    return f"{DAILY.name}/?{write_link(DAILY, match.settings, match.seed)}"


def day_and_month(day: date) -> str:
    return _("{day} {month}", day=day.day, month=MONTHS[day.month - 1])


def day_in_words(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year)


def streak_in_words(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def in_one_line(result: Finish | Solved) -> str:
    if isinstance(result, Solved):
        return f"{tries_taken(result.tries)} · {hints_taken(result.hints)}"
    turns, time = turns_taken(result.throws), time_taken(result.seconds)
    text = N_("{turns} (perfect: {par}) · {time} · {hints}")
    return _(text, turns=turns, par=result.par, time=time, hints=hints_taken(result.hints))


def play_todays(today: Day, kind: str = "", id: str | None = None) -> Html:
    return button(_("Play today’s puzzle"), PlayDaily(today.date), kind=kind, id=id)
