"""Stepping through a replay."""

from app.challenge import answer
from app.core.effects import Effect, Say
from app.core.messages import Message, Open
from app.core.page import Next, through, update_dialog, with_device
from app.odds import update as odds
from app.replay.page import PlayOrPause, Recognised, ReplayPage, Seek, Step
from app.replay.view import ReplayMenu, ShareReplay
from app.settings.document import prefer
from app.settings.preferences import Prefer
from app.storage.not_saving import say_if_saving
from app.table import timer, turn_animation
from app.table.messages import Tick
from app.table.rules import Rules
from app.table.turn_animation import begin_turn, next_stage
from threedice.frozen import replace
from threedice.text import _


def update(before: ReplayPage, message: Message) -> Next[ReplayPage]:
    parts = update_dialog, _update, answer.update, turn_animation.update, odds.update, say_if_saving
    model, effects = through(parts, with_device(before, message), message)
    followers = () if model is before else (answer.follow, timer.follow, odds.follow)
    model, due = through(followers, model, before)
    return model, effects + due


def _update(model: ReplayPage, message: Message) -> Next[ReplayPage]:
    turn, last = model.match.turns, model.whole.turns
    match message:
        case PlayOrPause():
            start, effects = _seek(model, 0) if turn == last else (model, [])
            return replace(start, auto=not model.auto and last > 0, dialog=None), effects
        case Step(turns):
            return _seek(replace(model, auto=False), turn + turns)
        case Seek(wanted):
            return _seek(replace(model, auto=False), int(wanted))
        case Tick(token) if timer.is_due(model, token):
            return next_stage(model) if model.animating else _seek(model, turn + 1)
        case Recognised(names, looks):
            return replace(model, yours=True, names=names, looks=looks).named(), []
        case Prefer():  # for this visit only
            return prefer(model, message)[0], []
        case Open("menu"):
            return replace(model, dialog=ReplayMenu()), []
        case Open("rules"):
            return replace(model, dialog=Rules()), []
        case Open("share" | "dice" | "replay" as tab):
            return replace(model, dialog=ShareReplay(tab)), []
    return model, []


def _seek(model: ReplayPage, turn: int) -> Next[ReplayPage]:
    last = model.whole.turns
    match = model.moments[max(0, min(turn, last))]
    after = replace(model, match=match, auto=model.auto and turn < last)
    if match.turns == model.match.turns + 1:
        return begin_turn(
            replace(after, auto=after.auto and not match.winner), model.match, model.match
        )
    said: list[Effect] = [Say(_("Turn {number}.", number=match.turns))]
    return replace(after, animation=None), said if match is not model.match else []
