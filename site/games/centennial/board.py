"""The board: the mountain, the needed number in the sun, and a cheer for a big moment."""

from app.table import pace
from app.table.throws import is_in_the_air, latest
from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import Mood
from app.ui.widgets import short_name
from games.centennial.model import RaceTable, RaceTurn, is_a_miss, takes
from games.centennial.mountain import Climber, Focus, mountain
from games.centennial.picking import picker
from games.centennial.racers import racers
from games.centennial.second_chance import if_kept
from games.centennial.sums import chance_of
from threedice.games.centennial.rules import Took
from threedice.text import _, cached_in_each_language, ngettext

_CHAIN = 3  # numbers from one throw that are worth a cheer


def board(model: RaceTable) -> Child:
    course, all_racers, turn = model.match.state.rules.course, racers(model), latest(model)
    turn = None if turn is None or is_in_the_air(model, turn) else turn
    took, hopping = takes(turn) if turn else [], _hopping(model)
    in_reach = if_kept(model)
    moods = {seat: _mood(model, turn, seat) for seat in range(1, len(all_racers) + 1)}
    moods |= {each.seat: "sly" for each, sure in in_reach if each.steal and sure}
    climbers = [
        Climber(racer.steps, hopping.count(seat), moods[seat], model.looks[seat])
        for seat, racer in enumerate(all_racers, 1)
    ]
    seat = _in_focus(model)
    at_the_top = next((each.seat for each in took if each.is_the_top), 0)
    lasts = model.animating.timing.beat if model.animating else pace.BEAT
    beat = model.at_speed(lasts)
    focus = Focus(seat, all_racers[seat - 1].gained)
    picture = mountain(course, climbers, focus, beat, at_the_top, in_reach)
    steps, odds = all_racers[seat - 1].steps, bool(model.preferences["odds"])
    name = None if model.player(seat).is_you else short_name(model.players, seat)
    over = steps == len(course) or model.shown.winner
    sun = not over and _sun(model.pawn(seat), name, course[steps], odds)
    return [picture, sun, turn and _cheer(model, turn, took)]


def _in_focus(model: RaceTable) -> int:
    """Whose need the board shows: yours, or where the device is shared that of whoever is next."""
    if model.match.seating.you:
        return model.match.seating.you
    return picker(model) if model.asks else model.shown.seat


def _hopping(model: RaceTable) -> list[int]:
    """A seat for each step that has only just come on show."""
    animation, last = model.animation, model.match.last
    fresh = last.events[animation.fresh : max(animation.events, 0)] if animation and last else ()
    return [event.seat for event in fresh if isinstance(event, Took)]


def _mood(model: RaceTable, turn: RaceTurn | None, seat: int) -> Mood:
    if model.shown.winner:
        return "glad" if seat == model.shown.winner else "sad"
    took = takes(turn) if turn else []
    if own := [each for each in took if each.seat == seat]:
        return "sly" if own[0].steal else "glad"
    if turn and turn.seat == seat:
        return "startled" if took else "sad" if is_a_miss(turn) else "calm"
    return "calm"


@cached_in_each_language
def _sun(pawn: Html, name: Html | None, needed: int, odds: bool) -> Html:
    number = tag("b", needed)
    needs = fill(
        _("{name} needs {number}") if name else _("You need {number}"),
        "span",
        name=name,
        number=number,
    )
    chance = odds and tag("small", _("{chance} of throws", chance=chance_of(needed)))
    return tag("p.sun", needs, chance, name and pawn)


def _cheer(model: RaceTable, turn: RaceTurn, took: list[Took]) -> Child:
    """Its id is new with each moment, so that it springs up only then."""
    people, chain = model.match.seating.people, sum(not each.steal for each in took)
    top = [each.seat for each in took if each.is_the_top]
    thieves = [e.seat for e in took if e.steal and (e.seat in people or turn.seat in people)]
    if top:
        seat, kind, words = top[0], "top", _("The top!")
    elif chain >= _CHAIN:
        seat, kind, words = turn.seat, str(chain), ngettext("{n} in a row!", "{n} in a row!", chain)
    elif thieves:
        seat, kind = min(thieves, key=lambda each: each not in people), "steal"
        words = _("You steal!") if model.player(seat).is_you else _("A steal!")
    else:
        return None
    face = model.pawn(seat, "sly" if kind == "steal" else "glad")
    return tag("p.cheer", face, words, id=f"cheer-{turn.number}-{kind}", data_seat=seat)
