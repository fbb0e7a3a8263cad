"""The loop, and the only code that changes anything: it carries out effects and draws.

The browser calls `handle` with one message, and gets back the effects that only it can carry out.
"""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, assert_never

from app import effects as do
from app import messages as on
from app.effects import Effect, ForBrowser, Part, Screen
from app.game_view import GameView
from app.messages import Answer, FromPage, Message
from app.model import Model, Standings
from app.notices import Noticeboard
from app.store.documents import Documents
from app.store.open_game import OpenGame
from app.store.safe_storage import LocalStorage
from app.translation import Translation
from app.update import update
from app.update.opening import first_step
from app.views.screen import screen
from threedice.fresh import fresh_seed
from threedice.frozen import Frozen
from threedice.text import English, use

if TYPE_CHECKING:
    from app.forecast import Forecast

_TAKEN_BACK = do.SaveGame | do.BeginGame | do.SavePreferences
_REGIONS: tuple[Part, ...] = "table", "controls", "panels"


class Runner:
    model: Model

    def __init__(
        self,
        views: Mapping[str, GameView],
        storage: LocalStorage,
        clock: Callable[[], float],
        ticks: Callable[[], float],
    ) -> None:
        self._views, self._ticks = views, ticks
        self.documents = Documents(storage, clock)
        self._notices = Noticeboard()
        self._drawn: Model | None = None
        self._shown: dict[Part, object] = {}
        self._ahead: tuple[Model | None, Screen] = None, {}
        self._can_take_back = False  # this call has stored a move, a game or a preference

    def handle(self, text: str) -> str:
        reply: Sequence[ForBrowser]
        try:
            name, *fields = spelled = json.loads(text)
            if name == on.Start.__name__:
                reply = self._start(on.Start(*fields))
            elif name == on.Translate.__name__:
                catalogue = on.Translate(*fields).catalogue
                use(Translation(catalogue) if catalogue else English())
                reply = self._notices.reworded()
            elif name == on.Expect.__name__:
                reply = self._draw_ahead(on.Expect(*fields))
            else:
                reply = self._receive(on.decode(spelled, self.model.interface.messages))
        except Exception as error:
            reply = [do.Fault(f"{type(error).__name__}: {error}", traceback.format_exc())]
        self._notices.note(reply)
        return json.dumps(reply, default=Frozen.spelled)

    def _start(self, start: on.Start) -> list[ForBrowser]:
        self.model, effects = first_step(self._views, start, fresh_seed())
        reply = self._loop(*self._carry_out_all(effects))
        saving, notices = self._troubles()
        if any(isinstance(effect, do.Notice) for effect in (*saving, *reply, *notices)):
            reply += self._loop([on.Close()])  # a finished game's overlay would cover the notice
        return [*saving, *self._draw(), *reply, *notices]

    def _receive(self, message: FromPage) -> list[ForBrowser]:
        seen = self.model.match
        reply = self._loop(self._news(message))
        before, self._can_take_back = self.model, False
        self.documents.storage.checkpoint()
        try:
            # A move meant for a table that another tab has moved on is dropped.
            if before.match is seen or not isinstance(message, on.Move):
                reply += self._loop([message])
            saving, notices = self._troubles()
            return [*saving, *self._draw(), *reply, *notices]
        except Exception:
            self._take_back(before)
            raise

    def _loop(self, messages: list[Message], ready: Sequence[ForBrowser] = ()) -> list[ForBrowser]:
        """Each message through `update`, then each answer to its effects, until there is none."""
        for_browser = list(ready)
        while messages:
            self.model, effects = update(self.model, messages.pop(0))
            answers, more = self._carry_out_all(effects)
            messages += answers
            for_browser += more
        return for_browser

    def _carry_out_all(self, effects: list[Effect]) -> tuple[list[Message], list[ForBrowser]]:
        self._can_take_back |= any(isinstance(effect, _TAKEN_BACK) for effect in effects)
        results = [result for effect in effects for result in self._carry_out(effect) or ()]
        answers: list[Message] = [each for each in results if not isinstance(each, ForBrowser)]
        return answers, [each for each in results if isinstance(each, ForBrowser)]

    def _carry_out(self, effect: Effect) -> Sequence[Answer | ForBrowser] | None:
        if isinstance(effect, ForBrowser):
            return [effect]
        documents, game = self.documents, self._open_game
        match effect:
            case do.SaveGame(match, by_auto_roll):
                if game.keep(match, by_auto_roll):
                    return [on.StoredRead(game.stored())]
            case do.OpenLink(link, own, anew):
                return [on.Opened(game.open_link(link, own, anew), game.stored(), link)]
            case do.OpenAttempt(link, challenge):
                return [on.Opened(game.open_attempt(link, challenge), game.stored())]
            case do.BeginGame(settings, seed, starter, challenge):
                begun = game.begin(settings, seed, starter, challenge)
                return [on.Opened(begun, game.stored(), is_new=True)]
            case do.Note(attempt):
                game.note(attempt)
            case do.NoteClaims(claims):
                game.note_waiting(lambda save: save._replace(claims=claims))
            case do.NoteTyped(typed):
                game.note_waiting(lambda save: save._replace(typed=typed))
            case do.RunClock(running):
                return [do.ShowClock(game.run_clock(running), running)]
            case do.ResumeGame(id):
                if not (resumed := game.resume(documents.save(game.game, id))):
                    return [on.NoLongerKept()]
                return [on.Opened(resumed, game.stored())]
            case do.RemoveGame(id):
                if (save := documents.save(game.game, id)) and documents.remove(save):
                    documents.catch_up()  # it may have made room
                    documents.keep_removed(save)
                    return [on.Removed(save)]
            case do.RestoreGame(removed):
                documents.forget_removed(removed)
                documents.keep(removed)
            case do.ForgetRemoved(removed):
                documents.forget_removed(removed)
            case do.ReadStored():
                return [on.StoredRead(game.stored())]
            case do.ReadStandings():
                from app.store.standings import read_standings

                return [on.StandingsRead(Standings(*read_standings(documents)))]
            case do.CountAnswer(challenger, answer):
                from app.store.standings import count_answer

                count_answer(documents, challenger, answer)
            case do.Recognise(watched):
                if any(save.begins_with(watched) for save in documents.saves(game.game)):
                    return [on.Recognised()]
            case do.ReadPreferences():
                return [on.PreferencesRead(documents.preferences())]
            case do.SavePreferences(before, after):
                documents.change_preferences(before, after)
            case do.ChangePeople(change):
                documents.change_people(change)
            case do.ExportAll():
                from app.store.export_import import FILE_NAME, everything

                return [do.Download(FILE_NAME, everything(documents).text())]
            case do.ImportFile(size, base64):
                from app.store.export_import import import_file

                return import_file(game, self.model.match, size, base64)
            case do.EraseAll():
                erased = on.Erased(documents.erasure.erase())
                return [*game.news(self.model.match), erased]
            case do.AskOdds():
                return self.forecast.ask(effect)
            case do.Simulate():
                return self.forecast.simulate()
            case do.UseSolution(name, base64):
                return self.forecast.use(name, base64)
            case _:
                assert_never(effect)
        return None

    def _news(self, message: FromPage) -> list[Message]:
        """What other tabs have done, ahead of any message that could act on it."""
        if self.model.side_page or isinstance(message, on.Idle | on.Fetched):
            return []
        # Perhaps closing, or only watching: store what waits, but begin no game.
        if isinstance(message, on.Hidden) or self.model.replay:
            self.documents.catch_up()
            return []
        return list(self._open_game.news(self.model.match))

    def _troubles(self) -> tuple[list[ForBrowser], list[ForBrowser]]:
        """Once for each call, so that a notice does not flicker from write to write."""
        refusal, wrote, told = self.documents.storage.report()
        checked = on.SavingChecked(bool(refusal), bool(refusal and refusal.full), wrote)
        saving = self._loop([checked]) if refusal or self.model.cannot_save else []
        return saving, [do.Notice(text) for text in told]

    def _draw(self) -> list[ForBrowser]:
        """Once for each call, and only the parts that differ from what is on screen."""
        if self.model is self._drawn:
            return []
        expected, ready = self._ahead
        changes = self._changes(ready if self.model == expected else screen(self.model))
        self._drawn, self._shown = self.model, self._shown | changes
        return [do.Draw(changes)] if changes else []

    def _draw_ahead(self, expect: on.Expect) -> list[ForBrowser]:
        """`update` and `screen` are pure, so they can be run early and the effects left undone."""
        with suppress(Exception):  # a fault is reported if the message does come
            message = on.decode(expect.message, self.model.interface.messages)
            expected, _ = update(self.model, message)
            self._ahead = expected, screen(expected)
            changes = self._changes(self._ahead[1])
            return [do.Prepare({part: changes[part] for part in _REGIONS if part in changes})]
        return []

    def _changes(self, parts: Screen) -> dict[Part, object]:
        return {part: shown for part, shown in parts.items() if self._shown.get(part) != shown}

    def _take_back(self, before: Model) -> None:
        """What cannot be shown must not stay saved, or the page might never start again."""
        if self._can_take_back:
            game = self._open_game
            self.documents.storage.roll_back()
            game.resume(self.documents.save(game.game, before.stored.id), before.stored.challenge)
        if self._can_take_back or self.model.match is before.match:
            self.model = before

    @cached_property
    def _open_game(self) -> OpenGame:
        return OpenGame(self.documents, self.model.match.game, self._ticks)

    @cached_property
    def forecast(self) -> Forecast:
        from app.forecast import Forecast

        return Forecast(self.model.match.game)
