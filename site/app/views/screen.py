"""The whole page, from the model alone. A dialog's code is imported when it is first opened."""

from typing import assert_never

from app.effects import Part, Screen
from app.model import Model
from app.views.controls import controls_view
from app.views.html import NOTHING, Html
from app.views.panels import panels_view
from app.views.table import table_view
from threedice.links import write_link


def screen(model: Model) -> Screen:
    if model.side_page:
        return model.side_page.screen(model)
    match = model.match
    parts: dict[Part, object] = {
        "table": table_view(model),
        "controls": controls_view(model),
        "dialog": _dialog(model),
        "theme": model.preferences["theme"],
        "watching": bool(model.replay),
        "party": model.party,
        "playing": bool(match.turns and not match.winner),
    }
    if not model.showing:  # they stay as they are until the turn has been shown
        parts["panels"] = panels_view(model)
    if not model.replay:
        query = write_link(match.game, match.settings, match.seed)
        parts["address"] = [query, model.stored.bookmark]
    return parts


def _dialog(model: Model) -> Html:
    match model.dialog:
        case "":
            return NOTHING
        case "players":
            from app.views.players import players as draw
        case "rules":
            from app.views.rules import rules as draw
        case "settings":
            from app.views.settings import settings as draw
        case "erase":
            from app.views.settings import erase as draw
        case "share" | "seat" | "answer" | "result" | "challenge" | "dice" | "replay":
            from app.views.share import share as draw
        case "stats" | "kept" | "calendar" | "friends":
            from app.views.stats import stats as draw
        case "end" if model.match.seating.alone:
            from app.views.end_alone import end_alone as draw
        case "end":
            from app.views.end import end as draw
        case other:
            assert_never(other)
    return draw(model)
