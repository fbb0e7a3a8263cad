"""What is on screen, so that the browser is sent only the parts that differ."""

from contextlib import suppress
from typing import Any, get_args

from app.core.effects import Draw, ForBrowser, Part, Prepare, Region, Screen
from app.core.messages import Message, decode
from app.core.page import Next, Page
from app.shell.update import screen, update


class Drawing:
    def __init__(self) -> None:
        self._drawn: Page | None = None
        self._shown: dict[Part, object] = {}
        self._ahead: tuple[Page | None, Screen] = None, {}
        self._foreseen: tuple[Page, Message, Next[Page]] | None = None

    def update(self, model: Page, message: Message) -> Next[Page]:
        """What was worked out ahead is not worked out again."""
        foreseen, self._foreseen = self._foreseen, None
        if foreseen and foreseen[0] is model and foreseen[1] == message:
            return foreseen[2]
        return update(model, message)

    def of(self, model: Page) -> list[ForBrowser]:
        if model is self._drawn:
            return []
        expected, ready = self._ahead
        changes = self._changes(ready if model == expected else screen(model))
        self._drawn, self._shown = model, self._shown | changes
        return [Draw(changes)] if changes else []

    def ahead(self, model: Page, spelled: list[Any]) -> list[ForBrowser]:
        """While a finger is down on Roll, or the timer runs. The effects are left undone."""
        with suppress(Exception):  # a fault is reported if the message does come
            message = decode(spelled)
            expected, _ = outcome = update(model, message)
            self._foreseen = model, message, outcome
            self._ahead = expected, screen(expected)
            changes = self._changes(self._ahead[1])
            return [Prepare({part: changes[part] for part in get_args(Region) if part in changes})]
        return []

    def _changes(self, parts: Screen) -> dict[Part, object]:
        return {part: shown for part, shown in parts.items() if self._shown.get(part) != shown}
