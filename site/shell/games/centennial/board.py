"""Each seat's course, with a chain counted out square by square."""

from functools import cache

from shell import pace
from shell.model import Model
from shell.views.html import Child, Html, join, tag
from shell.views.parts import die, icon, percent, token
from shell.views.pieces import chance_badge, changing, seat_attributes
from shell.views.view import Facts
from threedice.games.centennial.reading import COURSE, PEAK
from threedice.games.centennial.rules import Table, Took
from threedice.games.centennial.words import made_with


def table_of(model: Model) -> Table:
    table = model.match.state
    if not isinstance(table, Table):
        raise TypeError("this is not a game of Centennial")
    return table


def takes(model: Model) -> list[tuple[Took, int | None]]:
    """What the last throw gave, each with the time at which it is shown if it is new."""
    events = model.match.last.events if model.match.last else ()
    return [(e, pace.event_time(model, i)) for i, e in enumerate(events) if isinstance(e, Took)]


def need(steps: int, length: int) -> str:
    return "Home" if steps == length else f"{COURSE[steps]} {'↑' if steps < PEAK else '↓'}"


def board(model: Model, facts: Facts) -> Child:
    table, gained = table_of(model), takes(model)
    seats = (
        _seat(model, facts, seat, [(took, at) for took, at in gained if took.seat == seat])
        for seat in range(1, len(table.steps) + 1)
    )
    return tag("ol.courses", seats, data_length=table.rules.length, aria_label="Courses")


def _seat(model: Model, facts: Facts, seat: int, gained: list[tuple[Took, int | None]]) -> Html:
    table = table_of(model)
    steps, length = table.steps[seat - 1], table.rules.length
    times = [at for _, at in gained if at is not None]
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
    return tag(
        "li.seat",
        tag(
            "div.card",
            tag("span.who", token(seat), tag("bdi.name", model.names[seat - 1])),
            chance_badge(model, facts, seat),
            _next_chance(steps, len(times), landed, id)
            if model.preferences["odds"] and steps < length
            else None,
            tag(
                "span.need",
                steps < length
                and tag("small", "need " if model.names[seat - 1] == "You" else "needs "),
                changing("b", need(steps, length), was, landed, f"need-{id}-{steps}"),
            ),
            tag("div.course", squares, role="img", aria_label=f"{steps} of {length} steps"),
        ),
        **seat_attributes(model, seat),
    )


@cache
def _squares(first: int, last: int, selector: str) -> Html:
    return join(tag(selector, number) for number in COURSE[first:last])


def _gained(model: Model, took: Took, at: int | None) -> Html:
    selector = "i.done.gained.stolen" if took.steal else "i.done.gained"
    if at is None or model.match.last is None:
        return tag(selector, took.number)
    made = made_with(took, model.match.last.faces)
    return tag(
        f"{selector}.counting",
        took.number,
        data_call=f"Steal! {made}" if took.steal else made,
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
        chance,
        tag("span.unseen", " to make the next number"),
    )
