"""All that goes with a person who is removed. For a day they can be put back."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from app.learn.document import LEARNING, STARS, forget_moves
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.names.rewriting import NameTask, names_in, rename_at_tables
from app.players.document import PEOPLE
from app.players.looks import look_of
from app.players.people import (
    Names,
    People,
    Person,
    people_among,
    read_name,
    spelling_in,
    told_apart,
    with_name,
)
from app.saves.evening import EVENING, Evening
from app.saves.save import Save
from app.saves.store import REMOVED, all_saves, amend_save
from app.storage.checked_json import Json, count, field, impossible, typed, versioned
from app.storage.safe_storage import SafeStorage, json_slot
from app.ui.pawn import LOOKS
from threedice.names import as_read
from threedice.versions import VERSION

_A_DAY = 24 * 60 * 60 * 1000


class Belongings(NamedTuple):
    name: str
    look: int
    place: int  # in line for a seat, or 0
    seats: Mapping[str, int]  # by the id of a kept game
    evening: Evening
    learning: Learning
    stars: Stars
    at: int

    @classmethod
    def read(cls, value: object) -> Belongings:
        row = typed(value, dict, "people")
        if (look := count(row.get("look"), "look")) not in LOOKS:
            raise impossible("look", look)
        return cls(
            read_name(row.get("name"), "name"),
            look,
            min(count(row.get("place"), "place"), len(LOOKS) + 1),
            {id: count(seat, "seats") for id, seat in field(row, "seats", dict).items()},
            Evening.read(row.get("evening")),
            Learning.read(row.get("learning")),
            Stars.read(row.get("stars")),
            count(row.get("at"), "at"),
        )

    def as_json(self) -> Json:
        stars = {"learning": self.learning.as_json(), "stars": self.stars.as_json()}
        return {**self._asdict(), **stars, "evening": self.evening.as_json()}


_REMOVED_PEOPLE = json_slot(
    f"{REMOVED}people",
    lambda value: tuple(map(Belongings.read, field(versioned(value), "people", list))),
    lambda people: {"version": VERSION, "people": [each.as_json() for each in people]},
    PEOPLE.if_unreadable,
    PEOPLE.if_newer,
)


def belongings_of(storage: SafeStorage, names: tuple[str, ...]) -> tuple[Belongings, ...]:
    saves, now, people = all_saves(storage), storage.now(), PEOPLE.get(storage)
    evening, learning, stars = EVENING.get(storage), LEARNING.get(storage), STARS.get(storage)
    seats = [(save.id, seat, name) for save in saves for seat, name in enumerate(names_in(save), 1)]
    wins = evening.at(now).wins
    return tuple(
        Belongings(
            name,
            look_of(people, name),
            people.line.index(name) + 1 if name in people.line else 0,
            {id: seat for id, seat, sitting in seats if spelling_in(name, [sitting])},
            Evening(tuple(win for win in wins if spelling_in(name, people_among([win.person])))),
            learning.only(name).with_chosen((spelling_in(name, learning.chosen),)),
            stars.only(name),
            now,
        )
        for name in names
    )


def removed_people(storage: SafeStorage) -> tuple[Belongings, ...]:
    return storage.read(_REMOVED_PEOPLE) or ()


def forget_removed(storage: SafeStorage) -> None:
    """Whoever was removed more than a day ago now goes for good."""
    for each in storage.peek(_REMOVED_PEOPLE) or ():
        if storage.now() - each.at > _A_DAY:
            _let_go(storage, each)


def _let_go(storage: SafeStorage, gone: Belongings) -> None:
    storage.change(_REMOVED_PEOPLE, lambda removed: tuple(p for p in removed or () if p != gone))


class RemovePerson(NameTask):
    name: str

    def change(self, storage: SafeStorage) -> None:
        (theirs,) = belongings_of(storage, (name := self.name,))
        storage.change(_REMOVED_PEOPLE, lambda removed: (*(removed or ()), theirs))
        forget_moves(storage, theirs.learning.climbs)  # whoever raced them keeps their own stars
        STARS.change(storage, lambda stars: stars.without(name))
        LEARNING.change(storage, lambda learning: learning.without_child(name))
        rename_at_tables(storage, name, "")


class RestorePerson(NameTask):
    """If their name has been taken meanwhile they get another, which the player can join to it."""

    theirs: Belongings

    def change(self, storage: SafeStorage) -> None:
        theirs, old, now = self.theirs, self.theirs.name, storage.now()
        name = told_apart(old, PEOPLE.get(storage).everyone)
        PEOPLE.change(storage, partial(self._back, name))
        stars = theirs.stars.plus(theirs.learning.climbs).only(old).renamed(old, name)
        STARS.change(storage, lambda mine: mine.merged_with(stars))
        # Any other child in a climb has their stars from it, and may have another name by now.
        learning, known = theirs.learning.renamed(old, name), PEOPLE.get(storage).everyone
        raced = (c for c in learning.climbs if not all(spelling_in(n, known) for n in c.children))
        learning = learning.without(raced)

        def climbing(mine: Learning) -> Names:
            return mine.chosen if any(mine.chosen) else (name,) * (name in learning.chosen)

        LEARNING.change(
            storage, lambda mine: mine.merged_with(learning).with_chosen(climbing(mine))
        )
        wins = theirs.evening.renamed(old, name, now).wins
        EVENING.change(storage, lambda evening: evening.plus(wins, now))
        for save in all_saves(storage):
            if (seat := theirs.seats.get(save.id, 0)) in save.seating.people and save.people:
                amend_save(storage, save, partial(self._seated, seat, name))
                only_here = save._replace(other_table=True)
                winner = Person("", save.seating.people.index(seat) + 1)
                won = partial(Evening.with_named, seat=winner, name=name, table="", save=only_here)
                EVENING.change(storage, won)
        _let_go(storage, theirs)

    def _seated(self, seat: int, name: str, save: Save) -> Save:
        """Someone else keeps the seat only in a game that they have played on in."""
        is_theirs = not save.people[seat - 1] or save.at <= self.theirs.at
        return save._replace(people=with_name(save.people, seat, name)) if is_theirs else save

    def _back(self, name: str, people: People) -> People:
        place, look = self.theirs.place, self.theirs.look
        if place and not any(people.line[place - 1 : place]):
            people = people._replace(line=with_name(people.line, place, name))
        people = people.with_known(name)
        return people if look_of(people, name) == look else people.with_looks({as_read(name): look})
