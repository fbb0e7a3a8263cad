"""The Last Throw: its dice, lit as they count, and beside them the sums that they made."""

from app.views.dice import on_the_tray, thrown
from app.views.html import Child, Html, fill, tag
from app.views.widgets import token
from games.centennial.model import RaceModel, RaceTurn, is_a_miss, oversights, takes
from games.centennial.picking import pickable, so_far
from games.centennial.sums import pictured
from threedice.games.centennial.rules import Took
from threedice.games.centennial.words import throws_again
from threedice.text import _

_LINES = 3  # beside the dice. More than that are set smaller, and a thief is only a token.


def lit_die(model: RaceModel, place: int) -> Html:
    turn = on_the_tray(model)
    took = takes(turn) if turn else []
    counting = model.showing and not model.showing.timing.together
    used = [each for each in (took[-1:] if counting else took) if place in each.dice]
    light = used and tag("i.light", tag("span.unseen", _("counted")), data_seat=used[-1].seat)
    shown = thrown(model, place, light)
    return pickable(model, place, shown) if model.asks else shown


def results(model: RaceModel, turn: RaceTurn) -> Child:
    took, missed, (name, you) = takes(turn), oversights(turn), model.player(turn.seat)
    own, stolen = ([each for each in took if each.steal == steal] for steal in (False, True))
    again = _("You throw again.") if you else _("{name} throws again.", name=name)
    first = (
        not own and turn.after.chooser != turn.seat and turn.seat not in missed and _nothing(turn)
    )
    last = [
        missed and _overlooked(missed),
        throws_again(turn) and not model.showing and tag("strong", again),
        model.asks and so_far(model),
    ]
    lines = len(own) + sum(min(2, len(each.dice)) for each in stolen)
    brief = lines + sum(map(bool, (first, *last))) > _LINES
    return tag(
        "div.sums",
        first,
        (pictured(each, turn.faces, brief=brief) for each in own),
        (
            tag(
                "span.thief",
                each is stolen[0] and _("Steal:"),
                pictured(each, turn.faces, brief=True),
            )
            if brief
            else [_thief(model, each), pictured(each, turn.faces, named=True)]
            for each in stolen
        ),
        last,
        data_brief=brief,
    )


def _overlooked(missed: dict[int, list[int]]) -> Html:
    numbers = ([" ", token(seat), ", ".join(map(str, each))] for seat, each in missed.items())
    return tag("span", fill(_("Overlooked:{numbers}"), numbers=list(numbers)))


def _nothing(turn: RaceTurn) -> Html:
    if is_a_miss(turn):
        return tag("span.miss", _("Nothing makes {number}.", number=turn.before.needs(turn.seat)))
    return tag("span.miss", _("Nothing taken."))


def _thief(model: RaceModel, took: Took) -> Child:
    name, you = model.player(took.seat)
    said = _("You steal") if you else _("{name} steals")
    return tag("span.thief", token(took.seat), fill(said, name=tag("bdi.name", name)))
