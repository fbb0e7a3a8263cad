"""The clock and the hints of a game alone.

The time is not in the model. This says only when it runs, the save gets it from a `Stopwatch`, and
clock.js draws the seconds. So a tick costs no call into Python, and spoils no screen drawn ahead.
"""

from app.core.effects import Effect, Outcome, ShowClock
from app.core.page import Next
from app.core.preferences import NO_CLOCK
from app.saves.held_game import GameTask, HeldGame
from app.saves.tasks import AmendSave
from app.table.game_table import GameTable
from app.ui.html import Child, tag
from app.ui.widgets import icon
from threedice.text import ngettext


class RunClock(GameTask):
    running: bool

    def carry_out(self, held: HeldGame) -> Outcome:
        return [ShowClock(held.run_clock(self.running), self.running)]


def run_clock(model: GameTable, before: GameTable) -> Next[GameTable]:
    # A clock that has stopped for want of a move starts again with one.
    picked = before.picks != model.picks or before.remark != model.remark
    moved, running = picked or before.match is not model.match, _is_running(model)
    changed = model.stored is not before.stored or running != _is_running(before)
    return model, set_clock(model) if changed or (moved and running) else []


def set_clock(model: GameTable) -> list[Effect]:
    return [RunClock(_is_running(model))] if model.match.seating.alone else []


def _is_running(model: GameTable) -> bool:
    """Not while a throw is being shown, or the speed setting would decide a race."""
    match = model.match
    in_view = not (model.device.hidden or model.dialog or model.animating)
    return model.scored and bool(match.turns) and not match.winner and in_view


def count_hint(model: GameTable) -> Next[GameTable]:
    attempt = model.save.attempt
    counted = attempt._replace(hints=attempt.hints + 1)
    if not model.scored:
        return model, []
    kept = AmendSave(lambda save: save.with_attempt(counted))
    return model.with_save(model.save.with_attempt(counted)), [kept]


def clock(model: GameTable) -> Child:
    if not model.scored:
        return None
    hidden, hints = model.preferences[NO_CLOCK.name], model.save.attempt.hints
    time = not hidden and tag("span", icon("clock"), tag("span", id="clock", role="timer"))
    taken = bool(hints) and tag("small", ngettext("{n} hint", "{n} hints", hints))
    return time, taken
