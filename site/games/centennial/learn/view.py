"""A hill as it is drawn: the race, one question, three big dice and one button."""

from app.core.effects import Screen
from app.core.messages import Open
from app.learn.door import TITLE
from app.players.looks import seat_colours
from app.playing.messages import Roll
from app.ui.html import Child, Html, fill, join, tag
from app.ui.pawn import Mood
from app.ui.widgets import button, heading, icon, short_name
from games.centennial.learn import tray, words
from games.centennial.learn.coach import NUDGE, SHOW
from games.centennial.learn.hills import HILL, hill_of
from games.centennial.learn.messages import NotThere
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import HAND, STAR, crossed, star_count
from games.centennial.mountain import Climber, Focus, mountain
from threedice.games.centennial.reading import course_to
from threedice.links import write_query
from threedice.text import _

_HOP = 420  # milliseconds, at Normal speed


def screen(model: LearnTable) -> Screen:
    match, climb, (seat, text, number) = model.match, model.climb, words.headline(model)
    name = short_name(model.players, seat)
    text = _(text)
    stone = tag("span", tag("b.stone", number), "{number}?" in text and "?")  # kept on one line
    asked = fill(text.replace("{number}?", "{number}"), name=name, number=stone)
    who = model.pawn(seat, _mood(model, seat)), match.seating.shared and model.question and name
    beat = model.beat
    head = tag(
        "div.ask",
        STAR if beat and beat.star else tag("span.speaker", who),
        tag("h2", asked),
        data_seat=seat,
    )
    table = tag(
        "div.table.learn",
        tag("div.board", _mountain(model, seat), _seats(model)),
        tag("div.dice-tray", head, tray.dice(model), tray.working(model, seat)),
        seat_colours(model.looks),
        data_testid="table",
        data_seed=match.seed,
        data_turns=match.turns,
        data_winner=match.winner or "",
        data_for=_whose_press(model),
    )
    return {
        "caption": heading(words.hill_number(climb.hill), _(model.hill.name)),
        "table": table,
        "controls": _controls(model, seat),
        "playing": bool(match.turns and not match.winner),
        "address": [write_query((HILL,), {HILL.name: climb.hill}, match.seed), ""],
    }


def waiting() -> Screen:
    """The first hill, as only a first visit has long to wait."""
    first, climbers = hill_of(1), [Climber(0, 0, "calm", look) for look in (1, 2)]
    picture = mountain(course_to(first.top, first.and_back), climbers, Focus(1, 0), 0, 0)
    deck = tag("div.dice-tray", tag("div.ask"), tray.unthrown(), tag("div.working"))
    return {
        "caption": heading(_(TITLE)),
        "table": tag("div.table.learn", tag("div.board", picture), deck, data_testid="table"),
        "controls": _roll(True, 1),
    }


def _whose_press(model: LearnTable) -> str:
    """Changes when a finger that taps on would answer a question that it has not seen."""
    return f"{model.climb.how_far}{bool(model.beats)}"


def _mountain(model: LearnTable, speaker: int) -> Html:
    beat, race, children = model.beat, model.match.state, model.seats_of_children
    steps, hops = beat.steps if beat else race.steps, beat.seat if beat and beat.took else 0
    climbers = [
        Climber(done, seat == hops, _mood(model, seat), model.looks[seat])
        for seat, done in enumerate(steps, 1)
    ]
    seat = speaker if speaker in children else children[0]
    flag = seat if steps[seat - 1] >= model.hill.top else 0
    focus = Focus(seat, steps[seat - 1])
    return mountain(race.rules.course, climbers, focus, model.at_speed(_HOP), flag)


def _mood(model: LearnTable, seat: int) -> Mood:
    """A child's pawn is never sad."""
    beat = model.beat
    if not beat or beat.seat != seat:
        return "glad" if not beat and model.match.winner == seat else "calm"
    if beat.took:
        return "sly" if beat.took.steal else "glad"
    if beat.kind == "not there":
        return "glad" if seat in model.seats_of_children else "sad"
    return "startled" if beat.kind in ("too many", "look again") else "calm"


def _seats(model: LearnTable) -> Html:
    def seat_of(seat: int, steps: int) -> Html:
        name, is_child = short_name(model.players, seat), seat in model.seats_of_children
        n = model.earned[seat - 1] if is_child else 0
        stars = star_count("b", n, id=f"stars-{seat}-{n}")
        card = button([name, stars], Open("players"), id=f"child-{seat}") if is_child else name
        kind = "li" if is_child else "li.unseen"
        return tag(kind, card, data_testid="seat", data_seat=seat, data_steps=steps)

    seats = (seat_of(*each) for each in enumerate(model.match.state.steps, 1))
    return tag("ol.children", seats, aria_label=_("Seats"))


def _controls(model: LearnTable, seat: int) -> Child:
    beat, question, misses = model.beat, model.question, model.climb.misses
    if model.match.winner and not beat:
        return button([STAR, _("Result")], Open("end"), id="result")
    if not question:
        is_new = model.can_roll and not model.under_way and model.is_beginner(seat)
        return _roll(model.can_roll, seat, is_new, model.under_way)
    is_the_answer = not question.ways and (misses >= NUDGE or model.shows_a_hand)
    none = button(
        [
            crossed(question.number),
            _("No {number} here", number=question.number),
            is_the_answer and model.shows_a_hand and HAND,
        ],
        NotThere(),
        kind="not-there.lit" if is_the_answer else "not-there",
        off=bool(question.ways) and misses >= SHOW,
        id="not-there",
        data_key="d",
        data_for=_whose_press(model),
    )
    # Space presses Roll, even one that is off, and so cannot press what a click has left in focus.
    return join(none, button(None, Roll(), off=True, id="roll", hidden=True))


def _roll(on: bool, seat: int, pointed_at: bool = False, safe: bool = False) -> Html:
    return button(
        [icon("dice"), _("Roll"), pointed_at and HAND],
        Roll(),
        kind="roll",
        off=not on,
        id="roll",
        data_testid="roll",
        data_seat=seat,
        data_safe=safe,
    )
