"""Who each typed name turns out to be.

A name takes effect only when the typing is over: “Ann”, on the way to “Anna”, may be another Ann.
A seat's first name makes a new id, as two devices may name one unnamed seat differently.
"""

from collections.abc import Mapping

from app.core.effects import Effect, Toast
from app.core.page import Next
from app.players.people import People, Person, Persons, Typed, called
from app.saves.tasks import AmendSave, BeginGame, ReadStored
from app.table.new_game import change_table, with_people
from app.table.page import GamePage
from threedice.names import as_read, clean_name
from threedice.text import _

Fields = Mapping[int, Typed]  # by seat


def keep_typed(typed: Fields) -> Effect:
    """A hidden page may be closed unasked, so what is typed waits in its save meanwhile."""
    return AmendSave(lambda save: save._replace(typed=typed))


def names_typed(model: GamePage, typed: Fields) -> list[str]:
    """For each seat, as its field has it."""
    return [
        clean_name(typed[seat].text) if seat in typed and person.id else person.name
        for seat, person in enumerate(model.persons, 1)
    ]


def is_typed_over(person: Person, name: str) -> bool:
    """A first name, or the same one in another case, raises no question of who it is."""
    return bool(person.name) and not person.is_computer and as_read(name) != as_read(person.name)


def saying_it_is_kept(before: GamePage, after: GamePage, effects: list[Effect]) -> Next[GamePage]:
    """If a change of people or seats has ended a game, and there is nothing else to say."""
    kinds = set(map(type, effects))
    if BeginGame in kinds and Toast not in kinds and before.under_way and not before.match.winner:
        return after, [*effects, Toast(_("That starts a new game. The unfinished one is kept."))]
    return after, effects


def settle(model: GamePage, typed: Fields) -> Next[GamePage]:
    if not typed:
        return model, []
    before, after = model.persons, _persons_typed(model, typed)
    known, others = [], {}
    for seat, (was, now) in enumerate(zip(before, after, strict=True), 1):
        # A first name says who that has been all along, unless the two have played each other.
        all_along = not was.name or (seat in typed and typed[seat].same_person)
        if all_along and was.id != now.id and not _have_met(model, was, now):
            known.append((was, now))
        elif was != now:
            others[was] = now

    def change(people: People) -> People:
        for was, now in known:
            people = people.recognising(was, now)
        return people.replacing(others).seating_first(after)

    if model.under_way and any(was.id != now.id for was, now in others.items()):
        # The game keeps the people who began it.
        return saying_it_is_kept(model, *change_table(model, {}, change))
    changed, saved = with_people(model, change)
    return changed, [*saved, ReadStored()]


def _persons_typed(model: GamePage, typed: Fields) -> Persons:
    seats = list(zip(model.persons, names_typed(model, typed), strict=True))
    leaving = [person for person, name in seats if is_typed_over(person, name)]
    # Whoever was typed in under the name of one of those, and has yet to play, was them.
    twins = [p for p in model.persons if p not in leaving and called(p.name, leaving)]
    played = who_has_played(model)
    twins = [p for p in twins if not (p.is_computer or p.id in played)]
    free = [*leaving, *(p for p in model.stored.people.everyone if p not in model.persons)]
    persons = []
    for seat, (person, name) in enumerate(seats, 1):
        first_name = bool(name) and not (person.name or person.is_computer)
        is_same = seat in typed and typed[seat].same_person
        if (first_name or person in leaving or person in twins) and (known := called(name, free)):
            person = known
            free.remove(known)
        elif first_name or (person in leaving and not is_same):
            person = Person(f"{model.stored.spare_id}{seat}")
        elif person in free:
            free.remove(person)
        persons.append(person._replace(name=name))
    return tuple(persons)


def _kept_tables(model: GamePage) -> list[Persons]:
    return [save.people for save in model.stored.saves] + [model.persons] * model.under_way


def who_has_played(model: GamePage) -> set[str]:
    """The ids of those in a kept game of this kind, and of the evening's winners."""
    winners = (win.person for win in model.stored.evening.wins)
    return {p.id for p in model.stored.people.today({*winners}.union(*_kept_tables(model)))}


def _have_met(model: GamePage, one: Person, other: Person) -> bool:
    tables = map(model.stored.people.today, {model.persons, *_kept_tables(model)})
    return any({one.id, other.id} <= {person.id for person in table} for table in tables)


def seat_for_one_more(model: GamePage, typed: Fields) -> int:
    """0 at a full table."""
    played, people = who_has_played(model), model.match.seating.people
    rows = zip(people, model.persons, names_typed(model, typed), strict=False)
    free = (seat for seat, p, name in rows if not name and (p.name or p.id not in played))
    seat = next(free, len(people) + 1)
    return seat if seat in model.match.game.setting("people").values else 0
