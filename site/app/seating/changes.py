"""Changes to who is playing: how many, in which order, and with which pawn."""

from collections.abc import Mapping, Sequence

from app.core.page import Next
from app.players.looks import looks_at
from app.players.people import Names, People, Person, in_front, people_among, spelling_in
from app.saves.evening import ChangeChairs
from app.seating import messages
from app.seating.naming import seat_for_one_more
from app.table.game_table import GameTable
from app.table.new_game import change_setting, change_table, table_with, with_people
from threedice.settings import UNSAID, Settings


def change_seats(model: GameTable, message: messages.SeatChange) -> Next[GameTable]:
    persons, seats = model.persons, model.match.players
    match message:
        case messages.SetSeats("mode", text):
            return _quick_choice(model, everyone=text == "device")
        case messages.SetSeats(name, text):
            return change_setting(model, name, text)
        case messages.CountSeats(by) if has_room_for(model, by):
            return change_setting(model, "players", str(seats + by))
        case messages.AddPerson() if has_room_for(model, 1):
            return _seated(model, [*persons, _next(model, computer=False)])
        case messages.Leave(seat) if can_leave(model, seat):
            return _leave(model, seat)
        case messages.SwitchSeat(seat) if can_switch(model, seat):
            return _switch(model, persons[seat - 1])
        case messages.MoveSeat(seat, to) if can_move(model, seat, to):
            order = [*persons[: seat - 1], *persons[seat:]]
            order.insert(to - 1, persons[seat - 1])
            return _seated(model, order)
        case messages.PickLook(seat, look) if seat <= seats:
            had = _worn(model)[persons[seat - 1]]
            swap = {look: had, had: look}
            looks = {p.key: swap.get(worn, worn) for p, worn in _worn(model).items()}
            return with_people(model, lambda people: people.with_looks(looks))
        case messages.Rejoin(name):
            return _rejoin(model, name)
    return model, []


def has_room_for(model: GameTable, more: int) -> bool:
    return model.match.players + more in model.match.game.setting("players").values


def can_switch(model: GameTable, seat: int) -> bool:
    """A table needs one person."""
    seating = model.match.seating
    return seat in seating.computers or (seating.shared and seat in seating.people)


def can_leave(model: GameTable, seat: int) -> bool:
    """At the smallest table a person can still go, as someone takes their chair."""
    return can_switch(model, seat) and (_can_shrink(model) or seat in model.match.seating.people)


def can_move(model: GameTable, seat: int, to: int) -> bool:
    """A link can only say that the people come first, and then the computers."""
    seating = model.match.seating
    return seat != to and any({seat, to} <= {*each} for each in (seating.people, seating.computers))


def _can_shrink(model: GameTable) -> bool:
    return model.match.players > 2 and has_room_for(model, -1)


def _quick_choice(model: GameTable, everyone: bool) -> Next[GameTable]:
    seats = max(model.match.players, 2)
    changes: Settings = {"players": seats, "people": seats if everyone else 1}
    changes = {**changes, "me": UNSAID} if model.match.seating.friends else changes
    same = table_with(model, changes) == model.table_settings
    return (model, []) if same else change_table(model, changes)


def _next(model: GameTable, computer: bool) -> Person:
    """In line for a seat."""
    people, seated = model.people.with_first_in_line(model.persons), model.persons
    line = (*(people.computers if computer else people.line), *[""] * (len(seated) + 1))
    keys, names = {person.key for person in seated}, [person.name for person in seated]
    waiting = (Person(name, number, computer) for number, name in enumerate(line, 1))
    return next(
        each for each in waiting if each.key not in keys and not spelling_in(each.name, names)
    )


def _leave(model: GameTable, seat: int) -> Next[GameTable]:
    leaving = model.persons[seat - 1]
    rest = [person for person in model.persons if person != leaving]
    if not _can_shrink(model):
        by_hand = model.own_dice and not model.match.seating.computers
        rest.append(_next(model, computer=not by_hand))
    return _seated(model, rest, leaving=None if leaving.is_computer else leaving)


def _switch(model: GameTable, was: Person) -> Next[GameTable]:
    """A name that was typed for a computer was meant for the person who now takes its place."""
    now, rest = _next(model, not was.is_computer), [p for p in model.persons if p != was]
    if not (was.is_computer and was.name) or spelling_in(was.name, people_among(rest)):
        return _seated(model, [*rest, now], {now: was})
    now = Person(spelling_in(was.name, model.people.everyone) or was.name, now.number)
    return _seated(model, [*rest, now], {now: was}, leaving=was)


def _rejoin(model: GameTable, name: str) -> Next[GameTable]:
    persons = list(model.persons)
    name = spelling_in(name, model.people.others(model.persons))
    if not (name and (seat := seat_for_one_more(model, {}))):
        return model, []
    person = Person(name, seat)
    instead_of = {person: persons[seat - 1]} if seat <= len(persons) else {}
    persons[seat - 1 : seat] = [person]
    return _seated(model, persons, instead_of)


def seated_as_before(model: GameTable, names: Names) -> Next[GameTable]:
    """Those without a name go by their pawns, which began in the order of the chairs."""
    persons, worn = model.persons, _worn(model)
    if model.under_way or sorted(names) != sorted(people_among(persons)):
        return model, []
    by_name = {person.name: person for person in persons}
    unnamed = iter(sorted((p for p in persons if not p.name), key=worn.__getitem__))
    return _seated(model, [by_name[name] if name else next(unnamed) for name in names])


def _worn(model: GameTable) -> dict[Person, int]:
    """Under a rival's own pawn there is still its seat's."""
    return dict(zip(model.persons, looks_at(model.persons, model.people.looks)[1:], strict=False))


def _seated(
    model: GameTable,
    order: Sequence[Person],
    instead_of: Mapping[Person, Person] = {},
    leaving: Person | None = None,
) -> Next[GameTable]:
    """A table for these. Each keeps their pawn and wins, and the chosen starter still starts."""
    humans, computers = ([p for p in order if p.is_computer == kind] for kind in (False, True))
    moves = {p: p._replace(number=n) for ps in (humans, computers) for n, p in enumerate(ps, 1)}
    worn = _worn(model)
    kept = {now.key: worn[was] for was, now in moves.items() if was in worn}
    inherited = {moves[now].key: worn[was] for now, was in instead_of.items()}
    kept |= {moves[now].key: worn[was] for now, was in instead_of.items() if not now.name}

    def lined_up(seated: list[Person], line: Names) -> Names:
        if leaving and leaving.is_computer == (seated is computers):
            line = tuple(name for name in line if not spelling_in(name, [leaving.name]))
        return in_front(tuple(person.name for person in seated), line)

    def reseat(people: People) -> People:
        if len(humans) > 1 or people_among(humans) != people_among(model.persons):
            alone = people.alone if len(humans) > 1 else None
            people = people._replace(line=lined_up(humans, people.line), alone=alone)
        people = people._replace(computers=lined_up(computers, people.computers))
        return people.with_looks({**inherited, **people.looks, **kept}).with_known()

    were = [instead_of.get(each, each) for each in moves]

    def moved(first: int) -> int:
        person = model.persons[first - 1]
        return were.index(person) + 1 if first > 1 and person in were else 1

    first, starter = moved(int(model.table_settings["first"])), moved(model.starter)
    table = {"players": len(order), "people": len(humans), "first": first}
    after, begun = change_table(model, table, reseat, starter)
    return after, [ChangeChairs({person: moves.get(person) for person in model.persons}), *begun]
