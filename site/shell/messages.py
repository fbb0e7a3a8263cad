"""What passes between the page and Python: a message in, commands out."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from threedice.errors import ThreeDiceError


class Message(NamedTuple):
    name: str
    value: str = ""
    texts: Sequence[str] = ()  # a form's fields, or whatever else goes with the value


# A name and its arguments. static/js/app/commands.js carries them out.
Command = tuple[object, ...]


class Program(Protocol):
    """What runs a page: a game, a replay, or just the dice."""

    def receive(self, message: Message) -> list[Command]: ...


def sentence(error: ThreeDiceError) -> str:
    text = str(error)
    return f"{text[0].upper()}{text[1:]}."
