"""Who is playing: how many, and in which order."""

from app.formats.people import called
from app.model import Model, Next
from app.update.naming import names_typed, who_has_played
from app.update.opening import change_setting, change_table, with_people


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
    """In the first person's seat that nobody has made their own, or else as one person more."""
    match, persons = model.match, model.persons
    person = called(name, model.stored.people.others(persons))
    if not (person and (seat := seat_for_one_more(model))):
        return model, []
    if seat in match.seating.people:
        chair, order = persons[seat - 1], (*persons[: seat - 1], person, *persons[seat:])
        return change_table(
            model, {}, lambda people: people.replacing({chair: person}).led_by(order)
        )
    table, order = {"players": max(seat, match.players), "people": seat}, (*persons, person)
    return change_table(model, table, lambda people: people.led_by(order))


def seat_for_one_more(model: Model) -> int:
    """0 at a full table."""
    played, people = who_has_played(model), model.match.seating.people
    free = (
        seat
        for seat, person, name in zip(people, model.persons, names_typed(model), strict=False)
        if not name and (person.name or person.id not in played)
    )
    seat = next(free, len(people) + 1)
    return seat if seat in model.match.game.setting("people").values else 0


def forget(model: Model) -> Next:
    seated = model.persons
    return with_people(model, lambda people: people.only(seated))
