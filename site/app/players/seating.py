"""Changes to who is playing: how many, and in which order."""

from app.core.messages import Message
from app.core.page import Next
from app.players.naming import seat_for_one_more
from app.players.people import called
from app.table.new_game import change_setting, change_table, table_with, with_people
from app.table.page import GamePage
from threedice.settings import UNSAID, Settings


# fmt: off
class SeatChange(Message):
    """It ends the typing of names."""
class SetSeats(SeatChange):
    name: str
    text: str = ""
class Count(SeatChange):
    name: str  # "players" or "people"
    by: int
class SwapSeats(SeatChange):
    """With the seat after it."""
    seat: int
class Leave(SeatChange):
    seat: int
class Rejoin(SeatChange):
    name: str
class ForgetNames(SeatChange): ...
# fmt: on


def change_seats(model: GamePage, message: SeatChange) -> Next[GamePage]:
    match message:
        case SetSeats("mode", text):
            return _quick_choice(model, everyone=text == "device")
        case SetSeats(name, text):
            return change_setting(model, name, text)
        case Count(name, by):
            return _count(model, name, by)
        case SwapSeats(seat):
            return _swap(model, seat)
        case Leave(seat):
            return _leave(model, seat)
        case Rejoin(name):
            return _rejoin(model, name)
        case ForgetNames():
            return with_people(model, lambda people: people.only(model.persons))
    return model, []


def _quick_choice(model: GamePage, everyone: bool) -> Next[GamePage]:
    seats = max(model.match.players, 2)
    changes: Settings = {"players": seats, "people": seats if everyone else 1}
    changes = {**changes, "me": UNSAID} if model.match.seating.friends else changes
    same = table_with(model, changes) == model.table_settings
    return (model, []) if same else change_table(model, changes)


def _count(model: GamePage, name: str, by: int) -> Next[GamePage]:
    """One person more than there are seats brings a seat too."""
    match = model.match
    n = by + (match.players if name == "players" else len(match.seating.people))
    if n not in match.game.setting(name).values:
        return model, []
    if name == "people" and n > match.players:
        return change_table(model, {"players": n, "people": n})
    return change_setting(model, name, str(n))


def _swap(model: GamePage, seat: int) -> Next[GamePage]:
    """Whoever was chosen to start still does."""
    if seat + 1 not in model.match.seating.people:  # another tab has changed the table
        return model, []
    first, starter = (
        {seat: seat + 1, seat + 1: seat}.get(each, each) if each > 1 else each
        for each in _starters(model)
    )
    order = (*model.persons[: seat - 1], model.persons[seat], model.persons[seat - 1])
    return change_table(
        model, {"first": first}, lambda people: people.seating_first(order), starter
    )


def _leave(model: GamePage, seat: int) -> Next[GamePage]:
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
    return change_table(
        model, table, lambda known: known.without(leaving).seating_first(rest), starter
    )


def _starters(model: GamePage) -> tuple[int, int]:
    """Of this table, and of a new game."""
    return int(model.table_settings["first"]), model.stored.starter


def _rejoin(model: GamePage, name: str) -> Next[GamePage]:
    """In the first person's seat that nobody has made their own, or else as one person more."""
    match, persons = model.match, model.persons
    person = called(name, model.stored.people.others(persons))
    if not (person and (seat := seat_for_one_more(model, {}))):
        return model, []
    if seat in match.seating.people:
        chair, order = persons[seat - 1], (*persons[: seat - 1], person, *persons[seat:])
        return change_table(
            model, {}, lambda people: people.replacing({chair: person}).seating_first(order)
        )
    table, order = {"players": max(seat, match.players), "people": seat}, (*persons, person)
    return change_table(model, table, lambda people: people.seating_first(order))
