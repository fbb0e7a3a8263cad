"""How the race stands on screen, and each racer's card, with the number that they need."""

from typing import NamedTuple

from app.odds.view import chance_badge, odds_key
from app.table.seats import seat_element
from app.table.throws import latest, this_round
from app.ui.amounts import time_taken, turns_taken
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import short_name
from games.centennial.model import RaceTable, RaceTurn, takes
from games.centennial.picking import claim_button
from threedice.game import Turn
from threedice.games.centennial.reading import Course
from threedice.seats import Seating
from threedice.text import N_, _, cached_in_each_language

_TWO_COLUMNS = 4  # seats at most; more than that sit in two rows


class Racer(NamedTuple):
    steps: int
    gained: int  # the last of those, which came in this round


def need(steps: int, course: Course) -> str:
    if steps == len(course):
        # Translators: the finish of the race.
        return _("Home")
    return f"{course[steps]} {'↑' if steps < max(course) else '↓'}"


def racers(model: RaceTable) -> list[Racer]:
    """By seat, as far as it has been shown, and then a friend's whose game this one races."""
    steps, newest = list(model.shown.state.steps), latest(model)
    for took in takes(newest) if newest and model.animating else ():
        steps[took.seat - 1] = max(steps[took.seat - 1], took.step)
    turns = _since_your_turn_began(model)
    earlier = turns[0].before.steps if turns else steps
    seats = [Racer(now, now - then) for now, then in zip(steps, earlier, strict=True)]
    if (
        other_racer := model.other_racer
    ):  # It takes a throw only after you, or it would give the sums away.
        throws = model.shown.turns - model.shown.choosing
        now = other_racer.after(throws)
        seats.append(Racer(now, now - other_racer.after(max(throws - 1, 0))))
    return seats


def _since_your_turn_began(model: RaceTable) -> list[RaceTurn]:
    """With Extra throw a turn may have begun several throws before its last."""
    turns = this_round(model)
    if turns and model.match.players > 1:
        for item in reversed(model.match.log):
            if isinstance(item, Turn) and item.number < turns[0].number:
                if item.seat != turns[0].seat:
                    break
                turns.insert(0, item)
    return turns


def side(seating: Seating, seat: int) -> str:
    return "bottom" if seat <= (len(seating.played_by) + 1) // 2 else "top"


def cards(model: RaceTable) -> Child:
    all_racers, players = racers(model), model.match.players
    seats = [_card(model, seat, all_racers[seat - 1]) for seat in range(1, players + 1)]
    if model.other_racer:
        seats.append(_other_racer(model, all_racers[1]))
    count = len(seats)
    key = count > _TWO_COLUMNS and odds_key(model)
    return tag(
        "ol.racers",
        seats,
        aria_label=_("Seats"),
        style=f"--columns:{min(count, 2) if count <= _TWO_COLUMNS else (count + 1) // 2}",
        data_count=count,
        data_crowded=count > _TWO_COLUMNS,
        data_claims=model.match.state.rules.manual and model.match.seating.shared,
    ), key


def _card(model: RaceTable, seat: int, racer: Racer) -> Html:
    course, you = model.match.state.rules.course, model.player(seat).is_you
    return seat_element(
        model,
        seat,
        "li.seat",
        _standing(model.pawn(seat), short_name(model.players, seat), racer.steps, course, you),
        chance_badge(model, seat),
        claim_button(model, seat),
        style=_along_its_edge(model, seat),
    )


def _along_its_edge(model: RaceTable, seat: int) -> str:
    """Round a large picture the seats go clockwise.

    Every table has this, as the one that is shown before Python starts may be a party's.
    """
    bottom, top = (model.match.players + 1) // 2, model.match.players // 2
    along = 1 - (seat - 0.5) / bottom if seat <= bottom else (seat - bottom - 0.5) / top
    return f"--along:{along:.1%}"


def _other_racer(model: RaceTable, racer: Racer) -> Html:
    other_racer, (name, you) = model.other_racer, model.racers[1]
    text = N_("{turns} in {time}")
    score = other_racer and _(
        text, turns=turns_taken(other_racer.match.turns), time=time_taken(other_racer.seconds)
    )
    standing = _standing(
        model.pawn(2), tag("bdi.name", name), racer.steps, model.match.state.rules.course, you
    )
    parts = standing, tag("small", score)
    return tag(
        "li.seat.other-racer",
        parts,
        id="other-racer",
        data_seat=2,
        data_other_racer_steps=racer.steps,
    )


@cached_in_each_language
def _standing(pawn: Html, name: Html, steps: int, course: Course, you: bool) -> Html:
    number, length = tag("b", need(steps, course)), len(course)
    needs = fill(_("need {number}") if you else _("needs {number}"), "small", number=number)
    progress = tag("span.unseen", _("{done} of {all} steps", done=steps, all=length))
    needed = tag("span.need", needs if steps < length else number, " ", progress)
    return tag("div.standing", pawn, name, " ", needed)
