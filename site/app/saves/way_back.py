"""The way back to an unfinished game."""

from app.core.messages import Message
from app.saves.save import Save
from app.ui.html import Html
from app.ui.widgets import button
from threedice.text import _


class Resume(Message):
    id: str


def way_back(save: Save) -> Html:
    # Translators: on a small button beside Roll. It leads to the game that was left unfinished.
    return button(_("Back to your other game"), Resume(save.id), id="go-back")
