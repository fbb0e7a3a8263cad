"""The preferences and the language in storage, and how any page changes them."""

import re

from app.core.effects import Outcome
from app.core.messages import Message, Prefer, Sync
from app.core.page import Next, P
from app.core.preferences import DECLARED, TAUGHT, USUAL_PREFERENCES, PreferencesRead
from app.settings.messages import FoundErased, Import
from app.storage.checked_json import typed, versioned
from app.storage.document import Document, Importing
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.frozen import replace
from threedice.settings import Settings
from threedice.text import N_
from threedice.versions import VERSION

_MOST_TAUGHT = 50


def _read(value: object) -> Settings:
    document = versioned(value)
    chosen = {name: s.read(document.get(name, s.default)) for name, s in DECLARED.items()}
    taught = [name for name in document if re.fullmatch(TAUGHT + "[a-z0-9_]{1,30}", name)]
    return chosen | dict.fromkeys(taught[:_MOST_TAUGHT], 1)


def _merged(mine: Settings, theirs: Settings, importing: Importing) -> Settings:
    """Theirs, wherever this device has made no choice."""
    return {
        **theirs,
        **{name: value for name, value in mine.items() if value != USUAL_PREFERENCES.get(name)},
    }


PREFERENCES = Document(
    key="preferences",
    empty=lambda: USUAL_PREFERENCES,
    read=_read,
    write=lambda preferences: {"version": VERSION, **preferences},
    merge=_merged,
    since=1,
    choices=lambda preferences: [preferences[name] for name in DECLARED],
    title=N_("the preferences"),
    if_unreadable=N_("The list of settings could not be opened: {reason}."),
    if_newer=N_(
        "The list of settings belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
# The code of one that was chosen. boot/language.js stores it, with no version.
LANGUAGE = Document[str](
    key="language",
    empty=str,
    read=lambda code: typed(code, str, "language"),
    write=str,
    merge=lambda mine, theirs, importing: mine or theirs,
    choices=str,
    title=PREFERENCES.title,
    if_unreadable=PREFERENCES.if_unreadable,
    if_newer=PREFERENCES.if_newer,
)


class ReadPreferences(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [PreferencesRead(PREFERENCES.get(storage))]


class SavePreferences(StorageTask):
    changes: Settings
    undoable = True

    def carry_out(self, storage: SafeStorage) -> None:
        seen = PREFERENCES.get(storage)

        def changed(now: Settings) -> Settings:
            """If this has had to wait, what another tab has chosen since stays."""
            return {**now, **{k: v for k, v in self.changes.items() if now.get(k) == seen.get(k)}}

        PREFERENCES.change(storage, changed)


def with_preferences(model: P, wanted: Settings) -> Next[P]:
    changes = {
        name: value for name, value in wanted.items() if model.preferences.get(name) != value
    }
    if not changes:
        return model, []
    device = model.device._replace(preferences={**model.preferences, **changes})
    return replace(model, device=device), [SavePreferences(changes)]


def update_settings(model: P, message: Message) -> Next[P]:
    match message:
        case Prefer(name, text):
            return with_preferences(model, {name: DECLARED[name].read(text)})
        case Sync():
            return model, [ReadPreferences()]
        case Import():
            return replace(model, dialog=None), []
        case FoundErased():
            return replace(model, dialog=None), [ReadPreferences()]
    return model, []
