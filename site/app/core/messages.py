"""What can happen to any page. A feature has its own in its messages.py.

A button holds its message as JSON. The script that sends the message of a switch, a menu, a slider
or a form fills in its last field.
"""

from collections.abc import Callable, Mapping
from typing import Any

from threedice.frozen import Frozen

_BY_NAME: dict[str, Callable[..., "Message"]] = {}


class Message(Frozen):
    """Whoever has no `case` for one passes it by."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if _BY_NAME.get(cls.__name__, cls).__module__ != cls.__module__:
            raise TypeError(f"there is another message called {cls.__name__}")
        _BY_NAME[cls.__name__] = cls


class Report(Message):
    """What a task has found. No button or script sends one."""


class Move(Message):
    """It is dropped if another tab has moved the game on, as its player has not seen that."""


def decode(spelled: list[Any]) -> Message:
    """From the JSON of `Frozen.spelled`. Nothing beyond this point meets a message as text."""
    name, *fields = spelled
    return _BY_NAME[name](*fields)


class Arrive(Message):
    """Leaves the page that is open, and opens the one at this address."""
    page: str  # such as "lcr" or "lcr/dice"; empty for the home page
    address: str
    query: str
    bookmark: str  # the `Stored.bookmark` that it had before a reload, or before it was left
    left_with: str | None = None  # if Back has led here: what was open
class SumUp(Message):
    """This tab may be closing. It changes nothing, and is answered with `KeepHome`."""
class Translate(Message):
    """Puts a catalogue to use, before each `Language`."""
    catalogue: str  # see translation.py; empty for English
class Expect(Message):
    """A message that is likely to come next, as it would be spelled. This changes nothing."""
    message: list[Any]

class Open(Message):
    dialog: str  # the name of one of the page's `dialogs`
class Close(Message): ...

class Tick(Move):
    token: int
class Hidden(Message): ...
class Visible(Message): ...
class Today(Message):
    date: str  # YYYY-MM-DD, by the device's calendar: only the browser follows the time zone
    zone: int  # minutes east of Greenwich
class Motion(Message):
    reduced: bool
class Prefer(Message):
    name: str
    text: str = ""
class Language(Message):
    code: str
    offered: Mapping[str, str]  # each language's own name, by its code
class GoOn(Message):
    """The page has shown how far a long piece of work has got."""
class Idle(Message):
    """No tap is under way, so there is time to work ahead."""
class Fetched(Message):
    solution: str
    base64: str  # empty if it never came
class Sync(Message):
    """Storage may have changed."""
