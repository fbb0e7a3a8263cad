"""Each seat's course, with a chain counted out square by square."""

from functools import cache

from app import pace
from app.model import Model
from app.views.dice import die
from app.views.html import Child, Html, fill, join, tag
from app.views.seats import chance_badge, changing, seat_attributes
from app.views.widgets import icon, percent, token
from threedice.games.centennial.reading import COURSE, PEAK
from threedice.games.centennial.rules import Event, Race, Took
from threedice.games.centennial.words import made_with
from threedice.text import _

RaceModel = Model[Race, Event, str]  # its interface state is the letters of the dice picked


def takes(model: RaceModel) -> list[tuple[Took, int | None]]:
    """What the last throw gave, each with the time at which it is shown if it is new."""
    events = model.match.last.events if model.match.last else ()
    return [(e, pace.event_time(model, i)) for i, e in enumerate(events) if isinstance(e, Took)]


def need(steps: int, length: int) -> str:
    return _("Home") if steps == length else f"{COURSE[steps]} {'↑' if steps < PEAK else '↓'}"


def board(model: RaceModel) -> Child:
    race, gained = model.match.state, takes(model)
    seats = (
        _seat(model, seat, [(took, at) for took, at in gained if took.seat == seat])
        for seat in range(1, len(race.steps) + 1)
    )
    return tag("ol.courses", seats, data_length=race.rules.length, aria_label=_("Courses"))


def _seat(model: RaceModel, seat: int, gained: list[tuple[Took, int | None]]) -> Html:
    race, (name, you) = model.match.state, model.player(seat)
    steps, length = race.steps[seat - 1], race.rules.length
    times = [at for _took, at in gained if at is not None]
    landed = times[-1] if times else None
    id = f"{model.match.turns}-{seat}"
    squares = [
        _squares(0, steps - len(gained), "i.done"),
        [_gained(model, took, at) for took, at in gained],
        steps < length
        and tag("i.next", COURSE[steps], style=f"--at:{landed or 0}", id=f"next-{seat}-{steps}"),
        _squares(steps + 1, length, "i"),
        length > PEAK and tag("i.home", icon("flag")),
    ]
    was = need(steps - len(times), length)
    number = changing("b", need(steps, length), was, landed, f"need-{id}-{steps}")
    needs = _("need {number}") if you else _("needs {number}")
    progress = _("{done} of {all} steps", done=steps, all=length)
    return tag(
        "li.seat",
        tag(
            "div.card",
            tag("span.who", token(seat), tag("bdi.name", name)),
            chance_badge(model, seat),
            _next_chance(steps, len(times), landed, id)
            if model.preferences["odds"] and steps < length
            else None,
            tag("span.need", fill(needs, "small", number=number) if steps < length else number),
            tag("div.course", squares, role="img", aria_label=progress),
        ),
        **seat_attributes(model, seat),
    )


@cache
def _squares(first: int, last: int, selector: str) -> Html:
    return join(tag(selector, number) for number in COURSE[first:last])


def _gained(model: RaceModel, took: Took, at: int | None) -> Html:
    selector = "i.done.gained.stolen" if took.steal else "i.done.gained"
    if at is None or model.match.last is None:
        return tag(selector, took.number)
    made = made_with(took, model.match.last.faces)
    return tag(
        f"{selector}.counting",
        took.number,
        data_call=_("Steal! {dice}", dice=made) if took.steal else made,
        style=f"--at:{at}",
        id=f"gain-{took.seat}-{took.step}",
    )


def _next_chance(steps: int, gained: int, at: int | None, id: str) -> Html:
    from threedice.games.centennial.figures import throws_making

    now, was = (percent(throws_making(COURSE[step]) / 216) for step in (steps, steps - gained))
    chance = changing("span", now, was, at, f"makes-{id}-{steps}")
    return tag(
        "span.makes",
        tag("span", die(5), aria_hidden="true"),
        fill(_("{chance} to make the next number"), "span.unseen", chance=chance),
    )
