"""All that goes with a person who is removed. For a day they can be put back."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from app.core.effects import Outcome
from app.core.messages import Message
from app.learn.document import LEARNING, STARS, forget_moves
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.names.rewriting import Met, NamesChanged, names_in, rename_at_tables, who_has_met
from app.players.document import PEOPLE
from app.players.evening import EVENING, Evening
from app.players.people import People, called, people_among, read_name, with_name
from app.saves.save import Save
from app.saves.store import REMOVED, all_saves, amend_save
from app.storage.checked_json import Json, count, field, impossible, typed, versioned
from app.storage.safe_storage import SafeStorage, StorageTask, json_slot
from app.ui.pawn import LOOKS
from threedice.names import as_read
from threedice.versions import VERSION

_A_DAY = 24 * 60 * 60 * 1000


class Belongings(NamedTuple):
    name: str
    look: int  # 0 if they have picked no pawn
    seats: Mapping[str, int]  # by the id of a kept game
    evening: Evening
    learning: Learning
    stars: Stars
    at: int

    @classmethod
    def read(cls, value: object) -> Belongings:
        row = typed(value, dict, "people")
        if (look := count(row.get("look"), "look")) not in (0, *LOOKS):
            raise impossible("look", look)
        return cls(
            read_name(row.get("name"), "name"),
            look,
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
    saves, now, looks = all_saves(storage), storage.now(), PEOPLE.get(storage).looks
    evening, learning, stars = EVENING.get(storage), LEARNING.get(storage), STARS.get(storage)
    seats = [(save.id, seat, name) for save in saves for seat, name in enumerate(names_in(save), 1)]
    wins = evening.wins if evening.tally(now) else ()
    return tuple(
        Belongings(
            name,
            looks.get(as_read(name), 0),
            {id: seat for id, seat, sitting in seats if called(name, [sitting])},
            Evening(tuple(win for win in wins if called(name, people_among([win.person])))),
            learning.only(name),
            stars.only(name),
            now,
        )
        for name in names
    )


def removed_people(storage: SafeStorage) -> tuple[Belongings, ...]:
    """Whoever was removed more than a day ago now goes for good."""
    removed = storage.read(_REMOVED_PEOPLE) or ()
    for each in removed:
        if storage.now() - each.at > _A_DAY:
            _let_go(storage, each)
    return storage.read(_REMOVED_PEOPLE) or () if removed else ()


def _let_go(storage: SafeStorage, gone: Belongings, *after: str) -> None:
    storage.change(
        _REMOVED_PEOPLE, lambda all: tuple(p for p in all or () if p != gone), after=after
    )


class BelongingsRead(Message):
    people: People
    here: tuple[Belongings, ...]
    removed: tuple[Belongings, ...]
    met: Met


class ReadBelongings(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        people = PEOPLE.get(storage)
        here = belongings_of(storage, people.everyone)
        return [BelongingsRead(people, here, removed_people(storage), who_has_met(storage))]


class RemovePerson(StorageTask):
    name: str

    def carry_out(self, storage: SafeStorage) -> Outcome:
        (theirs,) = belongings_of(storage, (name := self.name,))
        storage.change(_REMOVED_PEOPLE, lambda removed: (*(removed or ()), theirs))
        forget_moves(storage, theirs.learning.climbs)  # whoever raced them keeps their own stars
        STARS.change(storage, lambda stars: stars.without(name))
        LEARNING.change(storage, lambda learning: learning.removing(name))
        rename_at_tables(storage, name, "")
        return [NamesChanged()]


class RestorePerson(StorageTask):
    theirs: Belongings

    def carry_out(self, storage: SafeStorage) -> Outcome:
        theirs, now = self.theirs, storage.now()
        look = {as_read(theirs.name): theirs.look} if theirs.look else {}
        PEOPLE.change(storage, lambda p: p.knowing(theirs.name).wearing({**look, **p.looks}))
        everyone = set(map(as_read, PEOPLE.get(storage).everyone))
        name = called(theirs.name, PEOPLE.get(storage).everyone)
        stars = theirs.stars.adding(theirs.learning.climbs).only(name)
        # Any other child in a climb has their stars from it, and may have another name by now.
        raced = (c for c in theirs.learning.climbs if {*map(as_read, c.children)} - everyone)
        learning = theirs.learning.without(raced)
        STARS.change(storage, lambda mine: mine.joined(stars))
        LEARNING.change(storage, lambda mine: mine.joined(learning))
        EVENING.change(storage, lambda evening: evening.adding(theirs.evening.wins, now))
        for save in all_saves(storage):
            if seat := theirs.seats.get(save.id):
                names = with_name(("",) * save.players, seat, name)
                amend_save(storage, save, partial(Save.naming, names=names))
        _let_go(storage, theirs, PEOPLE.key, STARS.key, LEARNING.key, EVENING.key)
        return [NamesChanged()]
