"""Which throws are on show: a person's own stays on the tray, and those since get a line each."""

from typing import Generic, NamedTuple

from app.table.model import IN_THE_AIR, Table, U
from threedice.game import E, S, Turn


class OnShow(NamedTuple, Generic[S, E]):
    tray: Turn[S, E] | None
    lines: tuple[Turn[S, E], ...] = ()


def latest(model: Table[S, E, U]) -> Turn[S, E] | None:
    """The latest throw, with only the events that have been shown. A skip leaves it lying."""
    match = model.match
    if match.typed:
        return None
    if model.animating and match.last and match.last.faces:
        turn, stage = match.last, model.animating.events
        faces = turn.first if stage < IN_THE_AIR else turn.faces
        return turn._replace(faces=faces, events=turn.events[: max(stage, 0)])
    return match.latest_throw


def is_in_the_air(model: Table, turn: Turn) -> bool:
    return model.in_the_air and turn.number == model.match.turns


def this_round(model: Table[S, E, U]) -> list[Turn[S, E]]:
    """From a person's last turn on, which may have been a skip, as far as it has been shown."""
    people, newest, turns = model.match.seating.people, latest(model), []
    for item in reversed(model.match.log):
        if isinstance(item, Turn):
            turns.append(newest if newest and newest.number == item.number else item)
            if item.seat in people:
                break
    return turns[::-1]


def on_show(model: Table[S, E, U]) -> OnShow[S, E]:
    match, newest = model.match, latest(model)
    if newest is None or model.own_dice or not model.is_played_here:
        return OnShow(newest)
    throws = tuple(turn for turn in this_round(model) if turn.faces)
    if not throws or throws[0].seat not in match.seating.people:
        return OnShow(newest, throws[:-1])
    if model.view.picking.is_on(match.settings):  # every throw has a choice in it
        return OnShow(newest, throws[:-1][:1])
    return OnShow(throws[0], throws[1:])
