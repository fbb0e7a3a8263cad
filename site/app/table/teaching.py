"""Tips: a newcomer is told a rule as it comes up, one at a time."""

from app.core.page import Next
from app.core.preferences import TAUGHT
from app.settings.document import with_preferences
from app.table.model import AnyTable
from app.table.table_view import Tip
from app.ui.html import Html, tag
from app.ui.widgets import icon
from threedice.frozen import replace
from threedice.game import Turn
from threedice.text import _


def with_tip(model: AnyTable, turn: Turn) -> Next[AnyTable]:
    """Each comes up twice, as a stray tap may roll on before it has been read."""
    if model.tip or model.auto or model.match.winner or not model.is_played_here:
        return model, []
    for tip in model.view.telling.tips(model, turn):
        taught = TAUGHT + tip.name
        if taught not in model.preferences:
            name = taught if f"{taught}_once" in model.preferences else f"{taught}_once"
            return with_preferences(replace(model, tip=tip), {name: 1})
    return model, []


def tip_line(tip: Tip) -> Html:
    return tag("p.tip", icon("tip"), _(tip.text), id="tip")  # never patched into another line
