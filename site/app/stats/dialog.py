"""The Stats dialog's frame. The daily and challenges each draw their own tab."""

from typing import ClassVar

from app.alone.first_try import ReadScores
from app.core.messages import DialogName, Open, StatsTabName
from app.core.page import Dialog, Next
from app.saves.tasks import ReadStored
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, sheet
from threedice.frozen import replace
from threedice.text import _


class StatsTab(Dialog[GamePage]):
    name: ClassVar[StatsTabName]

    @classmethod
    def opened(cls, model: GamePage, name: DialogName) -> Next[GamePage]:
        return replace(model, dialog=cls()), [ReadStored() if name == "stats" else ReadScores()]

    def view(self, model: GamePage) -> Html:
        labels: dict[DialogName, str] = {
            "stats": _("Wins"),
            "calendar": _("Daily"),
            "friends": _("Challenges"),
        }
        tabs = (
            button(label, Open(name), aria_pressed=name == self.name, id=f"tab-{name}")
            for name, label in labels.items()
        )
        row = bool(model.match.game.solo) and tag("div.row.tabs", tabs)
        return sheet(self.name, _("Stats"), row, self.body(model), id="stats", place=True)

    def body(self, model: GamePage) -> Child:
        raise NotImplementedError
