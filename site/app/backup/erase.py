"""Erase everything, and how other tabs learn of it before they can put anything back."""

from functools import partial

from app.core.effects import Effect, Notice, Outcome, Toast, Withdraw, Wording
from app.saves.store import latest_slot
from app.storage.checked_json import count, read_json, versioned, write_json
from app.storage.safe_storage import ERASED, SafeStorage, text_slot
from threedice.errors import ThreeDiceError
from threedice.fresh import fresh_id
from threedice.games import GAMES
from threedice.text import N_, _
from threedice.versions import VERSION

_MARK = text_slot(ERASED)


class Erasure:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self._mark = storage.read(_MARK)
        self._since = storage.now()  # this tab knows nothing older than this
        self.is_news = False  # this tab has had to let go, and its page has not been told

    def erase(self) -> bool:
        """Returns whether it all went."""
        self._let_go()
        # Every key of ours: the listed documents, the saves, and whatever a newer release stored.
        removed = [self._storage.remove(key) for key in self._storage.keys("")]
        mark = {"version": VERSION, "id": fresh_id()}
        # A mark that comes late is dated, so that it is not taken for a second erasure.
        prompt, late = write_json(mark), write_json({**mark, "at": self._since})
        self._storage.change(_MARK, lambda _: prompt, if_late=lambda another: another or late)
        self._mark = self._storage.read(_MARK)
        refusal = self._storage.refusal
        return all(removed) and (refusal is None or refusal.full)

    def catch_up(self) -> None:
        """Let go of what waits, if another tab has erased everything."""
        known, self._mark = self._mark, self._storage.read(_MARK) or self._mark
        marked = self._mark != known and not self._is_old_news(self._mark or "")
        # The mark may have been refused, but only an erasure removes a game's `Latest`.
        if marked or any(self._storage.vanished(latest_slot(game)) for game in GAMES.values()):
            self._let_go()

    def _is_old_news(self, mark: str) -> bool:
        try:
            return count(versioned(read_json(mark)).get("at"), "at") < self._since
        except ThreeDiceError:
            return False

    def _let_go(self) -> None:
        self._storage.forget()
        self._since = self._storage.now()
        self.is_news = True


class EraseAll(Effect):
    def carry_out(self, erasure: Erasure) -> Outcome:
        why = N_("This browser blocks storage, so what it holds could not be erased.")
        if not erasure.erase():
            return [Withdraw("unsaved import"), Notice(Wording(partial(_, why)))]
        return [Withdraw("unsaved import"), Toast(_("Everything has been erased."))]
