"""A score alone in words, on screen and in a message."""

from datetime import date

from app.formats.dailies import Finish
from app.formats.friends import RunningScore
from app.formats.saves import run_id
from app.model import Model
from threedice.challenges import Run
from threedice.seats import sender
from threedice.text import N_, _, ngettext

MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def own_run(model: Model) -> Run:
    """The finished game on the table."""
    if model.replay:
        return model.replay.race[0]
    attempt, id = model.stored.attempt, run_id(model.stored.id)
    return Run.of(model.match, id, attempt.seconds, attempt.hints, attempt.signed)


def own_finish(model: Model) -> Finish:
    return Finish.of(model.match, model.stored.id, model.stored.attempt)


def day_in_words(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year)


def time_taken(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def throws_taken(throws: int) -> str:
    return ngettext("{n} throw", "{n} throws", throws)


def hints_taken(hints: int) -> str:
    return ngettext("{n} hint", "{n} hints", hints) if hints else _("no hints")


def over_par(result: Finish) -> str:
    n = result.throws - result.par
    return ngettext("{n} over par", "{n} over par", n) if n else _("Par: the best possible")


def in_one_line(result: Finish) -> str:
    return _(
        "{throws}, par {par} · {time} · {hints}",
        throws=throws_taken(result.throws),
        par=result.par,
        time=time_taken(result.seconds),
        hints=hints_taken(result.hints),
    )


def squares(result: Finish) -> str:
    """They do not say which throws held anything, so they give no dice away."""
    row = "".join("🟨" if missed == "1" else "🟩" for missed in result.missed)
    return row + "…" * (result.throws > len(result.missed))


def streak_in_words(days: int) -> str:
    return ngettext("Streak: {n} day", "Streak: {n} days", days)


def friend_named(name: str) -> str:
    return sender(name).name if name else _("Unnamed friends")


def running_score(score: RunningScore) -> str:
    name = friend_named(score.name)
    values = {"name": name, "won": score.won, "lost": score.lost, "drawn": score.drawn}
    if score.drawn:
        return _("You {won}, {name} {lost}, drawn {drawn}", **values)
    return _("You {won}, {name} {lost}", **values)
