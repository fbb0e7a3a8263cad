"""Who is playing: how many, their names and their order."""

from app import effects as do
from app.formats.people import People, Person, Persons, called
from app.model import Model, Next, Typed
from app.update.opening import change_setting, change_table, with_people
from threedice.names import LONGEST_NAME, as_read, clean_name, name_length
from threedice.text import _


def follow(before: Model, after: Model) -> Next:
    """A page that is hidden may be about to close."""
    if after.dialog != "players" and after.focus:
        after = after._replace(focus=0)
    return settle(after) if after.dialog != "players" or after.hidden else (after, [])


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
    before, after = model.persons, _persons_typed(model)
    model = model._replace(typed={})
    changes = [(was, now) for was, now in zip(before, after, strict=True) if was != now]
    # A seat without a name may turn out to have been someone who is known all along.
    known = [(was, now) for was, now in changes if not was.name and was.id != now.id]
    known = [(was, now) for was, now in known if now.id not in dict(before)]
    others = {was: now for was, now in changes if (was, now) not in known}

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
    seats = list(enumerate(zip(model.persons, names_typed(model), strict=True), 1))
    staying = {
        person.id
        for seat, (person, name) in seats
        if not is_typed_over(person, name) or model.typed[seat].same_person
    }
    free = [p for p in (*model.persons, *model.stored.people.everyone) if p.id not in staying]
    persons = []
    for seat, (person, name) in seats:
        may_be_known = person.id not in staying or not (person.name or person.is_computer)
        if may_be_known and (known := called(name, free)):
            person = known
            free = [each for each in free if each.id != known.id]
        elif person.id not in staying:
            person = Person(f"{model.stored.spare_id}{seat}")
        persons.append(person._replace(name=name))
    return tuple(persons)


def count(model: Model, name: str, by: int) -> Next:
    """One person more than there are seats brings a seat too."""
    match = model.match
    n = by + (match.players if name == "players" else len(match.seating.people))
    if n not in match.game.setting(name).values:
        return model, []
    if name == "people" and n > match.players:
        return change_table(model, {"players": n, "people": n})
    return change_setting(model, name, str(n))


def swap(model: Model, seat: int) -> Next:
    """Whoever was chosen to start still does."""
    if seat + 1 not in model.match.seating.people:  # another tab has changed the table
        return model, []
    first, starter = (
        {seat: seat + 1, seat + 1: seat}.get(each, each) if each > 1 else each
        for each in _starters(model)
    )
    order = (*model.persons[: seat - 1], model.persons[seat], model.persons[seat - 1])
    return change_table(model, {"first": first}, lambda people: people.led_by(order), starter)


def leave(model: Model, seat: int) -> Next:
    """The next seat that is added is somebody else's."""
    match, persons = model.match, model.persons
    staying = len(match.seating.people) - 1
    if not staying or seat not in match.seating.people:
        return model, []
    # The smallest table keeps the seat: for a computer, or with real dice for another person.
    players = max(match.players - 1, 2, int(match.game.setting("players").values[0]))
    people = players if model.own_dice and not match.seating.computers else staying

    def moved(first: int) -> int:
        moves_up = first > seat and (players < match.players or first <= staying + 1)
        return 1 if first == seat else first - moves_up

    first, starter = map(moved, _starters(model))
    leaving, rest = persons[seat - 1], (*persons[: seat - 1], *persons[seat:])
    table = {"players": players, "people": people, "first": first}
    return change_table(model, table, lambda known: known.without(leaving).led_by(rest), starter)


def _starters(model: Model) -> tuple[int, int]:
    """Of this table, and of a new game."""
    return int(model.table_settings["first"]), model.stored.starter


def rejoin(model: Model, name: str) -> Next:
    """In the first person's seat that has no name, or else as one person more."""
    match, persons = model.match, model.persons
    person = called(name, model.stored.people.others(persons))
    if not (person and (seat := seat_for_one_more(model))):
        return model, []
    if seat in match.seating.people:
        return settle(model._replace(typed={seat: Typed(person.name)}))
    table, order = {"players": max(seat, match.players), "people": seat}, (*persons, person)
    return change_table(model, table, lambda people: people.led_by(order))


def seat_for_one_more(model: Model) -> int:
    """0 at a table that is full of named people."""
    seat = [*names_typed(model)[: len(model.match.seating.people)], ""].index("") + 1
    return seat if seat in model.match.game.setting("people").values else 0


def forget(model: Model) -> Next:
    seated = model.persons
    return with_people(model, lambda people: people.only(seated))
