"""What all pages and all dialogs are made from."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from app.core.device import Day, Device
from app.core.effects import Effect, Screen
from app.core.messages import Close, DialogName, Message
from app.ui.html import Html
from threedice.frozen import Frozen, replace
from threedice.links import Link
from threedice.settings import Setting, Settings
from threedice.text import N_, Phrase

P = TypeVar("P", bound="Page")
_A = TypeVar("_A")
Next = tuple[P, list[Effect]]
Menus = Mapping[DialogName, Phrase]  # the buttons of the top bar, each with the icon of its name
USUAL_MENUS: Menus = {"rules": N_("Rules"), "share": N_("Share"), "menu": N_("Menu")}


class Page(Frozen, kw_only=True):
    device: Device
    dialog: "Dialog[Any] | None" = None

    @property
    def preferences(self) -> Settings:
        return self.device.preferences

    @property
    def today(self) -> Day:
        return self.device.today


class Dialog(Frozen, Generic[P]):
    """An open dialog. Its fields are its scratch state, and go when it closes."""

    @classmethod
    def opened(cls, model: P, name: DialogName) -> Next[P]:
        return replace(model, dialog=cls()), []

    def update(self, model: P, message: Message) -> Next[P]:
        """It sees every message before its page does."""
        return model, []

    def view(self, model: P) -> Html:
        raise NotImplementedError


class ReadingPage(Page):
    """A guide, the licences, or no page yet: Python has nothing to draw."""


class SidePage(Page):
    """A page that one game adds, such as Just the dice."""

    @property
    def position(self) -> object:
        """A `Move` is dropped if another tab has just made this another object."""
        return None

    def reads(self) -> list[Effect]:
        """Tasks that bring it up to date with storage, ahead of every message."""
        return []

    def update(self, message: Message) -> "Next[SidePage]":
        raise NotImplementedError

    def screen(self) -> Screen:
        raise NotImplementedError


class Subpage(Frozen):
    """Declares a page under a game's own."""

    folder: str
    title: Phrase
    description: Phrase
    settings: tuple[Setting, ...] = ()  # that its link takes, beside a seed


class SidePageEntry(Subpage, kw_only=True):
    open: Callable[[Device, Link, str], Next[SidePage]]  # with a fresh seed to spare
    waiting: Callable[[], Screen]  # what the build draws, for the wait until Python has started
    menus: Menus = {}
    styles: tuple[str, ...] = ()  # beside those of the game's table


def with_device(model: P, message: Message) -> P:
    device = model.device.after(message)
    return model if device is model.device else replace(model, device=device)


def update_dialog(model: P, message: Message) -> Next[P]:
    if not model.dialog:
        return model, []
    model, effects = model.dialog.update(model, message)
    return replace(model, dialog=None) if isinstance(message, Close) else model, effects


def through(parts: Iterable[Callable[[P, _A], Next[P]]], model: P, given: _A) -> Next[P]:
    """Each part in turn, with the model that the last one left."""
    effects: list[Effect] = []
    for part in parts:
        model, more = part(model, given)
        effects += more
    return model, effects
