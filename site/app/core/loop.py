"""The loop, and the only code that changes anything: it carries out effects and draws.

The browser calls `handle` with one message, and gets back the effects that only it can carry out.
"""

import json
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from app.core import effects
from app.core.addresses import first_page
from app.core.effects import Effect, ForBrowser, Notice, Outcome, Part, Screen
from app.core.messages import Close, Expect, Hidden, Message, Move, Start, Translate, decode
from app.core.translation import Translation
from app.core.update import Model, screen, update
from app.odds.model import Fetched, Idle
from app.saves.open_game import GameTask, OpenGame
from app.storage.erase import Erasure
from app.storage.not_saving import SavingChecked
from app.storage.safe_storage import LocalStorage, SafeStorage, StorageTask
from app.table.game_view import GameView
from app.table.model import Table
from app.table.opening import OpeningPage
from app.table.page import GamePage
from threedice.fresh import fresh_seed
from threedice.frozen import Frozen
from threedice.match import Match
from threedice.text import English, use

_REGIONS: tuple[Part, ...] = "table", "controls", "panels"


class Loop:
    model: Model
    _open_game: OpenGame

    def __init__(
        self,
        views: Mapping[str, GameView],
        store: LocalStorage,
        clock: Callable[[], float],
        ticks: Callable[[], float],
    ) -> None:
        self._views, self._ticks = views, ticks
        self.storage = SafeStorage(store, clock)
        self._erasure = Erasure(self.storage)
        self._notices: dict[str, Notice] = {}  # all that were given, by their words
        self._drawn: Model | None = None
        self._shown: dict[Part, object] = {}
        self._ahead: tuple[Model | None, Screen] = None, {}
        self._can_take_back = False  # this call has stored a move, a game or a preference

    def handle(self, text: str) -> str:
        reply: Sequence[ForBrowser]
        try:
            match message := decode(json.loads(text)):
                case Start():
                    reply = self._start(message)
                case Translate(catalogue):
                    use(Translation(catalogue) if catalogue else English())
                    reply = self._reword_notices()
                case Expect(expected):
                    reply = self._draw_ahead(expected)
                case _:
                    reply = self._receive(message)
        except Exception as error:
            reply = [effects.Fault(f"{type(error).__name__}: {error}", traceback.format_exc())]
        self._notices |= {each.text: each for each in reply if isinstance(each, Notice)}
        return json.dumps(reply, default=Frozen.spelled)

    def _start(self, start: Start) -> list[ForBrowser]:
        self.model, asked = first_page(self._views, start, fresh_seed())
        if isinstance(self.model, OpeningPage):
            game = self.model.view.game
            self._open_game = OpenGame(self.storage, self._erasure, game, self._ticks)
        reply = self._work_through(*self._carry_out_all(asked))
        saving, notices = self._troubles()
        if any(isinstance(effect, Notice) for effect in (*saving, *reply, *notices)):
            # A finished game's overlay would cover the notice.
            reply += self._work_through([Close()])
        return [*saving, *self._draw(), *reply, *notices]

    def _receive(self, message: Message) -> list[ForBrowser]:
        seen = _match_of(self.model)
        reply = self._work_through(self._news(message))
        before, self._can_take_back = self.model, False
        self.storage.checkpoint()
        try:
            if _match_of(before) is seen or not isinstance(message, Move):
                reply += self._work_through([message])
            saving, notices = self._troubles()
            return [*saving, *self._draw(), *reply, *notices]
        except Exception:
            self._take_back(before)
            raise

    def _work_through(
        self, messages: list[Message], due: Sequence[ForBrowser] = ()
    ) -> list[ForBrowser]:
        """Each message through `update`, then each that its tasks give, until there is none."""
        for_browser = list(due)
        while messages:
            self.model, asked = update(self.model, messages.pop(0))
            later, more = self._carry_out_all(asked)
            messages += later
            for_browser += more
        return for_browser

    def _carry_out_all(self, asked: list[Effect]) -> tuple[list[Message], list[ForBrowser]]:
        self._can_take_back |= any(effect.undoable for effect in asked)
        results = [result for effect in asked for result in self._carry_out(effect) or ()]
        messages = [each for each in results if isinstance(each, Message)]
        return messages, [each for each in results if isinstance(each, ForBrowser)]

    def _carry_out(self, effect: Effect) -> Outcome:
        match effect:
            case ForBrowser():
                return [effect]
            case StorageTask():
                return effect.carry_out(self.storage)
            case GameTask():
                return effect.carry_out(self._open_game)
        return self._forecast(effect)

    def _news(self, message: Message) -> list[Message]:
        """What other tabs have done, ahead of any message that could act on it."""
        if isinstance(message, Idle | Fetched):
            return []
        if isinstance(self.model, GamePage) and not isinstance(message, Hidden):
            return self._open_game.news(self.model.match)
        self._erasure.catch_up()  # a page that may be closing stores what waits, but begins no game
        return []

    def _troubles(self) -> tuple[list[ForBrowser], list[ForBrowser]]:
        """Once for each call, so that a notice does not flicker from write to write."""
        refusal, wrote, told = self.storage.report()
        checked = SavingChecked(bool(refusal), bool(refusal and refusal.full), wrote)
        saving = self._work_through([checked]) if refusal or self.model.device.cannot_save else []
        return saving, [Notice(text) for text in told]

    def _reword_notices(self) -> list[effects.Reword]:
        before = self._notices
        self._notices = {notice.text.say(): notice for notice in before.values()}
        return [
            effects.Reword(old, notice.text.say(), notice.offer[0].say() if notice.offer else "")
            for old, notice in before.items()
        ]

    def _draw(self) -> list[ForBrowser]:
        """Once for each call, and only the parts that differ from what is on screen."""
        if self.model is self._drawn:
            return []
        expected, ready = self._ahead
        changes = self._changes(ready if self.model == expected else screen(self.model))
        self._drawn, self._shown = self.model, self._shown | changes
        return [effects.Draw(changes)] if changes else []

    def _draw_ahead(self, spelled: list[Any]) -> list[ForBrowser]:
        """While a finger is down on Roll, or the timer runs. The effects are left undone."""
        with suppress(Exception):  # a fault is reported if the message does come
            expected, _ = update(self.model, decode(spelled))
            self._ahead = expected, screen(expected)
            changes = self._changes(self._ahead[1])
            return [effects.Prepare({part: changes[part] for part in _REGIONS if part in changes})]
        return []

    def _changes(self, parts: Screen) -> dict[Part, object]:
        return {part: shown for part, shown in parts.items() if self._shown.get(part) != shown}

    def _take_back(self, before: Model) -> None:
        """What cannot be shown must not stay saved, or the page might never start again."""
        if self._can_take_back and isinstance(before, GamePage):
            self.storage.roll_back()
            self._open_game.resume_by_id(before.stored.id, before.stored.challenge)
        if self._can_take_back or _match_of(self.model) is _match_of(before):
            self.model = before

    @cached_property
    def _forecast(self) -> Callable[[Effect], Outcome]:
        from app.odds.forecast import Forecast  # late: it brings the solver and a random source

        return Forecast().carry_out


def _match_of(model: Model) -> Match | None:
    return model.match if isinstance(model, Table) else None
