"""Dailies that were opened on their day and not solved. They count whenever they are finished."""

from datetime import date

from app.core.device import Day
from app.daily.days import day_and_month, streak_in_words
from app.daily.document import Dailies, Solved
from app.daily.puzzles import Puzzles, Tries
from threedice.dailies import read_day
from threedice.text import N_, _

_REMINDED = 7  # days; after that only the calendar shows it


def open_days(dailies: Dailies, puzzles: Puzzles) -> dict[date, Tries]:
    seen = (tries for tries in puzzles.tried.values() if tries.day.date and not tries.solved)
    return {day: each for each in seen if (day := read_day(each.seed)) not in dailies.results}


def left_open(dailies: Dailies, puzzles: Puzzles, today: Day) -> Tries | None:
    """The latest before today that was begun, and not only looked at."""
    now, days = read_day(today.date), open_days(dailies, puzzles)
    recent = [day for day in days if 0 < (now - day).days <= _REMINDED and days[day].is_open]
    return days[max(recent)] if recent else None


def open_in_words(tries: Tries, dailies: Dailies, today: Day) -> str:
    day = read_day(tries.seed)
    streak = dailies.merged_with(Dailies({day: Solved.of(tries)})).streak(today)
    is_open = N_("{day} is still open.")
    if read_day(today.date) not in dailies.results:
        is_open = N_("{day} is still open too.")
    then = _("You can finish it.")
    if streak > max(1, dailies.streak(today)):
        then = _("Finish it for {streak}.", streak=streak_in_words(streak))
    return f"{_(is_open, day=day_and_month(day))} {then}"
