"""A turn is shown in stages: dice in the air, each event in its beat, then the table at rest."""

from app import pace
from app.effects import Say
from app.model import IN_THE_AIR, Model, Next, Show
from app.update import teaching
from app.update.cues import announcement, sounds
from threedice.game import Turn
from threedice.match import Match
from threedice.text import _


def begin(model: Model, before: Match, heard: Match) -> Next:
    """`model` holds the match after a move, but still the show from before it.

    The move began at `heard`, and its last turn at `before`. They differ when Roll has first
    passed for everyone, or turns were skipped: only the last is shown, but all are announced.
    """
    match, earlier = model.match, model.show
    last, told = match.last, before.last
    heard = model.showing.heard if model.showing else heard
    if last is None or (match.turns == before.turns and not before.choosing):  # a face typed in
        after = model._replace(show=None)
        return after, [Say(announcement(heard, after))]
    if match.turns > before.turns:
        timing, known = pace.of_throw(model, last, earlier.timing.spare if earlier else 0), 0
    else:
        known = len(told.events) if told else 0
        timing = pace.of_choice(model, last.events[known:])
    show = Show(before, heard, model.stored.scores, timing, IN_THE_AIR)
    if timing.tumble and not (model.still or model.own_dice):
        after = model._replace(show=show)
        return after, sounds(after, thrown=True)
    # With nothing to watch, the turn keeps its time as a pause.
    pause = timing.total(pace.beats_in(model, last.events))
    show = show._replace(events=known, timing=timing._replace(tumble=0, beat=0, pause=pause))
    return finish(model._replace(show=show), thrown=bool(timing.tumble))


def onward(model: Model) -> Next:
    show, last = model.showing, model.match.last
    if show and last:
        fresh = max(show.events, 0)
        for index in range(fresh, len(last.events)):
            if pace.has_a_beat(model, last.events[index]):
                events = len(last.events) if show.timing.together else index + 1
                after = model._replace(show=show._replace(events=events, fresh=fresh))
                return after, sounds(after)
    return finish(model)


def finish(model: Model, thrown: bool = False) -> Next:
    show, last = model.showing, model.match.last
    if not (show and last):
        return model, []
    rested = show._replace(events=len(last.events), fresh=max(show.events, 0), at_rest=True)
    after, told = tell(model._replace(show=rested), show.heard, last)
    return after, [*told, *sounds(after, thrown)]


def tell(model: Model, heard: Match, last: Turn) -> Next:
    """Announce all since `heard`, with any tip that the last turn calls for."""
    after, stored = teaching.explain(model, last)
    tips = [_(tip.text) for tip in after.tips[len(model.tips) :]]
    return after, [Say(announcement(heard, after, tips)), *stored]
