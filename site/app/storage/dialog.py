"""A dialog that reads what it shows, so that its page need not hold that."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from app.core.effects import Effect, Outcome
from app.core.messages import Message, Report
from app.core.page import Dialog, Next, P
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.frozen import replace

_T = TypeVar("_T")


class Found(Report):
    dialog: str
    found: Any


class Find(StorageTask):
    dialog: str
    find: Callable[[SafeStorage], object]

    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [Found(self.dialog, self.find(storage))]


class ShowsStored(Dialog[P], Generic[P, _T]):
    found: _T  # give it a default: it is filled in before the dialog is first drawn

    def find(self, model: P, storage: SafeStorage) -> _T:
        raise NotImplementedError

    def reads(self, model: P) -> list[Effect]:
        return [Find(self.name, partial(self.find, model))]

    def update(self, model: P, message: Message) -> Next[P]:
        if isinstance(message, Found) and message.dialog == self.name:
            return replace(model, dialog=replace(self, found=message.found)), []
        return model, []
