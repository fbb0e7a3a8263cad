"""The one timer: an animation's next stage, a turn that needs no press, and the end overlay."""

from app.core.effects import Schedule
from app.core.page import Next
from app.table import pace
from app.table.model import AnyTable, Table
from threedice.frozen import replace


def follow(model: AnyTable, before: Table, at_rest: int = 0) -> Next[AnyTable]:
    """Set it anew whenever what it waits for has changed. `at_rest` replaces the usual pause."""
    moved = before.match is not model.match or before.animation is not model.animation
    if before.timer_token != model.timer_token or not (moved or _speed(before) != _speed(model)):
        return model, []
    if stage := model.animating:
        return restart(model, stage.timing.tumble if model.in_the_air else stage.timing.beat)
    pause = model.animation.timing.pause if moved and model.animation else pace.PAUSE
    return restart(model, at_rest or pause)


def restart(model: AnyTable, wait: int = pace.PAUSE) -> Next[AnyTable]:
    model = replace(model, timer_token=model.timer_token + 1)
    return model, [
        Schedule(model.timer_token, pace.at_speed(model, wait) if _speed(model) else None)
    ]


def hurry(model: AnyTable) -> Next[AnyTable]:
    return restart(model, pace.HURRIED) if _speed(model) else (model, [])


def is_due(model: Table, token: int) -> bool:
    """A late tick is not."""
    return token == model.timer_token and bool(_speed(model))


def _speed(model: Table) -> str:
    """Empty when it should not run. An animation ends behind a dialog too."""
    ticking = model.animating or (
        model.waits_for_timer and not (model.device.hidden or model.dialog)
    )
    return str(model.preferences["speed"]) if ticking else ""
