"""Who is playing: how many, their names and their order."""

from app import effects as do
from app.formats.names import ChosenNames
from app.model import Model, Next, Typing
from app.update.opening import change_setting, change_table
from threedice.names import LONGEST_NAME, clean_name, name_length
from threedice.text import _


def follow(before: Model, after: Model) -> Next:
    if after.dialog != "players" and after.typing.seat:
        after = after._replace(typing=Typing())
    return _settle(after) if after.dialog != "players" or after.hidden else (after, [])


def open_name(model: Model, seat: int) -> Next:
    name = model.stored.names.chosen(model.match.seating)[seat - 1]
    return model._replace(dialog="players", typing=Typing(seat, name)), []


def rename(model: Model, seat: int, text: str) -> Next:
    """Every keystroke is kept. The field is cut here, as `maxlength` would count half an emoji."""
    if seat > model.match.players:  # another tab has taken the seat away
        return model, []
    name = clean_name(text)
    after, saved = _named(model, model.stored.names.renamed(model.match.seating, seat, name))
    too_long = name_length(text) > LONGEST_NAME
    if too_long:
        saved.append(do.Say(_("A name can have up to {most} characters.", most=LONGEST_NAME)))
    return after._replace(typing=Typing(seat, name if too_long else text)), saved


def count(model: Model, name: str, by: int) -> Next:
    """One person more than there are seats brings a seat too."""
    match = model.match
    n = by + (match.players if name == "players" else len(match.seating.people))
    if name == "people" and n > match.players:
        name = "players"
    allowed = n in match.game.setting(name).values
    return change_setting(model, name, str(n)) if allowed else (model, [])


def swap(model: Model, seat: int) -> Next:
    """Whoever was chosen to start still does."""
    first, people = model.stored.starter, model.stored.names.in_order(seat + 1)
    people[seat - 1], people[seat] = people[seat], people[seat - 1]
    if first > 1:
        first = {seat: seat + 1, seat + 1: seat}.get(first, first)
    return _reseated(model, people, first=first)


def leave(model: Model, seat: int) -> Next:
    """They wait just past the table, so that a seat added later is theirs again."""
    match, first = model.match, model.stored.starter
    staying = len(match.seating.people) - 1
    if not staying:
        return model, []
    people = model.stored.names.in_order(staying + 1)
    people.insert(staying, people.pop(seat - 1))
    players = max(match.players - 1, int(match.game.setting("players").values[0]))
    first = 1 if first == seat else first - (first > seat and players < match.players)
    return _reseated(model, people, players=players, people=staying, first=first)


def rejoin(model: Model, name: str) -> Next:
    """In the first person's seat that has no name, or else as one person more."""
    match, names = model.match, model.stored.names
    if not (seat := seat_for_one_more(model)) or name not in names.away(match.seating):
        return model, []
    here = len(match.seating.people)
    waiting = [each for each in names.people[here:] if each != name]
    people = [*names.chosen(match.seating)[:here], *waiting]
    people[seat - 1 : min(seat, here)] = [name]
    if seat > here:
        return _reseated(model, people, players=max(seat, match.players), people=seat)
    return _all_at_once(model, names.with_people(people))


def seat_for_one_more(model: Model) -> int:
    """0 at a table that is full of named people."""
    seating = model.match.seating
    seat = (*model.stored.names.chosen(seating)[: len(seating.people)], "").index("") + 1
    return seat if seat in model.match.game.setting("people").values else 0


def forget(model: Model) -> Next:
    model, settled = _settle(model)
    before = model.stored.names
    after, saved = _named(model, before.only(model.match.seating))
    return after._replace(unsettled=None), settled + saved


def _reseated(model: Model, order: list[str], **table: int) -> Next:
    """A new game, or people would take over each other's chips."""
    after, saved = _all_at_once(model, model.stored.names.with_people(order))
    after, begun = change_table(after, table)
    return after, saved + begun


def _all_at_once(model: Model, names: ChosenNames) -> Next:
    """Apart from any typing before it, or wins could not tell a move from a new name."""
    model, earlier = _settle(model._replace(typing=Typing()))
    model, saved = _named(model, names._replace(used=model.stored.names.used))
    model, settled = _settle(model)
    return model, earlier + saved + settled


def _named(model: Model, names: ChosenNames) -> Next:
    before = model.stored.names
    after = model._replace(stored=model.stored._replace(names=names)).named()
    return after._replace(unsettled=model.unsettled or before), [do.SaveNames(before, names)]


def _settle(model: Model) -> Next:
    if model.unsettled is None:
        return model, []
    stored = model.stored._replace(names=model.stored.names.remembering(model.unsettled))
    return model._replace(stored=stored, unsettled=None), [do.SettleNames(model.unsettled)]
