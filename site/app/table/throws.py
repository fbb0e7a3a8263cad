"""Which throws are on show: a person's own stays on the tray, and those since get a line each."""

from typing import Generic, NamedTuple

from app.table.model import Table, U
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
        return match.last._replace(events=match.last.events[: max(model.animating.events, 0)])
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
    question = model.view.picking.question
    if question and match.settings[question.setting]:  # any throw may have to be picked from
        return OnShow(newest, throws[:-1][:1])
    return OnShow(throws[0], throws[1:])
