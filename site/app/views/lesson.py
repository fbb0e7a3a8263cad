"""What a newcomer is told once, on the board: the lesson, and the tips."""

from app.model import Model
from app.views.html import Child, tag
from app.views.widgets import token
from threedice.text import _


def lesson(model: Model) -> Child:
    """It is part of the table that the build draws, so it is there while Python loads."""
    match = model.match
    if match.entries or model.replay or model.was_taught(match.game.name):
        return None
    lines = [
        tag("li", tag("span.picture", picture, aria_hidden="true"), text)
        for picture, text in model.view.lesson(match.settings)
    ]
    return lines and tag("ol.lesson", lines, aria_label=_("How to play"))


def tips(model: Model) -> Child:
    notes = [
        tag(
            "p.tip",
            tag("span.picture", tip.picture or token(tip.seat), aria_hidden="true"),
            tip.text,
            data_seat=tip.seat,
        )
        for tip in model.tips
    ]
    return notes and tag("div.tips", notes)
