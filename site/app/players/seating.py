"""Changes to who is playing: how many, in which order, and with which pawn."""

from collections.abc import Mapping, Sequence

from app.core.messages import Message
from app.core.page import Next
from app.players.naming import seat_for_one_more
from app.players.people import People, Person, called
from app.table.new_game import change_setting, change_table, table_with, with_people
from app.table.page import GamePage
from threedice.settings import UNSAID, Settings


# fmt: off
class SeatChange(Message):
    """It ends the typing of names."""
class SetSeats(SeatChange):
    name: str
    text: str = ""
class CountSeats(SeatChange):
    by: int
class AddPerson(SeatChange): ...
class Leave(SeatChange):
    seat: int
class SwitchSeat(SeatChange):
    """From a person to a computer, or back."""
    seat: int
class MoveSeat(SeatChange):
    seat: int
    to: int
class PickLook(SeatChange):
    seat: int
    look: int
class Rejoin(SeatChange):
    name: str
class ForgetNames(SeatChange): ...
# fmt: on


def change_seats(model: GamePage, message: SeatChange) -> Next[GamePage]:
    persons, seats = model.persons, model.match.players
    match message:
        case SetSeats("mode", text):
            return _quick_choice(model, everyone=text == "device")
        case SetSeats(name, text):
            return change_setting(model, name, text)
        case CountSeats(by) if has_room_for(model, by):
            return change_setting(model, "players", str(seats + by))
        case AddPerson() if has_room_for(model, 1):
            return _seated(model, [*persons, _next_person(model)])
        case Leave(seat) if can_leave(model, seat):
            return _leave(model, seat)
        case SwitchSeat(seat) if can_switch(model, seat):
            return _switch(model, persons[seat - 1])
        case MoveSeat(seat, to) if can_move(model, seat, to):
            order = [*persons[: seat - 1], *persons[seat:]]
            order.insert(to - 1, persons[seat - 1])
            return _seated(model, order)
        case PickLook(seat, look) if seat <= seats:
            swap = {look: model.looks[seat], model.looks[seat]: look}
            looks = {id: swap.get(worn, worn) for id, worn in _worn(model).items()}
            return with_people(model, lambda people: people.wearing(looks))
        case Rejoin(name):
            return _rejoin(model, name)
        case ForgetNames():
            return with_people(model, lambda people: people.only(persons))
    return model, []


def has_room_for(model: GamePage, more: int) -> bool:
    return model.match.players + more in model.match.game.setting("players").values


def can_switch(model: GamePage, seat: int) -> bool:
    """A table needs one person."""
    seating = model.match.seating
    return seat in seating.computers or (seating.shared and seat in seating.people)


def can_leave(model: GamePage, seat: int) -> bool:
    """At the smallest table a person can still go, as someone takes their chair."""
    return can_switch(model, seat) and (_can_shrink(model) or seat in model.match.seating.people)


def can_move(model: GamePage, seat: int, to: int) -> bool:
    """A link can only say that the people come first, and then the computers."""
    seating = model.match.seating
    return seat != to and any({seat, to} <= {*each} for each in (seating.people, seating.computers))


def _can_shrink(model: GamePage) -> bool:
    return model.match.players > 2 and has_room_for(model, -1)


def _quick_choice(model: GamePage, everyone: bool) -> Next[GamePage]:
    seats = max(model.match.players, 2)
    changes: Settings = {"players": seats, "people": seats if everyone else 1}
    changes = {**changes, "me": UNSAID} if model.match.seating.friends else changes
    same = table_with(model, changes) == model.table_settings
    return (model, []) if same else change_table(model, changes)


def _next_person(model: GamePage) -> Person:
    return next(each for each in model.stored.people.line if each not in model.persons)


def _next_computer(model: GamePage) -> Person:
    return next(each for each in model.stored.people.computers if each not in model.persons)


def _leave(model: GamePage, seat: int) -> Next[GamePage]:
    leaving = model.persons[seat - 1]
    rest = [person for person in model.persons if person != leaving]
    if not _can_shrink(model):
        by_hand = model.own_dice and not model.match.seating.computers
        rest.append(_next_person(model) if by_hand else _next_computer(model))
    return _seated(model, rest, leaving=leaving)


def _switch(model: GamePage, was: Person) -> Next[GamePage]:
    """A name that was typed for a computer was meant for the person who now takes its place."""
    now = _next_person(model) if was.is_computer else _next_computer(model)
    if was.is_computer and was.name:
        seated = tuple(each for each in model.persons if not each.is_computer)
        known = called(was.name, model.stored.people.others(seated))
        now = known or Person(f"{model.stored.spare_id}c", was.name)
    return _seated(model, [*(each for each in model.persons if each != was), now], {now: was})


def _rejoin(model: GamePage, name: str) -> Next[GamePage]:
    """In the first person's seat that nobody has made their own, or else as one person more."""
    persons = list(model.persons)
    person = called(name, model.stored.people.others(model.persons))
    if not (person and (seat := seat_for_one_more(model, {}))):
        return model, []
    chair = persons[seat - 1] if seat <= len(persons) else None
    persons[seat - 1 : seat] = [person]
    return _seated(model, persons, {person: chair} if chair else {}, leaving=chair)


def _worn(model: GamePage) -> dict[str, int]:
    return {person.id: model.looks[seat] for seat, person in enumerate(model.persons, 1)}


def _seated(
    model: GamePage,
    order: Sequence[Person],
    instead_of: Mapping[Person, Person] = {},
    leaving: Person | None = None,
) -> Next[GamePage]:
    """A table for these. Each keeps their pawn, and whoever was chosen to start still does."""
    order, worn = sorted(order, key=lambda each: each.is_computer), _worn(model)
    computers = [each for each in order if each.is_computer]
    inherited = {now.id: worn[was.id] for now, was in instead_of.items()}

    def reseat(people: People) -> People:
        people = people.without(leaving) if leaving and not leaving.is_computer else people
        queue = dict.fromkeys((*people.today(computers), *people.computers))
        people = people.seating_first(order)._replace(computers=tuple(queue))
        return people.wearing({**inherited, **people.looks, **worn})

    were = [instead_of.get(each, each) for each in order]

    def moved(first: int) -> int:
        person = model.persons[first - 1]
        return were.index(person) + 1 if first > 1 and person in were else 1

    first, starter = moved(int(model.table_settings["first"])), moved(model.stored.starter)
    table = {"players": len(order), "people": len(order) - len(computers), "first": first}
    return change_table(model, table, reseat, starter)
