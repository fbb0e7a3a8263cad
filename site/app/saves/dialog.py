"""The list of kept games, in which they are continued, watched or removed."""

from app.core.effects import Outcome
from app.core.messages import Close, DialogName, Message
from app.core.page import Dialog, Next
from app.saves.open_game import GameTask, OpenGame
from app.saves.save import Save
from app.saves.store import REMOVED, keep_save, load_save, remove_save, save_slot
from app.saves.tasks import ReadStored
from app.saves.view import PutBack, Remove, ShowOlder, kept_sheet
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.page import GamePage
from app.ui.html import Html
from threedice.frozen import replace

_ROWS = 10  # at a time, as an unfinished game is played through to see how it stands


class Removed(Message):
    save: Save


class RemoveGame(GameTask):
    id: str

    def carry_out(self, held: OpenGame) -> Outcome:
        storage = held.storage
        if not ((save := load_save(storage, held.game, self.id)) and remove_save(storage, save)):
            return None
        storage.retry()  # it may have made room
        # A copy lets it be put back after a visit to another page, unless the room is needed.
        copy = save_slot(save.game, save.id, REMOVED)
        if not storage.refusal:
            storage.change(copy, lambda _: save)
        if storage.waits(copy.key):
            storage.remove(copy.key)
        return [Removed(save)]


class RestoreGame(StorageTask):
    save: Save

    def carry_out(self, storage: SafeStorage) -> None:
        remove_save(storage, self.save, REMOVED)
        keep_save(storage, self.save)


class ForgetRemoved(StorageTask):
    save: Save

    def carry_out(self, storage: SafeStorage) -> None:
        remove_save(storage, self.save, REMOVED)


class KeptGames(Dialog[GamePage]):
    # Games that can be put back until the dialog closes, even if storage has no room for them.
    removed: tuple[Save, ...] = ()
    rows: int = _ROWS

    @classmethod
    def opened(cls, model: GamePage, name: DialogName) -> Next[GamePage]:
        return replace(model, dialog=cls()), [ReadStored()]

    def update(self, model: GamePage, message: Message) -> Next[GamePage]:
        removed = (*self.removed, *model.stored.removed)
        match message:
            case Remove(id) if id != model.stored.id:
                return model, [RemoveGame(id), ReadStored()]
            case Removed(save):
                return replace(model, dialog=replace(self, removed=(*self.removed, save))), []
            case PutBack(id):
                saves = [save for save in removed if save.id == id][:1]
                rest = replace(self, removed=tuple(s for s in self.removed if s.id != id))
                return replace(model, dialog=rest), [*map(RestoreGame, saves), ReadStored()]
            case ShowOlder():
                return replace(model, dialog=replace(self, rows=self.rows + _ROWS)), []
            case Close():
                return model, [*map(ForgetRemoved, removed)]
        return model, []

    def view(self, model: GamePage) -> Html:
        return kept_sheet(model, self.removed, self.rows)
