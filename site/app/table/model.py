"""The table: all that a game's board is drawn from, in play or in a replay.

The match moves at once, and the screen follows in stages. Saves and the contract's attributes read
`match`. All that a player sees reads `shown`, so that no view holds two moments.
"""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, Self

from app.core.device import Device
from app.playing.page import PlayingPage, Wait
from app.table.table_view import TableView, Tip
from threedice.challenges import SoloResult
from threedice.frozen import replace
from threedice.game import E, S
from threedice.match import Match
from threedice.seats import Player, sender
from threedice.typevars import TypeVar

U = TypeVar("U", default=object, covariant=True)  # a game's own picks
AnyTable = TypeVar("AnyTable", bound="Table", default="Table")
# The stages before a turn's events. The first two are for dice that are thrown again unasked.
FIRST_THROW, LIFTED, IN_THE_AIR = -3, -2, -1
PAUSE = 650  # milliseconds before the next seat rolls by itself


class Timing(NamedTuple):
    """Of one turn, in milliseconds at Normal speed."""

    tumble: int = 0
    beat: int = 0  # for each event
    pause: int = 0  # before the next seat rolls by itself
    spare: int = 0  # what this round has not used of its time so far
    together: bool = False  # all the events share one beat
    lift: int = 0  # of the dice that will be thrown again, before a second tumble

    def total(self, beats: int) -> int:
        dice = self.tumble + (self.lift and self.lift + self.tumble)
        return dice + self.beat * (min(beats, 1) if self.together else beats) + self.pause


class Animation(NamedTuple, Generic[S, E]):
    """How far the screen has got with the last turn. The match itself is already past it."""

    before: Match[S, E]  # the moment that the screen tells until it is at rest
    heard: Match  # the last one that was announced
    timing: Timing
    events: int  # how many are on show, or a stage before them
    fresh: int = 0  # the first of those that have only just come, and so are animated
    at_rest: bool = False


class Chances(NamedTuple):
    win: tuple[float, ...]
    margin: float = 0.0  # 0 when exact
    settled: bool = True


class OddsOnShow(NamedTuple):
    """None stands for what is still being worked out, or is not on show."""

    now: Chances | None = None
    in_dialog: Mapping[Any, Chances | None] = {}  # by the keys of its `positions`


class Table(PlayingPage, Generic[S, E, U], kw_only=True):
    """By itself, a table at which nobody plays."""

    view: TableView[S, E, Any]
    match: Match[S, E]
    picks: U
    animation: Animation[S, E] | None = None
    odds: OddsOnShow = OddsOnShow()
    tip: Tip | None = None  # on show until a person throws again
    remark: str = ""  # in the status line's stead, such as why a choice was refused
    auto: bool = False  # Auto-roll is on, or a replay is playing
    is_played_here = False

    @classmethod
    def of(
        cls, device: Device, view: TableView[Any, Any, Any], match: Match[Any, Any], **more: Any
    ) -> Self:
        blank: Any = view.picking.blank
        return cls(device=device, view=view, match=match, picks=blank, **more).with_current_names()

    def with_current_names(self) -> Self:
        """Again after a change of language, of match or of who is known."""
        return replace(self, players=self.match.seating.players())

    @property
    def position(self) -> Match[S, E]:
        return self.match

    @property
    def wait(self) -> Wait | None:
        if stage := self.animating:
            time = stage.timing.tumble if self.in_the_air else stage.timing.beat
            return Wait(stage, stage.timing.lift if stage.events == LIFTED else time, True)
        pause = self.animation.timing.pause if self.animation else PAUSE
        return Wait(self.animation, pause, time_on_resume=PAUSE) if self.waits_for_timer else None

    @property
    def own_dice(self) -> bool:
        return self.match.settings["dice"] == "own"

    @property
    def animating(self) -> Animation[S, E] | None:
        """While the dice are in the air or being counted."""
        return None if self.animation is None or self.animation.at_rest else self.animation

    @property
    def in_the_air(self) -> bool:
        return self.animation is not None and self.animation.events <= IN_THE_AIR

    @property
    def shown(self) -> Match[S, E]:
        return self.animating.before if self.animating else self.match

    @property
    def other_racer(self) -> SoloResult | None:
        """The friend's game that this one races."""
        return None

    @property
    def racers(self) -> tuple[Player, Player]:
        """In a race: whoever has the table, and the friend whom they race."""
        return self.player(1), sender(self.other_racer.name if self.other_racer else "")

    @property
    def plays_itself(self) -> bool:
        """Whether the next move needs no press."""
        return self.auto

    @property
    def waits_for_person(self) -> bool:
        return False

    @property
    def waits_for_timer(self) -> bool:
        return self.plays_itself

    @property
    def asks(self) -> bool:
        """Whether a person here has to choose."""
        return self.match.choosing and not self.animating and self.waits_for_person

    @property
    def can_roll(self) -> bool:
        if self.match.choosing:
            return self.asks and bool(self.view.picking.roll_choice(self))
        # Where the device is passed round, the next person need not wait for the counting.
        # They do wait for dice that were thrown again, or a double press would hide them.
        is_at_stake = self.in_the_air and self.match.last and self.match.last.again
        ready = (self.match.seating.shared and not is_at_stake) or not self.animating
        return self.waits_for_person and not self.own_dice and ready

    @property
    def can_skip(self) -> bool:
        """Whether the people at the table can only watch the others for now."""
        state = self.shown.state
        watching = self.is_played_here and not (self.own_dice or self.auto or state.winner)
        return watching and all(
            self.view.pacing.sits_out(state, s) for s in self.match.seating.people
        )

    @property
    def party(self) -> bool:
        """Whether a large screen shows the party table."""
        return self.is_played_here and bool(self.view.side) and self.match.seating.shared
