"""All that a page knows at one moment. A view reads this and nothing else."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

from app.effects import Effect
from app.formats.evening import Evening
from app.formats.preferences import USUAL, ChosenNames
from app.formats.record import Score, Tally
from app.formats.saves import Save
from threedice.game import E, S
from threedice.match import Match
from threedice.seats import Player
from threedice.settings import Settings
from threedice.typevars import TypeVar

if TYPE_CHECKING:
    from app.game_view import GameView, Interface, SidePage

U = TypeVar("U", default=object, covariant=True)  # a game's own interface state
Dialog = Literal["", "rules", "settings", "erase", "share", "share-replay", "stats", "kept", "end"]


class Show(NamedTuple):
    """What is new in the last turn, and so is animated."""

    tumble: bool
    first_event: int


class Stored(NamedTuple):
    """What storage held when it was last read."""

    id: str = ""  # of the game on the table
    starter: int = 1  # whom the player chose to start; a rematch moves only its own start on
    names: ChosenNames = ChosenNames()
    saves: tuple[Save, ...] = ()
    way_back: Save | None = None
    record: Tally = Tally()
    scores: tuple[Score, Score] = ((0, 0), (0, 0))  # under the standard rules, and house rules
    evening: Evening = Evening()  # once the game on the table is won
    all_saved: bool = True
    at: int = 0


class Chances(NamedTuple):
    win: tuple[float, ...]
    margin: float = 0.0  # 0 when exact
    settled: bool = True


class Odds(NamedTuple):
    """None stands for what is still being worked out, or is not on show."""

    now: Chances | None = None
    before: Chances | None = None  # as they were shown before the last move
    swing: Mapping[int, Chances | None] = {}  # by turn
    setups: Mapping[str, Chances | None] = {}  # those of pure luck in the record


class Replay(NamedTuple):
    whole: Match
    moments: tuple[Match, ...]  # by turn


class Model(NamedTuple, Generic[S, E, U]):
    view: GameView[S, E, U]
    match: Match[S, E]
    players: tuple[Player, ...]
    ui: U
    address: str = ""  # of the page, for links to share
    replay: Replay | None = None
    side_page: SidePage | None = None
    preferences: Settings = USUAL
    stored: Stored = Stored()
    odds: Odds = Odds()
    show: Show | None = None
    remark: str = ""  # in the status line's place, such as why a choice was refused
    auto: bool = False
    early_roll: bool = False  # pressed while Python was starting
    result_due: bool = False  # the game has ended, and the overlay waits for the animation
    dialog: Dialog = ""
    refusal: str = ""  # why the open dialog's form was not taken
    removed: tuple[Save, ...] = ()  # from the open list of kept games
    cannot_save: bool = False
    hidden: bool = False
    token: int = 0  # of the one timer that counts

    @classmethod
    def of(cls, view: GameView, match: Match, side_page: SidePage | None = None) -> Model:
        ui = (side_page or view).interface.blank
        return Model(view, match, match.seating.players(), ui, side_page=side_page)

    @property
    def interface(self) -> Interface[Any, Any, Any, Any]:
        return (self.side_page or self.view).interface

    def named(self) -> Model:
        seating = self.match.seating
        return self._replace(players=seating.players(self.stored.names.chosen(seating)))

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def chosen_settings(self) -> Settings:
        """What a new game starts with."""
        return {**self.match.settings_now, "first": self.stored.starter}

    @property
    def rematch_starter(self) -> int:
        return int(self.match.settings["first"]) % self.match.players + 1

    @property
    def own_dice(self) -> bool:
        return self.match.settings["dice"] == "own"

    @property
    def plays_itself(self) -> bool:
        """Whether the next move needs no press: a computer, a skip, or Auto-roll."""
        match = self.match
        if self.replay:
            return self.auto
        if match.winner or self.side_page:
            return False
        if not match.choosing and not match.state.dice:
            return True
        return not self.own_dice and (self.auto or match.seating.is_computer(match.seat))

    @property
    def waits_for_person(self) -> bool:
        return not (self.replay or self.match.winner or self.plays_itself)

    @property
    def asks(self) -> bool:
        """Whether a person here has to choose."""
        return self.waits_for_person and self.match.choosing

    @property
    def can_roll(self) -> bool:
        open_to_roll = not self.match.choosing or bool(self.match.roll_choice)
        return self.waits_for_person and not self.own_dice and open_to_roll


Next = tuple[Model, list[Effect]]
