"""What all pages and all dialogs are made from."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from app.core.device import Day, Device
from app.core.effects import Effect, Screen
from app.core.messages import Close, Message, Open, Sync
from threedice.frozen import Frozen, replace
from threedice.settings import Settings

P = TypeVar("P", bound="Page")
_A = TypeVar("_A")
Next = tuple[P, list[Effect]]


class Page(Frozen, kw_only=True):
    """By itself, one on which Python draws nothing, such as a guide."""

    device: Device
    dialog: "Dialog[Any] | None" = None

    @property
    def preferences(self) -> Settings:
        return self.device.preferences

    @property
    def today(self) -> Day:
        return self.device.today

    @property
    def dialogs(self) -> "tuple[Dialog[Any], ...]":
        """All that `Open` can open here."""
        return ()

    @property
    def position(self) -> object:
        """A `Move` is dropped if another tab has just made this another object."""
        return None

    def reads(self) -> list[Effect]:
        """Tasks that find what other tabs have done, ahead of any message that could act on it."""
        return []

    def update(self, message: Message) -> "Next[Page]":
        return update_any_page(self, message)

    def screen(self) -> Screen:
        return {}


class Dialog(Frozen, Generic[P]):
    """Its fields are its scratch state, and go when it closes."""

    name = ""  # for `Open`

    def opened(self, model: P) -> Next[P]:
        return replace(model, dialog=self), self.reads(model)

    def reads(self, model: P) -> list[Effect]:
        """Tasks for when it opens, and whenever storage may have changed."""
        return []

    def update(self, model: P, message: Message) -> Next[P]:
        """It sees a message before its page does."""
        return model, []

    def view(self, model: P) -> str:
        raise NotImplementedError


def update_any_page(model: P, message: Message) -> Next[P]:
    """The device and the dialogs."""
    device, effects = model.device.after(message), list[Effect]()
    model = model if device is model.device else replace(model, device=device)
    if dialog := model.dialog:
        model, effects = dialog.update(model, message)
    match message:
        case Close() if dialog:
            return replace(model, dialog=None), effects
        case Sync() if dialog:
            return model, effects + dialog.reads(model)
        case Open(name):
            model, more = open_dialog(model, name)
            return model, effects + more
    return model, effects


def open_dialog(model: P, name: str) -> Next[P]:
    dialog: Dialog[P] | None = next((each for each in model.dialogs if each.name == name), None)
    return dialog.opened(model) if dialog else (model, [])


def through(parts: Iterable[Callable[[P, _A], Next[P]]], model: P, given: _A) -> Next[P]:
    """Each part in turn, with the model that the last one left."""
    effects: list[Effect] = []
    for part in parts:
        model, more = part(model, given)
        effects += more
    return model, effects
