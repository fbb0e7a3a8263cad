"""Who is playing: how many, their names and their order."""

from app import effects as do
from app.formats.names import ChosenNames
from app.model import Model, Next, Typing
from app.update.opening import change_setting, change_table
from threedice.names import LONGEST_NAME, clean_name, name_length
from threedice.text import _


def follow(before: Model, after: Model) -> Next:
    if after.dialog != "players":
        if after.typing.seat or after.just_named:
            after = after._replace(typing=Typing(), just_named=frozenset())
        return settle(after)
    was, now, names = before.match.seating, after.match.seating, after.stored.names
    if after.just_named and was != now:
        return _named(
            after._replace(unsettled=names), names.taking_over(was, now, after.just_named)
        )
    return settle(after) if after.hidden else (after, [])


def open_name(model: Model, seat: int) -> Next:
    name = model.stored.names.chosen(model.match.seating)[seat - 1]
    return model._replace(dialog="players", typing=Typing(seat, name)), []


def rename(model: Model, seat: int, text: str) -> Next:
    """Every keystroke is kept. The field is cut here, as `maxlength` would count half an emoji."""
    match = model.match
    if seat > match.players or seat in match.seating.friends:  # another tab has changed the table
        return model, []
    name = clean_name(text)
    after, saved = _typed(model, seat, name)
    if name and match.seating.is_computer(seat):
        after = after._replace(just_named=model.just_named | {name})
    too_long = name_length(text) > LONGEST_NAME
    if too_long:
        saved.append(do.Say(_("A name can have up to {most} characters.", most=LONGEST_NAME)))
    return after._replace(typing=Typing(seat, name if too_long else text)), saved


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
    first, names = model.stored.starter, model.stored.names
    if first > 1:
        first = {seat: seat + 1, seat + 1: seat}.get(first, first)
    order = (*names.order[: seat - 1], names.order[seat])
    return _reseated(model, names.reordered(order), first=first)


def leave(model: Model, seat: int) -> Next:
    """They go to the end of the line, so that the next seat added is somebody else's."""
    match, first, names = model.match, model.stored.starter, model.stored.names
    staying = len(match.seating.people) - 1
    if not staying:
        return model, []
    # The smallest table keeps the seat: for a computer, or with real dice for another person.
    players = max(match.players - 1, 2, int(match.game.setting("players").values[0]))
    people = players if model.own_dice and not match.seating.computers else staying
    moves_up = first > seat and (players < match.players or first <= staying + 1)
    first = 1 if first == seat else first - moves_up
    order = (*names.order[: seat - 1], *names.order[seat:])
    return _reseated(model, names.reordered(order), players=players, people=people, first=first)


def rejoin(model: Model, name: str) -> Next:
    """In the first person's seat that has no name, or else as one person more."""
    match, names = model.match, model.stored.names
    if not (seat := seat_for_one_more(model)) or name not in names.away(match.seating):
        return model, []
    if seat in match.seating.people:
        model, saved = _typed(model, seat, name)
        model, settled = settle(model)
        return model, saved + settled
    place = (
        names.waiting(match.seating, name) or names.waiting(match.seating, "") or names.order[-1]
    )
    names = names.with_person(place, name).led_by((*names.order[: seat - 1], place))
    return _reseated(model, names, players=max(seat, match.players), people=seat)


def seat_for_one_more(model: Model) -> int:
    """0 at a table that is full of named people."""
    seating = model.match.seating
    seat = (*model.stored.names.chosen(seating)[: len(seating.people)], "").index("") + 1
    return seat if seat in model.match.game.setting("people").values else 0


def forget(model: Model) -> Next:
    earlier = model.stored.names
    after, saved = _named(model, earlier.only(model.match.seating))
    return after, [*saved, do.MoveWins(earlier)]


def settle(model: Model) -> Next:
    """Once the typing is over, a name is remembered and the evening's wins follow it."""
    earlier, typed = model.unsettled, model.stored.names
    if earlier is None:
        return model, []
    names = typed.recognising(model.match.seating.without_friends, earlier).remembering(earlier)
    after, effects = _named(model._replace(unsettled=None, typing=Typing()), names)
    if names.order != typed.order:
        effects.append(do.Reseat(names.order))
    return after, [*effects, do.MoveWins(earlier)]


def _typed(model: Model, seat: int, name: str) -> Next:
    names = model.stored.names
    earlier = model.unsettled or names
    seating = model.match.seating
    here = seat - sum(friend < seat for friend in seating.friends)
    renamed = names.renamed(seating.without_friends, here, name, earlier)
    return _named(model._replace(unsettled=earlier), renamed)


def _reseated(model: Model, names: ChosenNames, **table: int) -> Next:
    """A new game, or people would take over each other's chips."""
    after, saved = _named(model._replace(typing=Typing()), names)
    after, begun = change_table(after, table)
    return after, saved + begun


def _named(model: Model, names: ChosenNames) -> Next:
    after = model._replace(stored=model.stored._replace(names=names)).named()
    return after, [do.SaveNames(model.stored.names, names)]
