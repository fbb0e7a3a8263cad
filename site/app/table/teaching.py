"""What a newcomer is told once, on the board: a game's lesson, and a tip when a rule comes up."""

import re

from app.core.page import Next
from app.saves.save import person_has_moved
from app.settings.document import with_preferences
from app.settings.preferences import TAUGHT
from app.table.model import AnyTable, Table
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import token
from threedice.frozen import replace
from threedice.game import Turn
from threedice.text import _

_LETTERS = 250  # that the smallest board holds at their full size


def _lesson_name(model: Table) -> str:
    return TAUGHT + model.match.game.name + "_alone" * model.match.seating.alone


def end_lesson(model: AnyTable) -> Next[AnyTable]:
    return with_preferences(model, {_lesson_name(model): 1})


def end_lesson_once_played(model: AnyTable) -> Next[AnyTable]:
    """Other seats may roll first, and the lesson waits for the person."""
    waits = _lesson_name(model) in model.preferences or not person_has_moved(model.match)
    return (model, []) if waits else end_lesson(model)


def with_tips(model: AnyTable, turn: Turn) -> Next[AnyTable]:
    if model.auto or model.match.winner or not model.is_played_here:  # nobody would stop to read it
        return model, []
    tips = [
        t for t in model.view.teaching.tips(model, turn) if TAUGHT + t.name not in model.preferences
    ]
    model = replace(model, tips=(*model.tips, *tips))
    return with_preferences(model, {TAUGHT + tip.name: 1 for tip in tips})


def _picture(picture: Child) -> Html:
    return tag("span.picture", picture, aria_hidden=True)


def lesson(model: Table) -> Child:
    """It is part of the table that the build draws, so it is there while Python loads."""
    wanted = _lesson_name(model) not in model.preferences or model.rival
    pictured = model.view.teaching.lesson(model.match.settings) if wanted else ()
    lines = [tag("li", _picture(picture), text) for picture, text in pictured]
    return lines and tag("ol", lines, aria_label=_("How to play"))


def first_card(welcome: Child, lesson: Child = None) -> Child:
    """What a link has brought, and under it the lesson."""
    parts = join(welcome and tag("div.welcome", welcome), lesson)
    long = len(re.sub("<.*?>", "", parts)) > _LETTERS
    return parts and tag("div.lesson.inviting" if welcome else "div.lesson", parts, data_long=long)


def tips(model: Table) -> Child:
    lines = [
        tag("p.tip", _picture(t.picture or token(t.seat)), _(t.text), data_seat=t.seat)
        for t in model.tips
    ]
    return lines and tag("div.tips", lines)
