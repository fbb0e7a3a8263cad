"""Who each typed name turns out to be.

A name takes effect only when the typing is over: “Ann”, on the way to “Anna”, may be another Ann.
"""

from collections.abc import Mapping
from functools import partial

from app.core.effects import Effect, Toast
from app.core.page import Next
from app.names.rewriting import Correct
from app.players.people import People, Person, Typed, people_among, spelling_in, with_name
from app.saves.evening import EVENING, Evening
from app.saves.save import Save
from app.saves.tasks import AmendSave, BeginGame, ReadStored
from app.storage.document import Change
from app.table.game_table import GameTable
from app.table.new_game import change_table, with_people
from threedice.names import as_read, clean_name, isolated
from threedice.text import _

Fields = Mapping[int, Typed]  # by seat


def keep_typed(typed: Fields) -> Effect:
    """A hidden page may be closed unasked, so what is typed waits in its save meanwhile."""
    return AmendSave(lambda save: save._replace(typed=typed))


def names_typed(model: GameTable, typed: Fields) -> list[str]:
    """For each seat, as its field has it."""
    return [
        clean_name(typed[seat].text) if seat in typed and person.number else person.name
        for seat, person in enumerate(model.persons, 1)
    ]


def is_typed_over(person: Person, name: str) -> bool:
    """A first name, or the same one in another case, raises no question of who it is."""
    return bool(person.name) and not person.is_computer and as_read(name) != as_read(person.name)


def is_same_person(model: GameTable, field: Typed) -> bool:
    """To join a known name takes a yes that was given to that name."""
    name = clean_name(field.text)
    known = spelling_in(name, model.people.everyone)
    return bool(name) and field.same_person and known in ("", field.joins)


def doubled_seat(model: GameTable, typed: Fields) -> int:
    """One for which another seat's name has been typed, or 0."""
    names = names_typed(model, typed)
    seats = (seat for seat in reversed([*typed]) if seat <= len(names))
    for seat in (seat for seat in seats if names[seat - 1] != model.persons[seat - 1].name):
        staying = (
            old for other, (old, _new) in _corrections(model, typed).items() if other != seat
        )
        if spelling_in(names[seat - 1], (*names[: seat - 1], *names[seat:], *staying)):
            return seat
    return 0


def _corrections(model: GameTable, typed: Fields) -> dict[int, tuple[str, str]]:
    """By seat, the old spelling and the new."""
    seats = enumerate(zip(model.persons, names_typed(model, typed), strict=True), 1)
    return {
        seat: (was.name, name)
        for seat, (was, name) in seats
        if was.name not in ("", name) and not was.is_computer
        if not is_typed_over(was, name) or is_same_person(model, typed[seat])
    }


def say_if_game_is_left(
    before: GameTable, after: GameTable, effects: list[Effect]
) -> Next[GameTable]:
    """If a change of people or seats has ended a game, and there is nothing else to say."""
    kinds = set(map(type, effects))
    if BeginGame in kinds and Toast not in kinds and before.under_way and not before.match.winner:
        return after, [*effects, Toast(_("That starts a new game. The unfinished one is kept."))]
    return after, effects


def settle(model: GameTable, typed: Fields) -> Next[GameTable]:
    effects: list[Effect] = []
    while seat := doubled_seat(model, typed):
        name = isolated(names_typed(model, typed)[seat - 1])
        effects = [
            Toast(
                _("Two players cannot both be called {name}, so that seat is as it was.", name=name)
            )
        ]
        typed = {other: field for other, field in typed.items() if other != seat}
    if not typed:
        return model, effects
    corrections = _corrections(model, typed)
    others = {seat: field for seat, field in typed.items() if seat not in corrections}
    after, seated = _seat(model, names_typed(model, others))
    return after, [*effects, *seated, *(Correct(*each) for each in corrections.values())]


def _seat(model: GameTable, names: list[str]) -> Next[GameTable]:
    """A first name takes on its seat's game and wins. Any other seats someone else."""
    before = model.persons
    after = [
        was._replace(
            name=(not was.is_computer and spelling_in(name, model.people.everyone)) or name
        )
        for was, name in zip(before, names, strict=True)
    ]
    changed = [(was, now) for was, now in zip(before, after, strict=True) if was != now]
    effects: list[Effect] = []
    named_here = partial(Evening.with_named, table=model.match.game.name, save=model.save)
    in_the_save, others = model.save.people, False
    for was, now in changed:
        if not was.is_computer and (was.name or spelling_in(now.name, in_the_save)):
            others = True
            continue
        if model.match.seating.shared:
            effects.append(Change(EVENING, partial(named_here, seat=was, name=now.name)))
        if in_the_save:
            in_the_save = with_name(in_the_save, seat := before.index(was) + 1, now.name)
            effects.append(AmendSave(partial(_named, seat, was.name, now.name)))

    def change(people: People) -> People:
        for was, now in changed:
            if look := people.looks.get(was.key):
                people = people._replace(looks={now.key: look, **people.looks})
            if now.is_computer:
                people = people._replace(
                    computers=with_name(people.computers, now.number, now.name)
                )
        names = people_among(before), people_among(after)
        return people if names[0] == names[1] else people.with_seats_changed(*names)

    if others and model.under_way:  # the game keeps the people who began it
        model, more = say_if_game_is_left(model, *change_table(model, {}, change))
        return model, effects + more
    model, more = with_people(model, change)
    named = model.with_save(model.save._replace(people=in_the_save)).with_current_names()
    return named, [*effects, *more, ReadStored()]


def _named(seat: int, was: str, name: str, save: Save) -> Save:
    """Unless another tab was first."""
    is_due = save.people[seat - 1 : seat] == (was,)
    return save._replace(people=with_name(save.people, seat, name)) if is_due else save


def seat_for_one_more(model: GameTable, typed: Fields) -> int:
    """The first that has no name, no game and no win, or else a new one. 0 at a full table."""
    winners = {win.key for win, _n in model.evening.tally()}
    people = model.match.seating.people
    rows = zip(people, model.persons, names_typed(model, typed), strict=False)
    free = (
        seat
        for seat, person, name in rows
        if not name and (person.name or not (model.under_way or person.key in winners))
    )
    seat = next(free, len(people) + 1)
    return seat if seat in model.match.game.setting("people").values else 0
