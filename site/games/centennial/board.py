"""The board: the mountain, the needed number in the sun, and a cheer for a big moment."""

from app.table import pace
from app.table.seats import cheer
from app.table.throws import is_in_the_air, latest
from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import Mood
from app.ui.widgets import short_name
from games.centennial.model import RaceTable, RaceTurn, is_a_miss, takes
from games.centennial.mountain import Call, Climber, Focus, mountain
from games.centennial.picking import claimed_steals, picker, slide_to_steal
from games.centennial.racers import racers
from games.centennial.second_chance import if_kept
from games.centennial.sums import chance_of
from games.centennial.trail import trail
from threedice.games.centennial.rules import Took
from threedice.games.centennial.words import as_sum
from threedice.text import _, cached_in_each_language


def board(model: RaceTable) -> Child:
    course, all_racers, turn = model.match.state.rules.course, racers(model), latest(model)
    turn = None if turn is None or is_in_the_air(model, turn) else turn
    took, hopping = takes(turn) if turn else [], _hopping(model)
    in_reach = if_kept(model) or [(each, True) for each in claimed_steals(model)]
    moods = {seat: _mood(model, turn, seat) for seat in range(1, len(all_racers) + 1)}
    moods |= {each.seat: "sly" for each, sure in in_reach if each.steal and sure}
    at_home = model.shown.winner if len(course) > max(course) else 0
    climbers = [
        Climber(
            racer.steps + (seat == at_home),
            hopping.count(seat) + (seat == at_home),
            moods[seat],
            model.looks[seat],
            model.prizes.get(seat, 0),
            slide_to_steal(model, seat),
        )
        for seat, racer in enumerate(all_racers, 1)
    ]
    seat = _in_focus(model)
    at_the_top = next((each.seat for each in took if each.is_the_top), 0)
    lasts = model.animating.timing.beat if model.animating else pace.BEAT
    beat = model.at_speed(lasts)
    focus = Focus(seat, all_racers[seat - 1].gained)
    picture = mountain(course, climbers, focus, beat, at_the_top, in_reach, _call(model, turn))
    steps, odds = all_racers[seat - 1].steps, bool(model.preferences["odds"])
    name = None if model.player(seat).is_you else short_name(model.players, seat)
    over = steps == len(course) or model.shown.winner
    sun = not over and _sun(model.pawn(seat), name, course[steps], odds)
    return [picture, sun, cheer(model)]


def place(model: RaceTable, seat: int) -> tuple[float, float]:
    race = model.shown.state
    x, y = trail(race.rules.course)[race.steps[seat - 1]]
    return x / 50 - 1, y / 50 - 1


def _call(model: RaceTable, turn: RaceTurn | None) -> Call | None:
    """The sum that a pawn has just hopped with, or else the number that was not there."""
    if not (turn and model.animation) or model.shown.winner:
        return None
    if took := takes(turn):
        last, id = took[-1], f"{turn.number}-{len(took)}"
        return Call(last.seat, as_sum(last, turn.faces), id) if len(last.dice) > 1 else None
    missed = _("No {number}", number=turn.before.needs(turn.seat))
    return Call(turn.seat, missed, str(turn.number)) if is_a_miss(turn) else None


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
