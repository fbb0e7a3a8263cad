"""An early daily, which is a game alone: on the table, at its end and in a message."""

from datetime import date

from app.alone.scores import finish_of, in_one_line, is_practice, is_second_try, turns_taken
from app.core.messages import Open
from app.daily.days import MONTHS, PlayDaily, day_and_month, day_in_words, streak_in_words
from app.daily.document import Finish
from app.saves.save import result_id
from app.share.share_message import ShareMessage
from app.table.page import GamePage
from app.ui.html import Child, tag
from app.ui.widgets import button
from threedice.dailies import read_day
from threedice.links import same_dice
from threedice.solo import par
from threedice.text import N_, _


def daily_title(model: GamePage) -> str:
    return day_and_month(model.day) if model.day else ""


def daily_welcome(model: GamePage) -> Child:
    if not (day := model.day):
        return None
    about = N_("Everyone gets the same dice. A perfect game takes {par} turns.")
    if is_practice(model):
        about = N_("This try is practice, and does not count. A perfect game takes {par} turns.")
    title = _("The daily for {day} {month}", day=day.day, month=MONTHS[day.month - 1])
    return [tag("h2", title), tag("p", _(about, par=par(model.match))), _play_todays(model, day)]


def _play_todays(model: GamePage, on_table: date) -> Child:
    """For whoever has another day's on the table, and has not done today's."""
    waits = read_day(model.today.date) not in (on_table, *model.dailies.results)
    return waits and button(_("Play today’s puzzle"), PlayDaily(model.today.date), id="today")


def about_the_daily(model: GamePage) -> Child:
    if not (day := model.day):
        return None
    dailies, counted = model.dailies, model.dailies.results.get(day)
    if isinstance(counted, Finish) and counted.game != result_id(model.stored.id):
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
    match, day = model.match, model.day
    stored = model.dailies.results.get(day) if day else None
    counted = stored if isinstance(stored, Finish) else None
    if not (day and (counted or (model.scored and match.winner))):
        return None
    text = N_("{game} daily, {day}") if counted else N_("{game} daily, {day} (practice)")
    result = counted or finish_of(model)
    title = _(text, game=match.game.title, day=day_in_words(day))
    lines = title, in_one_line(result), _squares(result)
    about = _("It gives no dice away. A circle is a turn in which you missed something.")
    return ShareMessage("\n".join(lines), f"{model.device.address}?{same_dice(match)}", about)


def _squares(result: Finish) -> str:
    """They do not say which throws held anything, so they give no dice away."""
    row = "".join("⚪" if missed == "1" else "🟩" for missed in result.missed)
    return row + "…" * (result.throws > len(result.missed))
