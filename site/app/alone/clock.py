"""The clock and the hints of a game alone.

The time is not in the model. This says only when it runs, the save gets it from a `Stopwatch`, and
clock.js draws the seconds. So a tick costs no call into Python, and spoils no screen drawn ahead.
"""

from app.alone.attempt import Attempt
from app.alone.first_try import ReadScores
from app.core.effects import Effect, Outcome, ShowClock
from app.core.page import Next
from app.saves.open_game import GameTask, OpenGame
from app.settings.preferences import NO_CLOCK
from app.table.page import GamePage
from app.ui.html import Child, tag
from app.ui.widgets import icon
from threedice.frozen import replace
from threedice.text import ngettext


class RunClock(GameTask):
    running: bool

    def carry_out(self, held: OpenGame) -> Outcome:
        return [ShowClock(held.run_clock(self.running), self.running)]


class SaveAttempt(GameTask):
    attempt: Attempt

    def carry_out(self, held: OpenGame) -> None:
        held.keep_attempt(self.attempt)


def follow(model: GamePage, before: GamePage) -> Next[GamePage]:
    if model.stored is not before.stored or not model.match.seating.alone:
        return model, read_anew(model)
    # A clock that has stopped for want of a move starts again with one.
    picked = before.picks != model.picks or before.remark != model.remark
    moved, running = picked or before.match is not model.match, _is_running(model)
    return model, [RunClock(running)] if running != _is_running(before) or (
        moved and running
    ) else []


def read_anew(model: GamePage) -> list[Effect]:
    return [ReadScores(), RunClock(_is_running(model))] if model.match.seating.alone else []


def _is_running(model: GamePage) -> bool:
    """Not while a throw is being shown, or the speed setting would decide a race."""
    match = model.match
    in_view = not (model.device.hidden or model.dialog or model.animating)
    return model.scored and bool(match.turns) and not match.winner and in_view


def hinted(model: GamePage) -> Next[GamePage]:
    attempt = model.stored.attempt
    counted = attempt._replace(hints=attempt.hints + 1)
    return with_attempt(model, counted) if model.scored else (model, [])


def with_attempt(model: GamePage, attempt: Attempt) -> Next[GamePage]:
    return replace(model, stored=model.stored._replace(attempt=attempt)), [SaveAttempt(attempt)]


def clock(model: GamePage) -> Child:
    if not model.scored:
        return None
    hidden, hints = model.preferences[NO_CLOCK.name], model.stored.attempt.hints
    time = not hidden and tag("span", icon("clock"), tag("span", id="clock", role="timer"))
    taken = bool(hints) and tag("small", ngettext("{n} hint", "{n} hints", hints))
    return time, taken
