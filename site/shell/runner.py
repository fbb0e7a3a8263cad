"""Runs a page's program: one call in for each message, one answer out."""

import json
import traceback
from collections.abc import Callable
from typing import cast

from shell.keeper import Keeper
from shell.messages import Command, Message, Program
from shell.programs import open_page
from shell.storage import Storage, Store


class Runner:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.keeper = Keeper(Storage(store), clock)
        self.program: Program | None = None
        self._shown: dict[str, object] = {}

    def handle(self, text: str) -> str:
        try:
            commands = self.receive(Message(*json.loads(text)))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            commands = [("fault", cause, traceback.format_exc())]
        return json.dumps(commands)

    def receive(self, message: Message) -> list[Command]:
        notices: list[str] = []
        if self.program is None:
            self.program, notices = open_page(message, self.keeper)
        answer = self.program.receive(message)
        notices += self.keeper.storage.take_notices()
        if notices and message.name == "start":  # a finished game's overlay would cover them
            answer += self.program.receive(Message("close"))
        commands: list[Command] = []
        for command in answer:
            if command[0] != "show":
                commands.append(command)
            elif changes := self._changes(cast(dict[str, object], command[1])):
                commands.append(("show", changes))
        return commands + [("notice", text) for text in notices]

    def _changes(self, screen: dict[str, object]) -> dict[str, object]:
        """Only the parts that differ from what is on screen are sent."""
        changes = {part: shown for part, shown in screen.items() if self._shown.get(part) != shown}
        self._shown |= changes
        return changes
