"""The loop, and the only code that changes anything: it carries out effects and draws.

The browser calls `handle` with one message, and gets back the effects that only it can carry out.
"""

import json
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence

from app.backup.checking import Check, NextSlice
from app.backup.documents import RESULTS
from app.backup.erase import EraseAll, Erasure
from app.backup.export_import import ImportFile
from app.core import effects
from app.core.device import Device
from app.core.effects import Effect, ForBrowser, Notice, Outcome
from app.core.messages import (
    Arrive,
    Close,
    Expect,
    Fetched,
    GoOn,
    Hidden,
    Idle,
    Message,
    Move,
    Open,
    SumUp,
    Translate,
    decode,
)
from app.core.page import Page
from app.core.translation import Translation
from app.daily.document import first_try_as_a_daily
from app.game.page import GamePage
from app.home.doors import doors_of
from app.home.page import HomePage, summed_up
from app.names.belongings import forget_removed
from app.saves.held_game import GameTask, HeldGame
from app.saves.making_room import Keeper
from app.settings.messages import Erase, Export, FoundErased, Import
from app.shell.addresses import page_at
from app.shell.drawing import Drawing
from app.shell.upgrade import upgrade
from app.storage.not_saving import SavingChecked
from app.storage.safe_storage import LocalStorage, SafeStorage, StorageTask
from app.table.game_view import GameView
from threedice.fresh import fresh_seed
from threedice.frozen import Frozen
from threedice.text import English, use


