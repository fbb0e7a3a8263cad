"""What a newcomer is told once: a game's lesson, and a tip when a rule first comes up."""

from collections.abc import Iterable

from app.effects import SavePreferences
from app.formats.preferences import TAUGHT
from app.formats.saves import person_has_moved
from app.model import Model, Next
from threedice.game import Turn


def end_lesson(model: Model) -> Next:
    return _taught(model, [model.lesson])


def played(model: Model) -> Next:
    """Other seats may roll first, and the lesson waits for the person."""
    waits = model.was_taught(model.lesson) or not person_has_moved(model.match)
    return (model, []) if waits else end_lesson(model)


def explain(model: Model, turn: Turn) -> Next:
    if model.auto or model.replay or model.match.winner:  # nobody would stop to read it
        return model, []
    tips = [tip for tip in model.view.tips(model, turn) if not model.was_taught(tip.name)]
    return _taught(model._replace(tips=(*model.tips, *tips)), (tip.name for tip in tips))


def _taught(model: Model, names: Iterable[str]) -> Next:
    before = model.preferences
    after = {**before, **{TAUGHT + name: 1 for name in names}}
    if after == before:
        return model, []
    return model._replace(preferences=after), [SavePreferences(before, after)]
