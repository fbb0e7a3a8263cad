"""The score of a game alone: whether it counts, and how it is said."""

from app.daily.document import Finish, Solved
from app.saves.save import result_id
from app.table.page import GamePage
from threedice.challenges import SoloResult
from threedice.match import Match
from threedice.solo import par
from threedice.text import N_, _, ngettext


def is_second_try(model: GamePage) -> bool:
    """At these dice. A first try may also have come from another device."""
    rival, day = model.rival, model.day
    counted = model.friends.races.get(rival.id) if rival else day and model.dailies.results.get(day)
    another = counted and counted.game != result_id(model.stored.id)
    return model.stored.attempt.practice or bool(another)


def is_practice(model: GamePage) -> bool:
    """A second try, or a daily of another day."""
    another_day = not model.rival and model.day and not model.stored.attempt.day.date
    return is_second_try(model) or bool(another_day)


def against_par(match: Match, scored: bool) -> str:
    return match.seed and (_("Perfect: {par}", par=par(match)) if scored else _("No score"))


def solo_result(model: GamePage) -> SoloResult:
    """The finished game on the table."""
    attempt, id = model.stored.attempt, result_id(model.stored.id)
    return SoloResult.of(
        model.match, id, attempt.seconds, attempt.hints, model.stored.people.signature
    )


def finish_of(model: GamePage) -> Finish:
    return Finish.of(model.match, model.stored.id, model.stored.attempt)


def time_taken(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def turns_taken(turns: int) -> str:
    return ngettext("{n} turn", "{n} turns", turns)


def hints_taken(hints: int) -> str:
    return ngettext("{n} hint", "{n} hints", hints) if hints else _("no hints")


def over_par(result: Finish) -> str:
    if result.throws == result.par:
        return _("A perfect game!")
    return _("A perfect game takes {par}.", par=result.par)


def tries_taken(tries: int) -> str:
    return ngettext("{n} try", "{n} tries", tries)


def in_one_line(result: Finish | Solved) -> str:
    if isinstance(result, Solved):
        return f"{tries_taken(result.tries)} · {hints_taken(result.hints)}"
    turns, time = turns_taken(result.throws), time_taken(result.seconds)
    text = N_("{turns} (perfect: {par}) · {time} · {hints}")
    return _(text, turns=turns, par=result.par, time=time, hints=hints_taken(result.hints))
