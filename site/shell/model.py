"""All that a game page knows at one moment."""

from __future__ import annotations

from typing import NamedTuple

from threedice.keeping.preferences import PREFERENCES, USUAL, ChosenNames
from threedice.keeping.saves import Save
from threedice.match import Match
from threedice.names import seat_names
from threedice.settings import Settings


class Show(NamedTuple):
    """What is new in the last turn, and so is animated."""

    tumble: bool
    first_event: int


class Model(NamedTuple):
    match: Match
    names: tuple[str, ...]
    chosen_names: ChosenNames
    preferences: Settings
    starter: int  # whom the player chose to start; a rematch moves only its own start on
    show: Show | None = None
    picked: str = ""  # the letters of the dice picked so far
    remark: str = ""  # a hint, or why a choice was refused
    auto: bool = False
    early_roll: bool = False  # pressed while Python was starting
    result_due: bool = False  # the game has ended, and the overlay waits for the animation
    watching: bool = False  # a replay: nobody can move
    dialog: str = ""
    refusal: str = ""  # why the open dialog's form was not taken
    removed: tuple[Save, ...] = ()  # from the open list of kept games
    hidden: bool = False
    token: int = 0  # of the one timer that counts

    @classmethod
    def of(
        cls, match: Match, chosen: ChosenNames | None = None, preferences: Settings = USUAL
    ) -> Model:
        starter = int(match.settings["first"])
        return cls(match, (), chosen or ChosenNames(), preferences, starter).named()

    def named(self) -> Model:
        mode = str(self.match.settings["mode"])
        names = seat_names(mode, self.match.players, self.chosen_names.by_mode[mode])
        return self._replace(names=names)

    def preferring(self, name: str, text: str) -> Model:
        return self._replace(preferences={**self.preferences, name: PREFERENCES[name].read(text)})

    @property
    def chosen_settings(self) -> Settings:
        """What a new game starts with."""
        return {**self.match.settings_now, "first": self.starter}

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
        if match.winner:
            return False
        if not match.choosing and not match.state.dice:
            return True
        return not self.own_dice and (self.auto or match.is_computer(match.seat))

    @property
    def waits_for_person(self) -> bool:
        return not (self.watching or self.match.winner or self.plays_itself)

    @property
    def asks(self) -> bool:
        return self.waits_for_person and self.match.choosing

    @property
    def can_roll(self) -> bool:
        open_to_roll = not self.match.choosing or bool(self.match.roll_choice)
        return self.waits_for_person and not self.own_dice and open_to_roll
