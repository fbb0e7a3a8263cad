"""The base of every page that is played: a table, a replay, the puzzle and the like.

A page says how it stands, and handles its own messages. The timer, the end overlay, mute and
reduced motion then work alike on all of them. Times are in milliseconds at Normal speed.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self, TypeVar

from app.core.effects import Effect, Schedule
from app.core.messages import Message, Move, Open, Tick
from app.core.page import Dialog, Next, Page, open_dialog, through, update_any_page
from app.core.preferences import MUTE
from app.players.looks import USUAL_LOOKS, Looks
from app.playing.messages import PageShown
from app.settings.document import update_settings
from app.storage.not_saving import say_if_saving
from app.ui.html import Html
from app.ui.pawn import Mood, pawn
from app.ui.sounds import Play
from app.ui.voice import Speak
from threedice.frozen import replace
from threedice.seats import Player

_SPEEDS = {"slow": 0.5, "normal": 1, "fast": 5}
_Playing = TypeVar("_Playing", bound="PlayingPage")
Cause = tuple[_Playing, Message]  # the page as it was, and what has changed it


class Wait(NamedTuple):
    """For a `Tick`."""

    stage: object  # the timer starts anew when this, or the page's position, is another object
    time: int
    is_motion: bool = False  # it ends behind a dialog too, and at once under reduced motion
    time_on_resume: int | None = None  # in place of `time`, if the timer was stopped meanwhile


class PlayingPage(Page, kw_only=True):
    players: tuple[Player, ...] = ()
    looks: Looks = USUAL_LOOKS
    prizes: Mapping[int, int] = {}  # by seat, how many its pawn wears
    timer_token: int = 0  # of the one timer that counts
    result_due: bool = False  # a move has ended the game, and the overlay has not come up yet

    result_delay = 0
    stores_anything = True  # and so has to say when it cannot

    @property
    def is_over(self) -> bool:
        return False

    @property
    def wait(self) -> Wait | None:
        return None

    def handle(self, message: Message) -> "Next[PlayingPage]":
        """A `Tick` gets here only when its `wait` is over."""
        return self, []

    def react(self, cause: "Cause[Any]") -> "Next[PlayingPage]":
        """To any change, whichever message or dialog has made it."""
        return self, []

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    def pawn(self, seat: int, mood: Mood = "calm") -> Html:
        return pawn(self.looks[seat], mood, self.prizes.get(seat, 0))

    def at_speed(self, time: int) -> int:
        return int(time / _SPEEDS[str(self.preferences["speed"])])

    def with_timer(self, time: int | None) -> Next[Self]:
        if time is not None and not _running(self):
            return self, []
        token = self.timer_token + 1
        return replace(self, timer_token=token), [Schedule(token, time and self.at_speed(time))]

    def update(self, message: Message) -> "Next[PlayingPage]":
        if isinstance(message, Tick):
            if message.token != self.timer_token or not _running(self):  # it is late
                return self, []
            message = message if self.wait else Open(EndOverlay.name)
        kind, saving = type(self), [say_if_saving] * self.stores_anything
        model, effects = through(
            (update_any_page, kind.handle, update_settings, *saving), self, message
        )
        if model is not self or isinstance(message, PageShown):
            model, due = through(
                (_skip_motion, _show_result, kind.react, _set_timer), model, (self, message)
            )
            effects += due
        muted = model.preferences[MUTE.name]
        return model, [each for each in effects if not (muted and isinstance(each, Play | Speak))]


class EndOverlay(Dialog[_Playing]):
    """Each page draws its own, with the parts in result.py."""

    name = "end"

    def opened(self, model: _Playing) -> Next[_Playing]:
        return super().opened(replace(model, result_due=False)) if model.is_over else (model, [])


def _skip_motion(model: PlayingPage, cause: Cause[PlayingPage]) -> Next[PlayingPage]:
    effects: list[Effect] = []
    while model.device.reduced_motion and model.wait and model.wait.is_motion:
        model, more = model.handle(Tick(model.timer_token))
        effects += more
    return model, effects


def _show_result(model: PlayingPage, cause: Cause[PlayingPage]) -> Next[PlayingPage]:
    """A winning move is watched first. A game that is found finished shows its result at once."""
    before, message = cause
    if model.position is before.position and not isinstance(message, PageShown):
        return model, []
    dialog = None if isinstance(model.dialog, EndOverlay) else model.dialog
    is_due = model.is_over and isinstance(message, Move)
    model = replace(model, dialog=dialog, result_due=is_due)
    at_once = model.is_over and not (is_due or dialog)
    return open_dialog(model, EndOverlay.name) if at_once else (model, [])


def _set_timer(model: PlayingPage, cause: Cause[PlayingPage]) -> Next[PlayingPage]:
    before, message = cause
    was, wait = _running(before), _running(model)
    if model.timer_token != before.timer_token or not (was or wait):
        return model, []
    if not wait:
        return model.with_timer(None)
    moved = model.position is not before.position or isinstance(message, PageShown)
    if moved or (was and was.stage is not wait.stage):
        return model.with_timer(wait.time)
    if was and before.preferences["speed"] == model.preferences["speed"]:
        return model, []
    return model.with_timer(wait.time_on_resume or wait.time)


def _running(model: PlayingPage) -> Wait | None:
    """Only motion goes on while the page cannot be seen."""
    wait = model.wait or (Wait(None, model.result_delay) if model.result_due else None)
    in_view = not (model.device.hidden or model.dialog)
    return wait if wait and (wait.is_motion or in_view) else None
