"""The hill with its two pawns, and each child's stars."""

from app.core.messages import Open
from app.ui.html import Child, Html, tag
from app.ui.pawn import Mood
from app.ui.widgets import button, short_name
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import FIREWORKS, next_prize, star_count
from games.centennial.mountain import Climber, Focus, mountain
from threedice.games.centennial.learn.questions import practice_course
from threedice.games.centennial.learn.race import ROBOT
from threedice.text import _

_HOP = 420  # milliseconds, at Normal speed


def board(model: LearnTable) -> Html:
    """Each lap slides in as a new hill."""
    is_the_finale = model.beat and model.beat.kind == "finale"
    parts = _mountain(model), is_the_finale and FIREWORKS, _seats(model)
    return tag("div.board", parts, id=f"lap-{model.lap}")


def mood_of(model: LearnTable, seat: int) -> Mood:
    """Nobody is ever sad."""
    beat = model.beat
    if not beat:
        return "glad" if model.is_over else "calm"
    steals = beat.kind == "step" and beat.about.thrower != beat.about.seat
    if beat.about.seat != seat:
        return "startled" if steals else "glad" if beat.kind == "finale" else "calm"
    if beat.kind in ("throw", "too many", "look again"):
        return "calm" if beat.kind == "throw" else "startled"
    return "sly" if steals else "glad"


def prizes_of(model: LearnTable, seat: int) -> int:
    """One that is about to be handed over is not worn yet."""
    to_come = sum(beat.kind == "prize" and beat.about.seat == seat for beat in model.beats[1:])
    return max(model.prizes.get(seat, 0) - to_come, 0)


def _mountain(model: LearnTable) -> Html:
    beat, lap, child = model.beat, model.hill.lap, model.shown.seat

    def on_this_lap(steps: int) -> int:
        return min(max(steps - model.lap * len(lap), 0), len(lap))

    steps = beat.steps if beat else model.race.steps
    hops = {child: int(bool(beat and beat.kind == "step"))}
    if model.shown is model.race and model.robots_hops:
        robot = steps[ROBOT - 1]
        hops[ROBOT] = on_this_lap(robot) - on_this_lap(robot - model.robots_hops)
    climbers = [
        Climber(
            on_this_lap(done),
            hops.get(seat, 0),
            mood_of(model, seat),
            model.looks[seat],
            prizes_of(model, seat),
        )
        for seat, done in enumerate(steps, 1)
    ]
    reached = climbers[child - 1].steps
    flag, lasts = child * (reached >= model.hill.top), model.at_speed(_HOP) * max(1, *hops.values())
    numbers = practice_course(model.climb.practice)
    return mountain(lap, climbers, Focus(child, reached), lasts, flag, numbers=numbers)


def _seats(model: LearnTable) -> Html:
    def seat_of(seat: int, steps: int) -> Html:
        card: Child = short_name(model.players, seat)
        if is_child := seat in model.seats_of_children:
            n = model.earned[seat - 1]
            stars = star_count("b", n, id=f"stars-{seat}-{n}")
            card = button([card, stars, next_prize(n)], Open("players"), id=f"child-{seat}")
        kind = "li" if is_child else "li.unseen"
        return tag(kind, card, data_testid="seat", data_seat=seat, data_steps=steps)

    seats = (seat_of(*each) for each in enumerate(model.race.steps, 1))
    return tag("ol.children", seats, aria_label=_("Seats"))
