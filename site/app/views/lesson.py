"""What a newcomer is told once, on the board: the lesson, and the tips."""

import re

from app.formats.saves import person_has_moved
from app.model import Model
from app.views.html import Child, join, tag
from app.views.widgets import token
from threedice.text import _

_LETTERS = 250  # that the smallest board holds at their full size


def lesson(model: Model) -> Child:
    """Under what a link invites them to, until they move.

    It is part of the table that the build draws, so it is there while Python loads.
    """
    match = model.match
    teaches = not model.replay and (not model.was_taught(model.lesson) or bool(model.rival))
    invited = model.replay or model.rival or model.daily or match.seating.friends
    if not (teaches or invited) or (match.turns if model.replay else person_has_moved(match)):
        return None
    lines = [
        tag("li", tag("span.picture", picture, aria_hidden="true"), text)
        for picture, text in (model.view.lesson(match.settings) if teaches else ())
    ]
    parts: list[Child] = [tag("ol", lines, aria_label=_("How to play"))] if lines else []
    if invited:
        from app.views.welcome import welcome

        parts.insert(0, tag("div.welcome", welcome(model)))
    long = len(re.sub("<.*?>", "", join(parts))) > _LETTERS
    return parts and tag("div.lesson.inviting" if invited else "div.lesson", parts, data_long=long)


def tips(model: Model) -> Child:
    notes = [
        tag(
            "p.tip",
            tag("span.picture", tip.picture or token(tip.seat), aria_hidden="true"),
            _(tip.text),
            data_seat=tip.seat,
        )
        for tip in model.tips
    ]
    return notes and tag("div.tips", notes)
