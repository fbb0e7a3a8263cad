"""The page on which a game is played: the table, and the save behind it."""

from datetime import date
from typing import Self

from app.challenge.document import Friends
from app.daily.document import Dailies
from app.players.looks import looks_at
from app.players.people import Persons
from app.saves.save import has_a_score, person_has_moved, rival_in
from app.saves.stored import Stored
from app.table.model import Table, U
from threedice.challenges import SoloResult
from threedice.dailies import day_of, read_day
from threedice.frozen import replace
from threedice.game import E, S
from threedice.settings import Settings


class GamePage(Table[S, E, U], kw_only=True):
    stored: Stored
    dailies: Dailies = Dailies()  # these two are read only where somebody plays alone, or asks
    friends: Friends = Friends()
    early_roll: bool = False  # pressed while Python was starting
    result_due: bool = False  # the game has ended, and the overlay waits for the animation
    is_played_here = True

    def named(self) -> Self:
        persons = self.persons
        players = self.match.seating.players([person.name for person in persons])
        return replace(self, players=players, looks=looks_at(persons, self.stored.people.looks))

    @property
    def persons(self) -> Persons:
        """One for each seat."""
        return self.stored.people.at(self.match.seating, self.stored.began)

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
    def scored(self) -> bool:
        """Whether this is a game alone, against par and the clock."""
        return has_a_score(self.match, self.stored.auto_rolled)

    @property
    def day(self) -> date | None:
        """Whose daily this is. One that was begun as a day's stays so, though it has a puzzle."""
        begun_on = self.stored.attempt.day.date
        return read_day(begun_on) if begun_on else day_of(self.match)

    @property
    def rival(self) -> SoloResult | None:
        challenge = self.stored.challenge
        return rival_in(self.match.game, challenge) if challenge else None

    @property
    def can_switch(self) -> bool:
        """Not where others play the same dice by the same rules."""
        match, raced = self.match, self.stored.attempt.challenge
        return not (match.winner or match.seating.friends or raced or self.day)

    @property
    def plays_itself(self) -> bool:
        """Another's seat, a skip, or Auto-roll."""
        match = self.match
        if match.winner:
            return False
        if not match.choosing and not match.state.dice:
            return True
        return not self.own_dice and (self.auto or not match.seating.is_here(match.seat))

    @property
    def waits_for_person(self) -> bool:
        return not (self.match.winner or self.plays_itself)

    @property
    def waits_for_timer(self) -> bool:
        return self.result_due or self.plays_itself or (self.early_roll and self.can_roll)
