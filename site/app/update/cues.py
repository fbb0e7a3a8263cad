"""A move for the ear: what a screen reader says, and which sounds play when."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app import pace
from app.effects import Effect, Play
from app.model import Model, Next
from app.sounds import LOSE, ROLL, WIN
from threedice.game import Turn
from threedice.match import Match
from threedice.text import ngettext
from threedice.words import sentences

if TYPE_CHECKING:
    from threedice.challenges import Run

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


def follow(before: Model, after: Model) -> Next:
    """A race's last sound waits for its save, as the clock may decide it."""
    rival = _race_that_is_over(after)
    if not rival or _race_that_is_over(before) or after.preferences["mute"]:
        return after, []
    from threedice.challenges import outcome

    seconds = after.replay.race[0].seconds if after.replay else after.stored.attempt.seconds
    lost = outcome((after.match.turns, seconds), rival) < 0
    return after, [Play([(LOSE if lost else WIN, pace.at_speed(after, _APART))])]


def _race_that_is_over(model: Model) -> Run | None:
    if not (model.match.winner and model.show and model.show.at_rest):
        return None
    stored = model.stored
    timed = model.replay or any(save.id == stored.id and save.winner for save in stored.saves)
    return model.rival if timed else None


def sounds(model: Model, thrown: bool = False) -> list[Effect]:
    """Of what this stage of the show has brought."""
    match, show = model.match, model.show
    if model.preferences["mute"] or not (show and match.last):
        return []
    fresh = match.last.events[show.fresh : max(show.events, 0)]
    cues = [*([ROLL] if thrown else []), *filter(None, map(model.view.sound, fresh))]
    if match.winner and show.at_rest and not model.rival:
        cues.append(WIN if match.seating.is_here(match.winner) else LOSE)
    timed = [(sound, pace.at_speed(model, place * _APART)) for place, sound in enumerate(cues)]
    return [Play(timed)] if timed else []
