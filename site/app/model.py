"""All that a page knows at one moment. A view reads this and nothing else."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

from app.effects import Effect
from app.formats.attempt import Attempt, Day
from app.formats.checked_json import checksum
from app.formats.evening import Evening
from app.formats.people import People, Persons, Typed
from app.formats.preferences import TAUGHT, USUAL
from app.formats.record import Score, Tally
from app.formats.saves import Save, has_a_score, person_has_moved, rival_in, run_id
from app.messages import Language
from app.views.html import NOTHING, Html
from threedice.game import E, S
from threedice.match import Match
from threedice.seats import Player, sender
from threedice.settings import Settings
from threedice.text import _
from threedice.typevars import TypeVar

if TYPE_CHECKING:
    from datetime import date

    from app.formats.dailies import Dailies, Finish
    from app.formats.friends import Friends
    from app.game_view import GameView, Interface, SidePage
    from threedice.challenges import Run

U = TypeVar("U", default=object, covariant=True)  # a game's own interface state
Fold = Literal["", "log", "chart"]  # at a party table, and in the end overlay
# The pages of Share. Plain "share" leads with the one that fits the moment.
Sharing = Literal["share", "seat", "answer", "result", "challenge", "dice", "replay"]
Stats = Literal["stats", "kept", "calendar", "friends"]
Dialog = Literal["", "players", "rules", "settings", "erase", "end"] | Sharing | Stats


IN_THE_AIR = -1


class Timing(NamedTuple):
    """Of one turn, in milliseconds at Normal speed."""

    tumble: int = 0
    beat: int = 0  # for each event
    pause: int = 0  # before the next seat rolls by itself
    spare: int = 0  # what this round has not used of its time so far
    together: bool = False  # all the events share one beat

    def total(self, beats: int) -> int:
        return self.tumble + self.beat * (min(beats, 1) if self.together else beats) + self.pause


class Show(NamedTuple, Generic[S, E]):
    """How far the screen has got with the last turn. The match itself is already past it."""

    before: Match[S, E]  # the moment that the screen tells until it is at rest
    heard: Match  # the last one that was announced
    scores: tuple[Score, Score]  # the record before the turn
    timing: Timing
    events: int  # how many are on show, or IN_THE_AIR
    fresh: int = 0  # the first of those that have only just come, and so are animated
    at_rest: bool = False


class Tip(NamedTuple):
    """A rule, explained the first time that it happens."""

    name: str
    seat: int
    text: str  # a `Phrase`, as it may outlast a change of language
    picture: Html = NOTHING


class Stored(NamedTuple):
    """What storage held when it was last read."""

    id: str = ""  # of the game on the table
    starter: int = 1  # whom the player chose to start; a rematch moves only its own start on
    people: People = People()
    began: Persons = ()  # the game on the table: see `Save.people`
    spare_id: str = ""  # for someone new, as `update` cannot draw one
    saves: tuple[Save, ...] = ()
    removed: tuple[Save, ...] = ()
    way_back: Save | None = None
    record: Tally = Tally()
    scores: tuple[Score, Score] = ((0, 0), (0, 0))  # under the standard rules, and house rules
    evening: Evening = Evening()
    auto_rolled: tuple[int, ...] = ()  # see `Save`
    all_saved: bool = True
    at: int = 0
    attempt: Attempt = Attempt()
    challenge: str = ""  # of those that the game answers, the one that this tab shows
    claims: str = ""
    typed: Mapping[int, Typed] = {}

    @property
    def bookmark(self) -> str:
        """What a tab needs to come back to the same table after a reload."""
        return f"{self.id} {checksum(self.challenge)}" if self.attempt.challenges else self.id


class Standings(NamedTuple):
    dailies: Dailies
    friends: Friends


class Chances(NamedTuple):
    win: tuple[float, ...]
    margin: float = 0.0  # 0 when exact
    settled: bool = True


class Odds(NamedTuple):
    """None stands for what is still being worked out, or is not on show."""

    now: Chances | None = None
    swing: Mapping[int, Chances | None] = {}  # by turn
    setups: Mapping[str, Chances | None] = {}  # those of pure luck in the record


class Replay(NamedTuple):
    whole: Match
    moments: tuple[Match, ...]  # by turn
    name: str = ""  # of whoever sent it
    yours: bool = False
    race: tuple[Run, ...] = ()  # in an answer: the challenger, whose game this is, and the friend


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
    standings: Standings | None = None  # read only where somebody plays alone, or asks
    today: Day = Day()
    language: Language = Language("en", {"en": "English"})
    odds: Odds = Odds()
    show: Show[S, E] | None = None
    still: bool = False  # the device asks for no motion, so a turn is shown all at once
    tips: tuple[Tip, ...] = ()  # on show until a person throws again
    remark: str = ""  # in the status line's place, such as why a choice was refused
    auto: bool = False
    early_roll: bool = False  # pressed while Python was starting
    result_due: bool = False  # the game has ended, and the overlay waits for the animation
    dialog: Dialog = ""
    unfolded: Fold = ""
    month: int = 0  # on the calendar, counted from this one
    typed: Mapping[int, Typed] = {}  # by seat, until the typing is over
    focus: int = 0  # the seat whose name was tapped
    signature: str = ""  # as it is typed for a link
    refusal: str = ""  # why the open dialog's form was not taken
    removed: tuple[Save, ...] = ()  # from the open list, for where storage has no room for them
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

    @property
    def on_paper(self) -> bool:
        return self.side_page in self.view.papers

    @property
    def persons(self) -> Persons:
        """One for each seat."""
        return self.stored.people.at(self.match.seating, self.stored.began)

    def named(self) -> Model:
        names = [person.name for person in self.persons]
        return self._replace(players=self.match.seating.players(names))

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def chosen_settings(self) -> Settings:
        """What a new game starts with."""
        return {**self.match.settings_now, "first": self.stored.starter}

    @property
    def under_way(self) -> bool:
        return bool(self.match.winner) or person_has_moved(self.match)

    @property
    def table_settings(self) -> Settings:
        """What a change of setting starts from. Until someone moves, Play again's starter stays."""
        return self.chosen_settings if self.under_way else self.match.settings_now

    @property
    def rematch_starter(self) -> int:
        return int(self.match.settings["first"]) % self.match.players + 1

    @property
    def own_dice(self) -> bool:
        return self.match.settings["dice"] == "own"

    @property
    def whole(self) -> Match:
        """The game as far as it was played, wherever a replay stands in it."""
        return self.replay.whole if self.replay else self.match

    @property
    def scored(self) -> bool:
        """Whether this is a game alone, against par and the clock."""
        return has_a_score(self.match, self.stored.auto_rolled)

    @property
    def rival(self) -> Run | None:
        """The friend's game that this one races."""
        if self.replay:
            return self.replay.race[1] if self.replay.race else None
        challenge = self.stored.challenge
        return rival_in(self.match.game, challenge) if challenge else None

    @property
    def racers(self) -> tuple[Player, Player]:
        """In a race: whoever has the table, and their rival."""
        rival = sender(self.rival.name if self.rival else "")
        if not self.replay:
            return self.player(1), rival
        own, (first, second) = (
            self.standings.friends.own if self.standings else (),
            self.replay.race,
        )
        if first.id in own:
            return Player(_("You"), True), rival
        challenger = sender(first.name) if first.name else Player(_("The challenger"))
        return challenger, Player(_("You"), True) if second.id in own else rival

    @property
    def daily(self) -> date | None:
        """The day whose daily is on the table."""
        if not self.match.seating.alone:
            return None
        from threedice.dailies import day_of

        return day_of(self.match)

    @property
    def first_finish(self) -> Finish | None:
        """Of the daily on the table: the one that counts."""
        day = self.daily
        return self.standings.dailies.results.get(day) if day and self.standings else None

    @property
    def is_second_try(self) -> bool:
        """At these dice. A first try may also have come from another device."""
        races, rival = self.standings.friends.races if self.standings else {}, self.rival
        counted = races.get(rival.id) if rival else self.first_finish
        another = counted and counted.game != run_id(self.stored.id)
        return self.stored.attempt.practice or bool(another)

    @property
    def is_practice(self) -> bool:
        """A second try, or a daily of another day."""
        if self.is_second_try:
            return True
        return bool(not self.rival and self.daily and not self.stored.attempt.day.date)

    @property
    def can_switch(self) -> bool:
        """Not where others play the same dice by the same rules."""
        match, raced = self.match, self.stored.attempt.challenge
        return not (match.winner or self.replay or match.seating.friends or raced or self.daily)

    @property
    def plays_itself(self) -> bool:
        """Whether the next move needs no press: another's seat, a skip, or Auto-roll."""
        match = self.match
        if self.replay:
            return self.auto
        if match.winner or self.side_page:
            return False
        if not match.choosing and not match.state.dice:
            return True
        return not self.own_dice and (self.auto or not match.seating.is_here(match.seat))

    @property
    def waits_for_person(self) -> bool:
        return not (self.replay or self.match.winner or self.plays_itself)

    @property
    def showing(self) -> Show[S, E] | None:
        """The show, while the dice are in the air or being counted."""
        return None if self.show is None or self.show.at_rest else self.show

    @property
    def in_the_air(self) -> bool:
        return self.show is not None and self.show.events == IN_THE_AIR

    @property
    def shown(self) -> Match[S, E]:
        """The match as the banner, the ring, Roll, the odds and the log tell it."""
        return self.showing.before if self.showing else self.match

    @property
    def asks(self) -> bool:
        """Whether a person here has to choose."""
        return self.match.choosing and not self.showing and self.waits_for_person

    @property
    def can_roll(self) -> bool:
        if self.match.choosing:
            return self.asks and bool(self.view.answer(self))
        # Where the device is passed round, the next person need not wait for the counting.
        ready = self.match.seating.shared or not self.showing
        return self.waits_for_person and not self.own_dice and ready

    @property
    def can_skip(self) -> bool:
        """Whether the people at the table can only watch the others for now."""
        state = self.shown.state
        watching = not (self.replay or self.own_dice or self.auto or state.winner)
        return watching and all(self.view.sits_out(state, s) for s in self.match.seating.people)

    @property
    def party(self) -> bool:
        """Whether a large screen shows the party table."""
        return bool(self.view.sides) and self.match.seating.shared and not self.replay

    @property
    def lesson(self) -> str:
        return self.match.game.name + "_alone" * self.match.seating.alone

    def was_taught(self, name: str) -> bool:
        return TAUGHT + name in self.preferences


Next = tuple[Model, list[Effect]]
