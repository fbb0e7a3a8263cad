"""The one timer: a computer's turn, a skip, Auto-roll, a replay's next turn and the end overlay."""

from app import pace
from app.effects import Schedule
from app.model import Model, Next
from app.update import moves


def follow(before: Model, after: Model) -> Next:
    """Set it anew whenever what it waits for has changed."""
    moved = before.match is not after.match
    if not moved and _speed(before) == _speed(after):
        return after, []
    return _set(after, pace.PAUSE + (pace.end_time(after) if moved or after.replay else 0))


def tick(model: Model, token: int) -> Next:
    """A late one is ignored."""
    match = model.match
    if token != model.token or not _speed(model):
        return model, []
    if model.replay:
        return moves.seek(model, match.turns + 1)
    if model.result_due:
        return model._replace(result_due=False, dialog="end"), []
    if model.plays_itself:
        # Only Auto-roll answers for people: a computer's throw must stop to ask them.
        return moves.moved(model, match.advance() if model.auto else match.roll())
    return moves.roll(model)


def hurry(model: Model) -> Next:
    return _set(model, pace.HURRIED) if _speed(model) else (model, [])


def _speed(model: Model) -> int:
    """The speed that it runs at, or 0 when it should not run."""
    wanted = model.result_due or model.plays_itself or (model.early_roll and model.can_roll)
    return pace.speed(model) if wanted and not model.hidden and not model.dialog else 0


def _set(model: Model, wait: int) -> Next:
    model, speed = model._replace(token=model.token + 1), _speed(model)
    return model, [Schedule(model.token, wait // speed if speed else None)]
