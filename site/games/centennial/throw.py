"""The last throw: its dice, lit as they count, and the Last Throw panel."""

from app.views.dice import die, thrown
from app.views.html import Html, fill, tag
from app.views.widgets import token
from games.centennial.board import RaceModel, takes
from games.centennial.picking import pickable
from threedice.games.centennial.rules import Took
from threedice.text import _


def lit_die(model: RaceModel, place: int) -> Html:
    lights = [_light(place, took, at) for took, at in takes(model) if place in took.dice]
    shown = thrown(model, place, lights, lights and tag("span.unseen", _("counted")))
    return pickable(model, place, shown) if model.asks else shown


def _light(place: int, took: Took, at: int | None) -> Html:
    selector = "i.light.stolen" if took.steal else "i.light"
    if at is None:
        return tag(selector)
    id = f"light-{took.seat}-{took.step}-{place}"
    return tag(f"{selector}.counting", style=f"--at:{at}", id=id)


def last_throw(model: RaceModel) -> Html:
    last = model.match.last
    rows = [
        tag(
            "tr" if at is None else "tr.later",
            tag("th", took.number, scope="row"),
            tag("td", (die(last.faces[place]) for place in took.dice)),
            tag("td", token(took.seat), _taker(model, took)),
            style=f"--at:{at or 0}",
            id=f"took-{took.seat}-{took.step}",
        )
        for took, at in takes(model)
        if last
    ]
    body = tag("p.small", _("Nothing taken.") if last else _("No throw yet."))
    if rows:
        heads = (tag("th", head, scope="col") for head in (_("Number"), _("Dice"), _("Who")))
        body = tag("table.taken", tag("thead", tag("tr", heads)), tag("tbody", rows))
    return tag("section.panel", tag("h2", _("Last Throw")), body, id="last-throw")


def _taker(model: RaceModel, took: Took) -> Html:
    name = tag("bdi", model.player(took.seat).name)
    return fill(_("{name} (steal)"), name=name) if took.steal else name
