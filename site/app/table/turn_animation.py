"""A turn is shown in stages: dice in the air, each event in its beat, then the table at rest."""

from app.core.effects import Say
from app.core.messages import Hidden, Language, Message
from app.core.page import Next
from app.table import pace
from app.table.announcements import announcement, sounds_of_stage
from app.table.model import FIRST_THROW, IN_THE_AIR, Animation, AnyTable
from app.table.teaching import with_tip
from threedice.frozen import replace
from threedice.game import Turn
from threedice.match import Match
from threedice.text import _


def update(model: AnyTable, message: Message) -> Next[AnyTable]:
    match message:
        case Hidden():
            return finish_turn(model)
        case Language():  # nothing that the model holds may be in the old one
            return finish_turn(replace(model, remark="").with_current_names())
    return model, []


def begin_turn(model: AnyTable, before: Match, heard: Match) -> Next[AnyTable]:
    """`model` holds the match after a move, but still the animation from before it.

    The move began at `heard`, and its last turn at `before`. They differ when Roll has first
    passed for everyone, or turns were skipped: only the last is shown, but all are announced.
    """
    match, earlier = model.match, model.animation
    last, told = match.last, before.last
    heard = model.animating.heard if model.animating else heard
    if last is None or (match.turns == before.turns and not before.choosing):  # a face typed in
        after = replace(model, animation=None)
        return after, [Say(announcement(heard, after))]
    is_new = match.turns > before.turns
    has_chosen_dice = bool(not is_new and last.kept and told and not told.kept)
    if is_new or has_chosen_dice:
        timing, known = pace.of_throw(model, last, earlier.timing.spare if earlier else 0), 0
    else:
        known = len(told.events) if told else 0
        timing = pace.of_choice(model, last.events[known:])
    animation = Animation(before, heard, timing, IN_THE_AIR)
    if is_new and last.again:
        timing = pace.with_lift(timing)
        animation = Animation(before, heard, timing, FIRST_THROW)
    elif has_chosen_dice and not last.again:  # they stay put, and are counted
        return next_stage(replace(model, animation=animation))
    if timing.tumble and not (model.device.reduced_motion or model.own_dice):
        after = replace(model, animation=animation)
        return after, sounds_of_stage(after, thrown=True)
    # With nothing to watch, the turn keeps its time as a pause.
    pause = timing.total(pace.beats_in(model, last.events))
    animation = animation._replace(
        events=known, timing=timing._replace(tumble=0, beat=0, pause=pause)
    )
    return finish_turn(replace(model, animation=animation), thrown=bool(timing.tumble))


def next_stage(model: AnyTable) -> Next[AnyTable]:
    animation, last = model.animating, model.match.last
    if animation and animation.events < IN_THE_AIR:
        after = replace(model, animation=animation._replace(events=animation.events + 1))
        return after, sounds_of_stage(after, thrown=animation.events + 1 == IN_THE_AIR)
    if animation and last:
        fresh = max(animation.events, 0)
        for index in range(fresh, len(last.events)):
            if pace.has_a_beat(model, last.events[index]):
                events = len(last.events) if animation.timing.together else index + 1
                after = replace(model, animation=animation._replace(events=events, fresh=fresh))
                return after, sounds_of_stage(after)
    return finish_turn(model)


def finish_turn(model: AnyTable, thrown: bool = False) -> Next[AnyTable]:
    animation, last = model.animating, model.match.last
    if not (animation and last):
        return model, []
    rested = animation._replace(
        events=len(last.events), fresh=max(animation.events, 0), at_rest=True
    )
    after, told = tell(replace(model, animation=rested), animation.heard, last)
    return after, [*told, *sounds_of_stage(after, thrown)]


def tell(model: AnyTable, heard: Match, last: Turn) -> Next[AnyTable]:
    """Announce all since `heard`, with any tip that the last turn calls for."""
    after, stored = with_tip(model, last)
    tips = [_(after.tip.text)] if after.tip and not model.tip else []
    return after, [Say(announcement(heard, after, tips)), *stored]
