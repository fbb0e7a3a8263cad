"""A move for the ear: what a screen reader says, and which sounds play when."""

from shell import pace
from shell.games import view_of
from shell.messages import Command
from shell.model import Model
from threedice.game import Turn
from threedice.match import Match
from threedice.words import sentences


def announcement(before: Match, model: Model) -> str:
    """Only the sentences that are new, then what a person is asked to do."""
    match = model.match
    told: list[str] = []
    for item in match.log[-3:]:
        if isinstance(item, Turn) and item.number >= before.turns and item is not before.last:
            said = before.last if item.number == before.turns else None
            skip = len(sentences(match.game, said, model.names)) if said else 0
            told += sentences(match.game, item, model.names)[skip:]
    if model.waits_for_person:
        told.append(view_of(match.game).prompt(model))
    return " ".join(told)


def sounds(model: Model) -> list[Command]:
    last = model.match.last
    if model.preferences["mute"] or not (model.show and last):
        return []
    cues = [("roll", 0)] if model.show.tumble else []
    for index, event in enumerate(last.events):
        at, cue = pace.event_time(model, index), view_of(model.match.game).sound(event)
        if at is not None and cue:
            cues.append((cue, at))
    if winner := model.match.winner:
        cues.append(("lose" if model.match.is_computer(winner) else "win", pace.end_time(model)))
    return [("sound", [(cue, at // pace.speed(model)) for cue, at in cues])]
