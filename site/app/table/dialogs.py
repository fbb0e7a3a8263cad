"""Which dialog a name opens."""

from typing import get_args

from app.challenge.table import FriendsTab
from app.core.messages import DialogName, Message, Open, ShareKind
from app.core.page import Dialog, Next
from app.daily.calendar import Calendar
from app.names.dialog import NameList
from app.players.dialog import WhoIsPlaying
from app.saves.dialog import KeptGames
from app.settings.dialog import EraseQuestion, SettingsDialog
from app.share.dialog import Share
from app.stats.record_tab import RecordTab
from app.table.end import End
from app.table.menu import Menu
from app.table.page import GamePage
from app.table.rules import Rules

_DIALOGS: dict[DialogName, type[Dialog[GamePage]]] = {
    "menu": Menu,
    "players": WhoIsPlaying,
    "names": NameList,
    "rules": Rules,
    "settings": SettingsDialog,
    "erase": EraseQuestion,
    "end": End,
    "stats": RecordTab,
    "kept": KeptGames,
    "calendar": Calendar,
    "friends": FriendsTab,
    **dict.fromkeys(("share", *get_args(ShareKind)), Share),
}


def update(model: GamePage, message: Message) -> Next[GamePage]:
    if isinstance(message, Open):
        return _DIALOGS[message.dialog].opened(model, message.dialog)
    return model, []
