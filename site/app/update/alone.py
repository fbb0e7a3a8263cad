"""What a game alone keeps track of: its clock, its hints, and the day that it counts for."""

from app import effects as do
from app.formats.attempt import Attempt
from app.model import Model, Next


def follow(before: Model, after: Model) -> Next:
    alone, read_anew = after.match.seating.alone, before.stored is not after.stored
    asked = after.dialog != before.dialog and after.dialog in ("calendar", "friends")
    effects: list[do.Effect] = [do.ReadStandings()] if asked or (alone and read_anew) else []
    if not alone or after.replay:
        return after, effects
    if (read_anew or before.today != after.today) and _counts_for_today(after):
        after, noted = noting(after, after.stored.attempt._replace(day=after.today))
        effects += [*noted, do.ReadStandings()]
    # A clock that has stopped for want of a move starts again with one.
    picked = before.ui != after.ui or before.remark != after.remark
    moved = picked or before.match is not after.match
    if read_anew or clock_runs(before) != clock_runs(after) or (moved and clock_runs(after)):
        effects.append(do.RunClock(clock_runs(after)))
    return after, effects


def _counts_for_today(model: Model) -> bool:
    """Settled on the day, so that midnight or a corrected clock cannot take it away."""
    attempt = model.stored.attempt
    return not (attempt.day.date or attempt.practice) and str(model.daily) == model.today.date


def clock_runs(model: Model) -> bool:
    """Not while a throw is being shown, or the speed setting would decide a race."""
    match = model.match
    in_view = not (model.hidden or model.dialog or model.showing)
    return model.scored and bool(match.turns) and not match.winner and in_view


def hinted(model: Model) -> Next:
    attempt = model.stored.attempt
    return noting(model, attempt._replace(hints=attempt.hints + 1)) if model.scored else (model, [])


def noting(model: Model, attempt: Attempt) -> Next:
    return model._replace(stored=model.stored._replace(attempt=attempt)), [do.Note(attempt)]
