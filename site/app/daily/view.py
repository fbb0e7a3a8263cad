"""The daily in words: on the home page, on the table, at its end and in a message."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from app.alone.scores import finish_of, in_one_line, is_practice, is_second_try, turns_taken
from app.core.device import Day
from app.core.messages import Open
from app.daily.document import Dailies, Finish
from app.daily.update import PlayDaily
from app.saves.save import Save, result_id
from app.share.share_message import ShareMessage
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon
from threedice.dailies import day_of, read_day
from threedice.game import Game
from threedice.links import same_dice
from threedice.solo import par
from threedice.text import N_, _, ngettext

MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def day_in_words(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year)


def streak_in_words(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


Standing = Literal["waiting", "begun", "done"]


def daily_door(game: Game, state: tuple[str, Standing] | None) -> Html:
    text, standing = state or (_("The same dice for everyone."), "waiting")
    words = tag("div", tag("h2", _("Today’s daily")), tag("span.state", text))
    label = {"waiting": _("Play"), "begun": _("Continue"), "done": _("Result")}[standing]
    done = standing == "done"
    parts = icon("calendar"), words, tag("span.button" if done else "span.button.primary", label)
    href = f"{game.name}/daily/"
    return tag("a.small-door", parts, href=href, data_daily=game.name, data_done=done)


def how_the_daily_stands(
    dailies: Dailies, tries: Iterable[Save], today: Day
) -> tuple[str, Standing]:
    streak, result = dailies.streak(today), dailies.results.get(read_day(today.date))
    begun = next((s for s in tries if s.attempt.day.date == today.date and s.turns), None)
    days = streak_in_words(streak) if streak else ""
    if result:
        return f"{_finished(result)} {days}".strip(), "done"
    text = days or _("The same dice for everyone.")
    if begun and begun.auto_rolled:
        text = (_("Auto-roll played it, so no score today.") + f" {days}").strip()
    return text, "begun" if begun and not begun.winner else "waiting"


def _finished(result: Finish) -> str:
    return _("✓ Done in {turns}.", turns=turns_taken(result.throws))


def daily_title(model: GamePage) -> str:
    if not (day := day_of(model.match)):
        return ""
    if str(day) == model.today.date:
        return _("The daily")
    return _("{day} {month}", day=day.day, month=MONTHS[day.month - 1])


def daily_welcome(model: GamePage) -> Child:
    if not (day := day_of(model.match)):
        return None
    about = N_("Everyone gets the same dice. A perfect game takes {par} turns.")
    if is_practice(model):
        about = N_("This try is practice, and does not count. A perfect game takes {par} turns.")
    title = _("The daily for {day} {month}", day=day.day, month=MONTHS[day.month - 1])
    return [tag("h2", title), tag("p", _(about, par=par(model.match))), _play_todays(model, day)]


def _play_todays(model: GamePage, on_table: date) -> Child:
    """For whoever has another day's on the table, and has not done today's."""
    waits = read_day(model.today.date) not in (on_table, *model.dailies.results)
    return waits and button(_("Play today’s daily"), PlayDaily(model.today.date), id="today")


def about_the_daily(model: GamePage) -> Child:
    if not (day := day_of(model.match)):
        return None
    dailies, counted = model.dailies, model.dailies.results.get(day)
    if counted and counted.game != result_id(model.stored.id):
        told = _("Practice. Your first try counts: {turns}.", turns=turns_taken(counted.throws))
    elif is_second_try(model):
        told = _("Practice. Only a first try counts.")
    elif not counted:
        told = _("Practice. A daily counts only on its own day.")
    elif str(day) != model.today.date:
        told = _("This was the daily for {day}.", day=day_in_words(day))
    else:
        told = _("This game is your daily too.") if model.rival else _("The daily is done.")
    streak = streak_in_words(dailies.streak(model.today))
    buttons = button(streak, Open("calendar"), id="streak"), _play_todays(model, day)
    return tag("div.of-the-daily", tag("p", told), tag("div.row", buttons))


def daily_message(model: GamePage) -> ShareMessage | None:
    """The finish that counts, if that day has one."""
    match, day = model.match, day_of(model.match)
    counted = day and model.dailies.results.get(day)
    if not (day and (counted or (model.scored and match.winner))):
        return None
    text = N_("{game} daily, {day}") if counted else N_("{game} daily, {day} (practice)")
    result = counted or finish_of(model)
    title = _(text, game=match.game.title, day=day_in_words(day))
    lines = title, in_one_line(result), _squares(result)
    page = "daily/" if str(day) == model.today.date else f"?{same_dice(match)}"
    about = _("It gives no dice away. A circle is a turn in which you missed something.")
    return ShareMessage("\n".join(lines), model.device.address + page, about)


def _squares(result: Finish) -> str:
    """They do not say which throws held anything, so they give no dice away."""
    row = "".join("⚪" if missed == "1" else "🟩" for missed in result.missed)
    return row + "…" * (result.throws > len(result.missed))
