"""The daily on the home page."""

from typing import Literal

from app.core.device import Day
from app.daily.days import streak_in_words
from app.daily.document import Dailies, Solved
from app.daily.puzzles import Puzzles
from app.daily.still_open import left_open, open_in_words
from app.storage.safe_storage import SafeStorage, StorageTask
from app.ui.amounts import tries_taken, turns_taken
from app.ui.html import Html
from app.ui.widgets import icon, small_door
from threedice.dailies import level_on, read_day
from threedice.games import DAILY, deal
from threedice.text import _

Standing = Literal["waiting", "begun", "done"]


class DealAhead(StorageTask):
    """While the home page is being read, so that the tap on the daily need not wait for it."""

    today: Day

    def carry_out(self, storage: SafeStorage) -> None:
        if level := level_on(read_day(self.today.date)):
            deal(self.today.date, level)


def daily_door(state: tuple[str, Standing] | None) -> Html:
    text, standing = state or (_("The same dice for everyone."), "waiting")
    label = {"waiting": _("Play"), "begun": _("Continue"), "done": _("Result")}[standing]
    title, to, done = _("Today’s puzzle"), f"{DAILY.name}/daily/", standing == "done"
    return small_door(icon("calendar"), title, text, label, to, done, data_daily=DAILY.name)


def how_the_daily_stands(dailies: Dailies, puzzles: Puzzles, today: Day) -> tuple[str, Standing]:
    day, streak = read_day(today.date), dailies.streak(today)
    result, days = dailies.results.get(day), streak_in_words(streak) if streak else ""
    if left := left_open(dailies, puzzles, today):
        days = open_in_words(left, dailies, today)
    if isinstance(result, Solved):
        solved = _("✓ Solved in {tries}.", tries=tries_taken(result.tries))
        return f"{solved} {days}".strip(), "done"
    tries = puzzles.at(today.date, level_on(day) or 0)  # it waits, whatever else made the day done
    text = days or _("The same dice for everyone.")
    if result:
        text = (_("✓ Done in {turns}.", turns=turns_taken(result.throws)) + f" {days}").strip()
    elif tries.is_open and not left:
        text = (_("Still open: you can finish it.") + f" {days}").strip()
    return text, "done" if tries.solved else "begun" if tries.is_open else "waiting"
