"""The way back to an unfinished game."""

from app.core.messages import Message
from app.saves.save import Save
from app.ui.html import Html
from app.ui.widgets import button, icon
from threedice.text import _


class Resume(Message):
    id: str


def way_back(save: Save) -> Html:
    return button(
        [icon("left"), _("Back to your unfinished game")],
        Resume(save.id),
        kind="link",
        id="go-back",
    )
