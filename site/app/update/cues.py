"""A move for the ear: what a screen reader says, and which sounds play when."""

from collections.abc import Sequence

from app import pace
from app.effects import Effect, Play
from app.model import Model
from app.sounds import LOSE, ROLL, WIN
from threedice.game import Turn
from threedice.match import Match
from threedice.text import ngettext
from threedice.words import sentences

_APART = 110  # ms between sounds that come together


def announcement(before: Match, model: Model, tips: Sequence[str] = ()) -> str:
    """Only the sentences that are new, then what a person is asked to do."""
    match = model.match
    told: list[str] = []
    for item in match.log[-3:]:
        if isinstance(item, Turn) and item.number >= before.turns and item is not before.last:
            said = before.last if item.number == before.turns else None
            skip = len(sentences(match.game, said, model.players)) if said else 0
            told += sentences(match.game, item, model.players)[skip:]
    moment = model.view.moment(match, model.players)
    if moment and moment != model.view.moment(before, model.players):
        told.append(moment)
    told += [*_how_the_race_stands(before, model), *tips]
    if model.waits_for_person:
        told.append(model.view.prompt(model))
    return " ".join(told)


def _how_the_race_stands(before: Match, model: Model) -> list[str]:
    """Before a new throw, as the friend's marker shows it."""
    rival, last, solo = model.rival, model.match.last, model.match.game.solo
    if not (rival and last and solo) or last.number == before.turns or model.replay:
        return []
    n = rival.after(last.number - 1) - solo.progress(last.before)
    if n > 0:
        return [ngettext("You are {n} step behind.", "You are {n} steps behind.", n)]
    return [ngettext("You are {n} step ahead.", "You are {n} steps ahead.", -n)] if n else []


def _is_a_win(model: Model) -> bool:
    """For anybody here. Of a race it asks only the throws, as the clock is not in the model."""
    match, rival = model.match, model.rival
    return match.seating.is_here(match.state.winner) and not (
        rival and rival.match.turns < match.turns
    )


def sounds(model: Model, thrown: bool = False) -> list[Effect]:
    """Of what this stage of the show has brought."""
    match, show = model.match, model.show
    if model.preferences["mute"] or not (show and match.last):
        return []
    fresh = match.last.events[show.fresh : max(show.events, 0)]
    cues = [*([ROLL] if thrown else []), *filter(None, map(model.view.sound, fresh))]
    if match.winner and show.at_rest:
        cues.append(WIN if _is_a_win(model) else LOSE)
    timed = [(sound, pace.at_speed(model, place * _APART)) for place, sound in enumerate(cues)]
    return [Play(timed)] if timed else []
