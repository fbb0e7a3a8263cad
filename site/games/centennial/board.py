"""The board: the course, and under it each seat with its need and its last throw."""

from app.alone.scores import throws_taken, time_taken
from app.odds.view import chance_badge
from app.table.dice import on_the_tray
from app.table.seats import is_on_the_tray, seat_element, threw, throws_on_show, who
from app.table.teaching import tips
from app.ui.dice import die
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import icon, token
from games.centennial.course import Gained, Racer, course
from games.centennial.model import RaceTable, RaceTurn, is_a_miss, oversights, takes
from games.centennial.picking import claim_button
from games.centennial.sums import chance_of, taken
from threedice.game import Turn
from threedice.games.centennial.reading import COURSE, PEAK
from threedice.games.centennial.rules import Took
from threedice.text import N_, _, cached_in_each_language

_FULL_WIDTH = 3  # seats; more than that sit in two columns


def need(steps: int, length: int) -> str:
    # Translators: the finish of the race.
    return _("Home") if steps == length else f"{COURSE[steps]} {'↑' if steps < PEAK else '↓'}"


def board(model: RaceTable) -> Child:
    race, throws = model.shown.state, throws_on_show(model)
    gained, steps = _just_gained(model, throws), list(race.steps)
    for took in gained:
        steps[took.seat - 1] = max(steps[took.seat - 1], took.step)
    racers = [
        Racer(done, tuple((took.step, took.steal) for took in gained if took.seat == seat))
        for seat, done in enumerate(steps, 1)
    ]
    ghost = _ghost(model)
    lanes = [*racers, ghost] if ghost else racers
    steps = [racer.steps for racer in lanes]
    ahead = len(steps) > 1 and steps.count(max(steps)) == 1
    leader = steps.index(max(steps)) + 1 if ahead else 0
    seats = [
        _seat(model, seat, racer, seat == leader, throws.get(seat))
        for seat, racer in enumerate(racers, 1)
    ]
    if ghost:
        seats.append(_rival(model, ghost.steps, leader == 2))
    return tag(
        "div.race",
        tag("div.slope", course(race.rules.length, lanes, model.shown.seat), tips(model)),
        tag("ol.racers", seats, aria_label=_("Seats")),
        data_climbing=max(steps) < PEAK - 1,
        data_crowded=len(steps) > _FULL_WIDTH,
        data_claims=race.rules.manual and model.match.seating.shared,
    )


def _ghost(model: RaceTable) -> Racer | None:
    """A friend's marker. It takes a throw only after you, or it would give the sums away."""
    if not (rival := model.rival):
        return None
    throws = model.shown.turns - model.shown.choosing
    before, now = rival.after(max(throws - 1, 0)), rival.after(throws)
    return Racer(now, tuple((step, False) for step in range(before + 1, now + 1)))


def _rival(model: RaceTable, steps: int, leads: bool) -> Html:

    rival, (name, you) = model.rival, model.racers[1]
    text = N_("{throws} in {time}")
    score = rival and _(
        text, throws=throws_taken(rival.match.turns), time=time_taken(rival.seconds)
    )
    return tag(
        "li.seat.rival",
        tag("span.who", token(2), tag("bdi.name", name), leads and _crown()),
        _need(steps, model.match.state.rules.length, you),
        tag("span.threw", tag("small", score)),
        id="rival",
        data_seat=2,
        data_rival_steps=steps,
    )


def _just_gained(model: RaceTable, throws: dict[int, RaceTurn]) -> list[Took]:
    """All that has been shown since the oldest throw on show, a seat's extra throws too."""
    counting, seating = on_the_tray(model) if model.animating else None, model.match.seating
    yet_to_throw = not throws or not (seating.shared or seating.you in throws)
    since = 0 if yet_to_throw else min(turn.number for turn in throws.values())
    turns = [item for item in model.shown.log if isinstance(item, Turn) and item.number >= since]
    return [took for turn in (*turns, *([counting] if counting else [])) for took in takes(turn)]


def _seat(model: RaceTable, seat: int, racer: Racer, leads: bool, turn: RaceTurn | None) -> Html:
    length, steps = model.match.state.rules.length, racer.steps
    return seat_element(
        model,
        seat,
        "li.seat" if model.preferences["odds"] else "li.seat.no-odds",
        who(model.players, seat, _crown() if leads else None),
        chance_badge(model, seat),
        _next_chance(steps) if model.preferences["odds"] and steps < length else None,
        _need(steps, length, model.player(seat).is_you),
        turn and _throw(turn, racer.gained, is_on_the_tray(model, seat)),
        claim_button(model, seat),
    )


@cached_in_each_language
def _crown() -> Html:
    return tag("span.leads", icon("crown"), role="img", aria_label=_("in the lead"))


@cached_in_each_language
def _need(steps: int, length: int, you: bool) -> Html:
    number = tag("b", need(steps, length))
    needs = fill(_("need {number}") if you else _("needs {number}"), "small", number=number)
    progress = tag("span.unseen", _("{done} of {all} steps", done=steps, all=length))
    return tag("span.need", needs if steps < length else number, " ", progress)


@cached_in_each_language
def _throw(turn: RaceTurn, gained: Gained, on_the_tray: bool) -> Html:
    took, before = takes(turn), turn.before.steps[turn.seat - 1]
    crowded = len(turn.before.steps) > _FULL_WIDTH
    room, least = (12, 9) if crowded else (28, 23)
    # With Extra throw a seat's last throw is always a miss, so what led up to it is said too.
    earlier = sum(step <= before and not stolen for step, stolen in gained)
    led_up = ""
    if earlier and turn.before.rules.extra:
        led_up = f"+{earlier}" if crowded else _("+{steps}, then", steps=earlier)
    # Steals come before the word for a miss.
    miss = _("no {number}", number=COURSE[before]) + "," * bool(took and not crowded)
    missed = is_a_miss(turn) and len(led_up + miss) + 3 * len(took) <= least
    overlooked = _overlooked(oversights(turn).get(turn.seat, []), crowded)
    spent = len(led_up + miss * missed + overlooked)
    return threw(
        turn.seat,
        on_the_tray,
        led_up and tag("small", led_up),
        map(die, turn.faces),
        missed and tag("small", miss),
        taken(took, turn.faces, room - spent, least - spent),
        overlooked and tag("small", overlooked),
    )


def _overlooked(numbers: list[int], crowded: bool) -> str:
    if not numbers:
        return ""
    first, *more = numbers
    shown = f"{first}…{'' if crowded else more[-1]}" if more else first
    return _("missed {numbers}", numbers=shown)


@cached_in_each_language
def _next_chance(steps: int) -> Html:
    chance = chance_of(COURSE[steps])
    told = fill(_("{chance} to make the next number"), "span.unseen", chance=chance)
    return tag("span.makes", tag("span", die(5), aria_hidden=True), told)
