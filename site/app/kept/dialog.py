"""The list of kept games, in which they are continued, watched or removed."""

from app.core.effects import Outcome
from app.core.messages import Close, Message, Report
from app.core.page import Next
from app.kept.messages import PutBack, Remove, ShowOlder
from app.kept.view import Kept, kept_sheet
from app.saves.held_game import GameTask, HeldGame
from app.saves.save import Save
from app.saves.store import REMOVED, keep_save, load_save, remove_save, save_slot, saves_of
from app.saves.tasks import ReadStored
from app.storage.dialog import ShowsStored
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_table import GameTable
from app.ui.html import Html
from threedice.frozen import replace

_ROWS = 10  # at a time, as an unfinished game is played through to see how it stands


class Removed(Report):
    save: Save


class RemoveGame(GameTask):
    id: str

    def carry_out(self, held: HeldGame) -> Outcome:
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


class KeptGames(ShowsStored[GameTable, Kept]):
    found: Kept = Kept()
    # Games that can be put back until the dialog closes, even if storage has no room for them.
    removed: tuple[Save, ...] = ()
    rows: int = _ROWS

    name = "kept"

    def find(self, model: GameTable, storage: SafeStorage) -> Kept:
        saves, removed = (tuple(saves_of(storage, model.match.game, key)) for key in ("", REMOVED))
        return Kept(saves, removed, storage.now())

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        removed = (*self.removed, *self.found.removed)
        match message:
            case Remove(id) if id != model.save.id:
                return model, [RemoveGame(id), ReadStored(), *self.reads(model)]
            case Removed(save):
                return replace(model, dialog=replace(self, removed=(*self.removed, save))), []
            case PutBack(id):
                back = [RestoreGame(save) for save in removed if save.id == id]
                rest = replace(self, removed=tuple(s for s in self.removed if s.id != id))
                return replace(model, dialog=rest), [*back[:1], ReadStored(), *self.reads(model)]
            case ShowOlder():
                return replace(model, dialog=replace(self, rows=self.rows + _ROWS)), []
            case Close():
                return model, [*map(ForgetRemoved, removed)]
        return super().update(model, message)

    def view(self, model: GameTable) -> Html:
        return kept_sheet(model, self.found, self.removed, self.rows)
