"""A move for the ear: what a screen reader says, and which sounds play when."""

from app import pace
from app.effects import Effect, Play
from app.model import Model
from app.sounds import LOSE, ROLL, WIN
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
            skip = len(sentences(match.game, said, model.players)) if said else 0
            told += sentences(match.game, item, model.players)[skip:]
    if model.waits_for_person:
        told.append(model.view.prompt(model))
    return " ".join(told)


def sounds(model: Model) -> list[Effect]:
    match, last = model.match, model.match.last
    if model.preferences["mute"] or not (model.show and last):
        return []
    cues = [(ROLL, 0)] if model.show.tumble else []
    for index, event in enumerate(last.events):
        at, sound = pace.event_time(model, index), model.view.sound(event)
        if at is not None and sound:
            cues.append((sound, at))
    if match.winner:
        cues.append(
            (LOSE if match.seating.is_computer(match.winner) else WIN, pace.end_time(model))
        )
    return [Play([(sound, at // pace.speed(model)) for sound, at in cues])]
