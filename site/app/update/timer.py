"""The one timer: a show's next stage, a turn that needs no press, and the end overlay."""

from app import pace
from app.effects import Schedule
from app.model import Model, Next
from app.update import moves, show, teaching
from app.update.dialogs import open_dialog


def follow(before: Model, after: Model) -> Next:
    """Set it anew whenever what it waits for has changed."""
    moved = before.match is not after.match or before.show is not after.show
    if before.token != after.token or not (moved or _speed(before) != _speed(after)):
        return after, []
    if stage := after.showing:
        return _set(after, stage.timing.tumble if after.in_the_air else stage.timing.beat)
    if after.result_due:
        return _set(after, pace.BEFORE_THE_RESULT)
    if after.auto and after.scored and not after.replay:
        return _set(after, pace.SECOND_THOUGHTS)
    return _set(after, after.show.timing.pause if moved and after.show else pace.PAUSE)


def tick(model: Model, token: int) -> Next:
    """A late one is ignored."""
    match = model.match
    if token != model.token or not _speed(model):
        return model, []
    if model.showing:
        return show.onward(model)
    if model.replay:
        return moves.seek(model, match.turns + 1)
    if model.result_due:
        return open_dialog(model, "end")
    if model.plays_itself:
        # Only Auto-roll answers for people: a computer's throw must stop to ask them.
        return moves.moved(model, match.advance() if model.auto else match.roll())
    return moves.roll(model)


def hurry(model: Model) -> Next:
    """A tap on the table."""
    model, taught = teaching.end_lesson(model)
    model, cues = show.finish(model)
    model, timer = _set(model, pace.HURRIED) if _speed(model) else (model, [])
    return model, [*taught, *cues, *timer]


def _speed(model: Model) -> str:
    """The speed that it runs at; empty when it should not run. A show ends behind a dialog too."""
    wanted = model.result_due or model.plays_itself or (model.early_roll and model.can_roll)
    runs = model.showing or (wanted and not model.hidden and not model.dialog)
    return str(model.preferences["speed"]) if runs else ""


def _set(model: Model, wait: int) -> Next:
    model = model._replace(token=model.token + 1)
    return model, [Schedule(model.token, pace.at_speed(model, wait) if _speed(model) else None)]
