"""Typing names in Who's playing, and who each of them turns out to be."""

from collections.abc import Mapping

from app import effects as do
from app.formats.people import People, Person, Persons, Typed, called
from app.model import Model, Next
from app.update.opening import change_table, with_people
from threedice.names import LONGEST_NAME, as_read, clean_name, name_length
from threedice.text import _


def follow(before: Model, after: Model) -> Next:
    """A hidden page may be closed unasked, so what is typed waits in its save meanwhile."""
    noted: list[do.Effect] = []
    if before.stored.id != after.stored.id and after.stored.typed:
        after, noted = after._replace(typed=after.stored.typed), [do.NoteTyped({})]
    elif (at_risk := _at_risk(after)) != _at_risk(before):
        noted = [do.NoteTyped(at_risk)]
    if after.dialog == "players":
        return after, noted
    after, settled = settle(after._replace(focus=0) if after.focus else after)
    return after, noted + settled


def _at_risk(model: Model) -> Mapping[int, Typed]:
    return model.typed if model.hidden and model.dialog == "players" else {}


def open_name(model: Model, seat: int) -> Next:
    return model._replace(dialog="players", focus=seat), []


def rename(model: Model, seat: int, text: str) -> Next:
    """The field is cut here, as `maxlength` would count half an emoji."""
    said: list[do.Effect] = []
    if name_length(text) > LONGEST_NAME:
        text = clean_name(text)
        said.append(do.Say(_("A name can have up to {most} characters.", most=LONGEST_NAME)))
    typed = model.typed.get(seat, Typed(""))._replace(text=text)
    return model._replace(typed={**model.typed, seat: typed}), said


def same_person(model: Model, seat: int) -> Next:
    if not (typed := model.typed.get(seat)):
        return model, []
    answered = typed._replace(same_person=not typed.same_person)
    return model._replace(typed={**model.typed, seat: answered}), []


def names_typed(model: Model) -> list[str]:
    """For each seat, as its field has it."""
    return [
        clean_name(model.typed[seat].text) if seat in model.typed and person.id else person.name
        for seat, person in enumerate(model.persons, 1)
    ]


def is_typed_over(person: Person, name: str) -> bool:
    """A first name, or the same one in another case, raises no question of who it is."""
    return bool(person.name) and not person.is_computer and as_read(name) != as_read(person.name)


def settle(model: Model) -> Next:
    """Once the typing is over, as a half-typed name may be anybody's."""
    if not model.typed:
        return model, []
    before, after, typed = model.persons, _persons_typed(model), model.typed
    model = model._replace(typed={})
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
        return people.replacing(others).led_by(after)

    if model.under_way and any(was.id != now.id for was, now in others.items()):
        # The game keeps the people who began it.
        changed, begun = change_table(model._replace(dialog="players"), {}, change)
        return changed._replace(dialog=model.dialog), begun
    changed, saved = with_people(model, change)
    return changed, [*saved, do.ReadStored()]


def _persons_typed(model: Model) -> Persons:
    seats = list(zip(model.persons, names_typed(model), strict=True))
    leaving = [person for person, name in seats if is_typed_over(person, name)]
    # Whoever was typed in under the name of one of those, and has yet to play, was them.
    twins = [p for p in model.persons if p not in leaving and called(p.name, leaving)]
    played = who_has_played(model)
    twins = [p for p in twins if not (p.is_computer or p.id in played)]
    free = [*leaving, *(p for p in model.stored.people.everyone if p not in model.persons)]
    persons = []
    for seat, (person, name) in enumerate(seats, 1):
        first_name = bool(name) and not (person.name or person.is_computer)
        is_same = seat in model.typed and model.typed[seat].same_person
        if (first_name or person in leaving or person in twins) and (known := called(name, free)):
            person = known
            free.remove(known)
        elif first_name or (person in leaving and not is_same):
            person = Person(f"{model.stored.spare_id}{seat}")
        elif person in free:
            free.remove(person)
        persons.append(person._replace(name=name))
    return tuple(persons)


def _kept_tables(model: Model) -> list[Persons]:
    return [save.people for save in model.stored.saves] + [model.persons] * model.under_way


def who_has_played(model: Model) -> set[str]:
    """The ids of those in a kept game of this kind, and of the evening's winners."""
    winners = (win.person for win in model.stored.evening.wins)
    return {p.id for p in model.stored.people.today({*winners}.union(*_kept_tables(model)))}


def _have_met(model: Model, one: Person, other: Person) -> bool:
    tables = map(model.stored.people.today, {model.persons, *_kept_tables(model)})
    return any({one.id, other.id} <= {person.id for person in table} for table in tables)
