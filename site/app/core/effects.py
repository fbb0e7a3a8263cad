"""What an update can ask of the browser. static/js/app/effects.js has a function for each.

An effect on storage or on the odds is a task, which its feature declares with its `carry_out`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from app.core.messages import Message
from threedice.frozen import Frozen
from threedice.text import _

Region = Literal["caption", "table", "controls", "panels"]
Flag = Literal["watching", "playing", "party", "unsaved", "only_by_link"]
Part = Literal[Region, Flag, "dialog", "theme", "address"]
Screen = Mapping[Part, object]
Topic = Literal["", "seed", "saving", "bad import", "unsaved import"]


class Wording(str):
    """What `say` gives in today's language. A notice asks again if that changes."""

    say: Callable[[], str]

    def __new__(cls, say: Callable[[], str]) -> Wording:
        wording = super().__new__(cls, say())
        wording.say = say
        return wording


class Effect(Frozen):
    undoable = False  # it is taken back if the screen that follows it cannot be drawn


class ForBrowser(Effect): ...


Outcome = Sequence[Message | ForBrowser] | None  # of a task


# fmt: off
class Draw(ForBrowser):
    changes: Screen
class Prepare(ForBrowser):
    """The table's regions as they are likely to be drawn next. Nothing is shown."""
    regions: Screen
class Schedule(ForBrowser):
    """Replaces the one timer. Followed by `Tick`."""
    token: int
    wait: int | None
class ShowClock(ForBrowser):
    """The page counts on from there by itself."""
    time: int
    running: bool
class Say(ForBrowser):
    text: str
class ScrollToTop(ForBrowser): ...
class Toast(ForBrowser):
    text: str
class ShowProgress(ForBrowser):
    """Followed by `GoOn`, once the page has shown it."""
    text: str
    done: float
class Notice(ForBrowser):
    text: Wording
    topic: Topic = ""  # lets it be withdrawn
    offer: tuple[Wording, Message] | None = None  # a button
class Reword(ForBrowser):
    """A notice and its button, if it still stands."""
    old: str
    new: str
    label: str
class Withdraw(ForBrowser):
    topic: Topic
class Download(ForBrowser):
    name: str
    text: str
class Fetch(ForBrowser):
    """Followed by `Fetched`."""
    solution: str
class AwaitIdle(ForBrowser):
    """Followed by `Idle`, when no tap is under way."""
class SyncSoon(ForBrowser): ...
class GoTo(ForBrowser):
    address: str  # from the site's root
    instead: bool = False  # of this page, so that Back does not lead to it
class KeepHome(ForBrowser):
    """What the home page is to show before Python has started."""
    today: str
    any_other_day: str
class ReadLanguage(ForBrowser):
    """Another may have been stored."""
class Fault(ForBrowser):
    cause: str
    details: str
# fmt: on


def as_sentence(reason: str) -> str:
    """An error's reason, in the reader's language and standing alone."""
    text = _(reason)
    return f"{text[0].upper()}{text[1:]}."
