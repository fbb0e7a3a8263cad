"""The Stats dialog's frame. Kept games, the daily and challenges each draw their own tab."""

from app.alone.first_try import ReadScores
from app.core.messages import Close, DialogName, Message, Open
from app.core.page import Dialog, Next
from app.saves.save import Save
from app.saves.store import REMOVED, remove_save
from app.saves.tasks import ReadStored
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, sheet
from threedice.frozen import replace
from threedice.text import _


class ForgetRemoved(StorageTask):
    save: Save

    def carry_out(self, storage: SafeStorage) -> None:
        remove_save(storage, self.save, REMOVED)


class StatsTab(Dialog[GamePage]):
    # Games that can be put back until the dialog closes, even if storage has no room for them.
    removed: tuple[Save, ...] = ()
    name = ""

    @classmethod
    def opened(cls, model: GamePage, name: DialogName) -> Next[GamePage]:
        removed = model.dialog.removed if isinstance(model.dialog, StatsTab) else ()
        reading = ReadStored() if name in ("stats", "kept") else ReadScores()
        return replace(model, dialog=cls(removed)), [reading]

    def update(self, model: GamePage, message: Message) -> Next[GamePage]:
        seen = isinstance(message, Close) and (self.removed or self.name == "kept")
        return model, [*map(ForgetRemoved, (*self.removed, *model.stored.removed) if seen else ())]

    def view(self, model: GamePage) -> Html:
        # Translators: games won and lost.
        labels: dict[DialogName, str] = {"stats": _("Record"), "kept": _("Kept games")}
        if model.match.game.solo:
            labels |= {"calendar": _("Daily"), "friends": _("Friends")}
        tabs = (
            button(label, Open(name), aria_pressed=name == self.name, id=f"tab-{name}")
            for name, label in labels.items()
        )
        return sheet("stats", _("Stats"), tag("div.row.tabs", tabs), self.body(model))

    def body(self, model: GamePage) -> Child:
        raise NotImplementedError