class Loop:
    _held_game: HeldGame

    def __init__(
        self,
        views: Mapping[str, GameView],
        store: LocalStorage,
        clock: Callable[[], float],
        ticks: Callable[[], float],
    ) -> None:
        self._views, self._ticks = views, ticks
        self.storage = SafeStorage(store, clock)
        self._erasure, self._keeper = Erasure(self.storage), Keeper(self.storage, RESULTS)
        self._can_take_back = False  # this call has stored a move, a game or a preference
        self._slices: Iterator[Outcome] = iter(())  # of an Export or Import, on whichever page
        self._last_with_slices: Message | None = None  # pressed again, it starts over
        self._clear(Device())

    def _clear(self, device: Device) -> None:
        """All that belongs to one page."""
        self.model: Page = Page(device=device)
        self._drawing = Drawing()
        self._notices: dict[str, Notice] = {}  # all that were given, by their words
        self._forecast: Callable[[Effect], Outcome] | None = None

    def handle(self, text: str) -> str:
        reply: Sequence[ForBrowser]
        try:
            match message := decode(json.loads(text)):
                case Arrive():
                    self._leave()
                    reply = self._arrive(message)
                case SumUp():
                    reply = [self._home_summed_up()]
                case Translate(catalogue):
                    use(Translation(catalogue) if catalogue else English())
                    reply = self._reword_notices()
                case Expect(expected):
                    reply = self._drawing.ahead(self.model, expected)
                case _:
                    reply = self._receive(message)
        except Exception as error:
            reply = [effects.Fault(f"{type(error).__name__}: {error}", traceback.format_exc())]
        self._notices |= {each.text: each for each in reply if isinstance(each, Notice)}
        return json.dumps(reply, default=Frozen.spelled)

    def _leave(self) -> None:
        """Closing settles what has been typed, and hiding stores the time on the clock."""
        device = self.model.device
        try:
            self._erasure.catch_up()
            self.storage.retry()
            self._work_through([Close(), Hidden()])
        finally:
            self._clear(device._replace(cannot_save=False))  # the next table says so again

    def _arrive(self, at: Arrive) -> list[ForBrowser]:
        if not self.model.device.address:  # the visit's first page
            upgrade(self.storage)
            forget_removed(self.storage)
        device = self.model.device._replace(address=at.address)
        self.model, wanted = page_at(self._views, device, at, fresh_seed())
        self._erasure.is_news = False
        if view := self._views.get(at.page):
            self._held_game = HeldGame(
                self.storage, self._keeper, view.game, self._ticks, first_try_as_a_daily
            )
        reply = self._work_through(*self._carry_out_all(wanted))
        saving, notices = self._troubles()
        told = any(isinstance(effect, Notice) for effect in (*saving, *reply, *notices))
        if told or at.left_with == "":  # a finished game's overlay would cover a notice
            reply += self._work_through([Close()])
        elif at.left_with:
            reply += self._work_through([Open(at.left_with)])
        return [*saving, *self._drawing.of(self.model), *reply, *notices]

    def _home_summed_up(self) -> effects.KeepHome:
        games = tuple(self._views.values())
        doors = doors_of(self.storage, games)
        return summed_up(HomePage(device=self.model.device, games=games, doors=doors))

    def _receive(self, message: Message) -> list[ForBrowser]:
        seen = self.model.position
        reply = self._work_through(self._news_before(message))
        if isinstance(message, Export | Import | Erase) and message != self._last_with_slices:
            reply += self._finish_slices()
            self._last_with_slices = message
        before, self._can_take_back = self.model, False
        self.storage.checkpoint()
        try:
            if before.position is seen or not isinstance(message, Move):
                reply += self._work_through([message])
            saving, notices = self._troubles()
            return [*saving, *self._drawing.of(self.model), *reply, *notices]
        except Exception:
            self._take_back(before)
            raise

    def _finish_slices(self) -> list[ForBrowser]:
        """An Export that is under way must have the games before Erase does."""
        reply = self._work_through([GoOn()])
        while any(isinstance(effect, effects.ShowProgress) for effect in reply):
            reply = self._work_through([GoOn()])
        return reply

    def _work_through(
        self, messages: list[Message], due: Sequence[ForBrowser] = ()
    ) -> list[ForBrowser]:
        """Each message through `update`, then each that its tasks give, until there is none."""
        for_browser = list(due)
        while messages:
            self.model, wanted = self._drawing.update(self.model, messages.pop(0))
            later, more = self._carry_out_all(wanted)
            messages += later
            for_browser += more
        return for_browser

    def _carry_out_all(self, wanted: list[Effect]) -> tuple[list[Message], list[ForBrowser]]:
        self._can_take_back |= any(effect.undoable for effect in wanted)
        results = [result for effect in wanted for result in self._carry_out(effect) or ()]
        messages = [each for each in results if isinstance(each, Message)]
        return messages, [each for each in results if isinstance(each, ForBrowser)]

    def _carry_out(self, effect: Effect) -> Outcome:
        match effect:
            case ForBrowser():
                return [effect]
            case StorageTask():
                return effect.carry_out(self.storage)
            case GameTask():
                return effect.carry_out(self._held_game)
            case Check():
                self._slices = effect.slices(self.storage)
                return next(self._slices)
            case NextSlice():
                return next(self._slices, None)
            case ImportFile():
                return self._with_news(effect.carry_out(self.storage, self._keeper))
            case EraseAll():
                return self._with_news(effect.carry_out(self._erasure))
        if not self._forecast:
            from app.odds.forecast import Forecast  # late: a snapshot must hold no random source

            self._forecast = Forecast().carry_out
        return self._forecast(effect)

    def _news_before(self, message: Message) -> list[Message]:
        if isinstance(message, Idle | Fetched):
            return []
        self._erasure.catch_up()
        if not isinstance(message, Move):  # which must stay quick, however much waits
            self.storage.retry()
        return [] if isinstance(message, Hidden) else self._news()  # closing, it begins no game

    def _news(self) -> list[Message]:
        erased, self._erasure.is_news = self._erasure.is_news, False
        return [FoundErased()] if erased else self._carry_out_all(self.model.reads())[0]

    def _with_news(self, outcome: Outcome) -> Outcome:
        """A page learns of an import or an erasure as it would of another tab's."""
        return [*self._news(), *(outcome or ())]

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

    def _take_back(self, before: Page) -> None:
        """What cannot be shown must not stay saved, or the page might never start again."""
        if self._can_take_back and isinstance(before, GamePage):
            self.storage.roll_back()
            self._held_game.resume_by_id(before.save.id, before.stored.challenge)
        if self._can_take_back or self.model.position is before.position:
            self.model = before
