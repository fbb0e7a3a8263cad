"""A table at which a game is played, and the save behind it."""

from collections.abc import Mapping
from typing import Self

from app.players.looks import looks_at, with_rival
from app.players.people import People, Persons
from app.playing.page import Wait
from app.saves.evening import Evening
from app.saves.friends import Friends
from app.saves.save import Save, has_a_score, other_racer_in, person_has_moved
from app.saves.stored import Stored, StoredRead
from app.table.model import Table, U
from threedice.challenges import SoloResult
from threedice.frozen import replace
from threedice.game import E, S
from threedice.names import as_read
from threedice.settings import Settings

_SECOND_THOUGHTS = 3000  # milliseconds before Auto-roll takes a score away


class GameTable(Table[S, E, U], kw_only=True):
    stored: Stored
    people: People = People()
    evening: Evening = Evening()
    friends: Friends = Friends()  # read only where somebody plays alone
    prizes_by_name: Mapping[str, int] = {}
    early_roll: bool = False  # pressed while Python was starting

    is_played_here = True
    result_delay = 1100

    def with_read(self, read: StoredRead) -> Self:
        stored, people, evening, friends = read.stored, read.people, read.evening, read.friends
        return replace(self, stored=stored, people=people, evening=evening, friends=friends)

    def with_save(self, save: Save) -> Self:
        return replace(self, stored=self.stored._replace(save=save))

    def with_current_names(self) -> Self:
        persons = self.persons
        seating, looks = self.match.seating, looks_at(persons, self.people.looks)
        players = seating.players([person.name for person in persons])
        names = {seat: as_read(persons[seat - 1].name) for seat in seating.people}
        wearers = (seat for seat in names if names[seat] or not seating.shared)
        prizes = {seat: self.prizes_by_name.get(names[seat], 0) for seat in wearers}
        return replace(self, players=players, looks=with_rival(looks, seating), prizes=prizes)

    @property
    def save(self) -> Save:
        """As it was last read, so its moves may be behind the table's."""
        return self.stored.save

    @property
    def starter(self) -> int:
        """Whom the player chose to start. A rematch moves only its own start on."""
        return int(self.save.table["first"])

    @property
    def is_over(self) -> bool:
        return bool(self.match.winner)

    @property
    def persons(self) -> Persons:
        """One for each seat."""
        return self.people.at(self.match.seating, self.save.people)

    @property
    def chosen_settings(self) -> Settings:
        """What a new game starts with."""
        return {**self.match.settings_now, "first": self.starter}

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
        return has_a_score(self.match, self.save.auto_rolled)

    @property
    def other_racer(self) -> SoloResult | None:
        challenge = self.stored.challenge
        return other_racer_in(self.match.game, challenge) if challenge else None

    @property
    def can_switch(self) -> bool:
        """Not where others play the same dice by the same rules."""
        match, raced = self.match, self.save.attempt.challenge
        return not (match.winner or match.seating.friends or raced)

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
        return self.plays_itself or (self.early_roll and self.can_roll)

    @property
    def wait(self) -> Wait | None:
        loses_its_score = self.auto and self.scored and not self.animating
        return Wait(self.animation, _SECOND_THOUGHTS) if loses_its_score else super().wait
