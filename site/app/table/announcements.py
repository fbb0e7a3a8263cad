"""A move for the ear: what a screen reader says, and which sounds play when."""

from collections.abc import Sequence

from app.core.effects import Effect
from app.table.model import Table
from app.ui.sounds import LOSE, ROLL, WIN, Play
from threedice.frozen import replace
from threedice.game import Turn
from threedice.match import Match
from threedice.text import ngettext
from threedice.words import sentences

APART = 110  # ms between sounds that come together


def announcement(before: Match, model: Table, tips: Sequence[str] = ()) -> str:
    """Only the sentences that are new, then what a person is asked to do."""
    match = model.match
    told: list[str] = []
    for item in match.log[-3:]:
        if isinstance(item, Turn) and item.number >= before.turns and item is not before.last:
            said = before.last if item.number == before.turns else None
            skip = len(sentences(match.game, said, model.players)) if said else 0
            told += sentences(match.game, item, model.players)[skip:]
    moment = model.view.telling.moment(model)
    if moment and moment.spoken:
        earlier = model.view.telling.moment(replace(model, match=before, animation=None))
        told += [moment.spoken] * (not earlier or earlier.id != moment.id)
    told += [*_how_the_race_stands(before, model), *tips]
    if model.waits_for_person:
        told.append(model.view.prompt(model))
    return " ".join(told)


def _how_the_race_stands(before: Match, model: Table) -> list[str]:
    """Before a new throw, as the friend's marker shows it."""
    other, last, solo = model.other_racer, model.match.last, model.match.game.solo
    if not (other and last and solo) or last.number == before.turns or not model.is_played_here:
        return []
    n = other.after(last.number - 1) - solo.progress(last.before)
    if n > 0:
        return [ngettext("You are {n} step behind.", "You are {n} steps behind.", n)]
    return [ngettext("You are {n} step ahead.", "You are {n} steps ahead.", -n)] if n else []


def sounds_of_stage(model: Table, thrown: bool = False) -> list[Effect]:
    """Of what this stage of the animation has brought."""
    match, animation = model.match, model.animation
    if not (animation and match.last):
        return []
    fresh = match.last.events[animation.fresh : max(animation.events, 0)]
    heard = [*([ROLL] if thrown else []), *filter(None, map(model.view.pacing.sound, fresh))]
    if match.winner and animation.at_rest and not model.other_racer:
        heard.append(WIN if match.seating.is_here(match.winner) else LOSE)
    timed = [(sound, model.at_speed(index * APART)) for index, sound in enumerate(heard)]
    return [Play(timed)] if timed else []
