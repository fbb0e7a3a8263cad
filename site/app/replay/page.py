"""A replay's page, and stepping through it."""

from typing import Any

from app.core.device import Device
from app.core.effects import Effect, Say, Screen
from app.core.messages import Message, Tick
from app.core.page import Dialog, Next, through
from app.odds import update as odds
from app.playing.page import Cause, PlayingPage
from app.replay.messages import PlayOrPause, Seek, Step
from app.replay.model import Recognise, Recognised, ReplayTable
from app.replay.view import ReplayMenu, ShareReplay, replay_screen
from app.settings.document import ReadPreferences, SavePreferences
from app.table import turn_animation
from app.table.game_view import GameView
from app.table.log import WholeLog
from app.table.rules import Rules
from app.table.turn_animation import begin_turn, next_stage
from threedice.frozen import replace
from threedice.replays import read_replay
from threedice.text import _


class ReplayPage(ReplayTable):
    @property
    def dialogs(self) -> tuple[Dialog[Any], ...]:
        return ReplayMenu(), Rules(self.game_view), WholeLog(), ShareReplay(), ShareReplay("dice")

    def update(self, message: Message) -> Next[PlayingPage]:
        """Watching leaves storage as it is, so a preference lasts only as long as the page."""
        model, effects = super().update(message)
        return model, [e for e in effects if not isinstance(e, SavePreferences | ReadPreferences)]

    def handle(self, message: Message) -> Next[ReplayTable]:
        table: ReplayTable = self
        return through((_update, turn_animation.update, odds.update), table, message)

    def react(self, cause: Cause[ReplayTable]) -> Next[ReplayTable]:
        return odds.ask_if_due(self, cause[0])

    def screen(self) -> Screen:
        return replay_screen(self)


def open_replay(device: Device, view: GameView, word: str, id: str) -> Next[ReplayPage]:
    whole, name = read_replay(view.game, word)
    return ReplayPage.watching(device, view, whole, name), [Recognise(whole, name, id)]


def _update(model: ReplayTable, message: Message) -> Next[ReplayTable]:
    turn, last = model.match.turns, model.whole.turns
    match message:
        case PlayOrPause():
            start, effects = _seek(model, 0) if turn == last else (model, [])
            return replace(start, auto=not model.auto and last > 0, dialog=None), effects
        case Step(turns):
            return _seek(replace(model, auto=False), turn + turns)
        case Seek(wanted):
            return _seek(replace(model, auto=False), int(wanted))
        case Tick():
            return next_stage(model) if model.animating else _seek(model, turn + 1)
        case Recognised(names, looks):
            return replace(model, yours=True, names=names, looks=looks).with_current_names(), []
    return model, []


def _seek(model: ReplayTable, turn: int) -> Next[ReplayTable]:
    last = model.whole.turns
    match = model.moments[max(0, min(turn, last))]
    after = replace(model, match=match, auto=model.auto and turn < last)
    if match.turns == model.match.turns + 1:
        return begin_turn(
            replace(after, auto=after.auto and not match.winner), model.match, model.match
        )
    said: list[Effect] = [Say(_("Turn {number}.", number=match.turns))]
    return replace(after, animation=None), said if match is not model.match else []
