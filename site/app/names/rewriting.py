"""A corrected name is rewritten once, wherever it is stored."""

from collections.abc import Iterable
from functools import partial

from app.core.effects import Outcome, Toast
from app.core.messages import Report
from app.learn.document import LEARNING, STARS
from app.names.words import two_people
from app.players.document import PEOPLE
from app.players.people import respelled, spelling_in
from app.saves.evening import EVENING
from app.saves.save import Save
from app.saves.store import REMOVED, all_saves, amend_save
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.names import as_read
from threedice.text import _

Met = frozenset[frozenset[str]]  # the names, as they are read, of each kept game and climb


class NamesChanged(Report):
    old: str = ""
    new: str = ""


class NameTask(StorageTask):
    """It touches many keys, and half of it would split a person in two."""

    def carry_out(self, storage: SafeStorage) -> Outcome:
        if storage.all_or_nothing(partial(self.change, storage)):
            return [self.done()]
        return [
            Toast(_("This browser’s storage is full, so that name is as it was.")),
            NamesChanged(),
        ]

    def change(self, storage: SafeStorage) -> None:
        raise NotImplementedError

    def done(self) -> NamesChanged:
        return NamesChanged()


class Correct(NameTask):
    """To a name that is known, it joins the two."""

    old: str  # empty for the stars that wait for a name
    new: str

    def carry_out(self, storage: SafeStorage) -> Outcome:
        if have_met(who_has_met(storage), self.old, self.new):  # in another tab, just now
            return [Toast(two_people(self.old, self.new)), NamesChanged()]
        return super().carry_out(storage)

    def change(self, storage: SafeStorage) -> None:
        old, new = self.old, self.new
        if as_read(old) != as_read(new):
            new = spelling_in(new, PEOPLE.get(storage).everyone) or new
        if old:
            rename_at_tables(storage, old, new)
        STARS.change(storage, lambda stars: stars.renamed(old, new))
        LEARNING.change(storage, lambda learning: learning.renamed(old, new))

    def done(self) -> NamesChanged:
        return NamesChanged(self.old, self.new)


def rename_at_tables(storage: SafeStorage, old: str, new: str) -> None:
    """With no new name, their seats are nobody's."""
    now = storage.now()
    for prefix in "", REMOVED:
        for save in all_saves(storage, prefix):
            if spelling_in(old, names_in(save)):
                amend_save(storage, save, partial(_renamed, old, new), prefix)
    EVENING.change(storage, lambda evening: evening.renamed(old, new, now))
    PEOPLE.change(storage, lambda people: people.renamed(old, new))


def _renamed(old: str, new: str, save: Save) -> Save:
    people = respelled(names_in(save), old, new)  # who always sit before the computers
    return save._replace(people=people + save.people[len(people) :])


def names_in(save: Save) -> tuple[str, ...]:
    """A computer's name is no person."""
    return save.people[: save.players - len(save.seating.computers)]


def who_has_met(storage: SafeStorage) -> Met:
    games = (filter(None, names_in(save)) for save in all_saves(storage))
    climbs = (climb.children for climb in LEARNING.get(storage).climbs)
    return met_at((*games, *climbs))


def met_at(tables: Iterable[Iterable[str]]) -> Met:
    return frozenset(frozenset(map(as_read, names)) for names in tables)


def have_met(met: Met, one: str, other: str) -> bool:
    both = {as_read(one), as_read(other)}
    return bool(other) and len(both) == 2 and any(both <= table for table in met)
