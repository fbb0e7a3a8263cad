"""The throws that a table looks back on, as far as they have been shown."""

from collections.abc import Iterator

from app.table.model import IN_THE_AIR, Table, U
from threedice.game import E, S, Turn
from threedice.match import Match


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


def newest_first(match: Match[S, E]) -> Iterator[Turn[S, E]]:
    """Every turn. The game is played through again only if the reader goes beyond the log."""
    left = match.turns
    for item in reversed(match.log):
        if isinstance(item, Turn):
            left = item.number - 1
            yield item
    if left:
        yield from reversed(match.all_turns()[:left])
