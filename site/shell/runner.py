"""Runs a page's program: one call in for each message, one answer out."""

import json
import traceback
from collections.abc import Callable
from typing import cast

from shell.keeper import Keeper
from shell.messages import Command, Message, Program
from shell.programs import open_page
from shell.storage import Store


class Runner:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.keeper = Keeper(store, clock)
        self.program: Program | None = None
        self._shown: dict[str, object] = {}
        self._cannot_save = False

    def handle(self, text: str) -> str:
        try:
            commands = self.receive(Message(*json.loads(text)))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            commands = [("fault", cause, traceback.format_exc())]
        return json.dumps(commands)

    def receive(self, message: Message) -> list[Command]:
        if self.program is None:
            self.program = open_page(message, self.keeper)
        keeper, writes = self.keeper, self.keeper.storage.writes
        answer = self.program.receive(message)
        noticed = keeper.notices or keeper.storage.refusal or any(c[0] == "notice" for c in answer)
        if message.name == "start" and noticed:  # a finished game's overlay would cover the notice
            answer += self.program.receive(Message("close"))
        saving = self._about_saving(wrote=keeper.storage.writes > writes)
        answer = [*saving, *answer, *(("notice", text) for text in keeper.notices)]
        keeper.notices.clear()
        commands: list[Command] = []
        for command in answer:
            if command[0] != "show":
                commands.append(command)
            elif changes := self._changes(cast(dict[str, object], command[1])):
                commands.append(("show", changes))
        return commands

    def _about_saving(self, wrote: bool) -> list[Command]:
        """The notice stands for as long as it is true."""
        refusal, commands = self.keeper.storage.refusal, list[Command]()
        if refusal and not self._cannot_save:
            cause = "’s storage is full" if refusal.full else " blocks storage"
            text = (
                f"This browser{cause}, so Three Dice cannot save. You can still play, but "
                "what you play is lost when you leave this page. Export, in Settings, keeps a copy."
            )
            commands = [("notice", text, "saving")]
        elif self._cannot_save and not refusal:
            commands = [("withdraw", "saving"), ("withdraw", "unsaved import")]
            if wrote:
                commands.append(("toast", "There is room again, so Three Dice is saving."))
        self._cannot_save = refusal is not None
        # Nothing tells a page that room has been made.
        return [*commands, ("retry",)] if refusal and refusal.full else commands

    def _changes(self, screen: dict[str, object]) -> dict[str, object]:
        """Only the parts that differ from what is on screen are sent."""
        changes = {part: shown for part, shown in screen.items() if self._shown.get(part) != shown}
        self._shown |= changes
        return changes
