"""The Last Throw: its dice, lit as they count, and beside them the sums that they made."""

from app.table.dice import on_the_tray, thrown
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import short_name, token
from games.centennial.model import RaceTable, RaceTurn, is_a_miss, oversights, takes
from games.centennial.picking import pickable, so_far
from games.centennial.sums import pictured
from threedice.games.centennial.rules import Took
from threedice.text import _

_LINES = 3  # beside the dice. More than that are set smaller, and a thief is only a token.
_MARKS = 14  # dice, numbers and tokens. With more, only the thrower's sums keep their dice.


def lit_die(model: RaceTable, place: int) -> Html:
    turn = on_the_tray(model)
    took = takes(turn) if turn else []
    counting = model.animating and not model.animating.timing.together
    used = [each for each in (took[-1:] if counting else took) if place in each.dice]
    light = used and tag("i.light", tag("span.unseen", _("counted")), data_seat=used[-1].seat)
    shown = thrown(model, place, light)
    return pickable(model, place, shown) if model.asks else shown


def results(model: RaceTable, turn: RaceTurn) -> Child:
    took, missed = takes(turn), oversights(turn)
    counted, stolen = ([each for each in took if each.steal == steal] for steal in (False, True))
    first = (
        not counted
        and turn.after.chooser != turn.seat
        and turn.seat not in missed
        and _nothing(turn)
    )
    last = [missed and _overlooked(missed), model.asks and so_far(model)]
    lines = len(counted) + 2 * len(stolen)
    sentences = sum(map(bool, (first, *last)))
    marks = sum(len(each.dice) + 1 + each.steal for each in took) + 4 * sentences
    brief, bare = lines + sentences > _LINES, marks > _MARKS
    # The widest sum gives way to a row of thieves.
    no_dice = (1, 3) if len(stolen) > 2 else (1,)

    def steal(each: Took) -> Child:
        if not brief:
            return _thief(model, each), pictured(each, turn.faces, named=True)
        word = each is stolen[0] and _("Steal:")
        return tag("span.thief", word, pictured(each, turn.faces, bare=bare))

    sums = (pictured(each, turn.faces, bare=bare and len(each.dice) in no_dice) for each in counted)
    return tag("div.sums", first, sums, map(steal, stolen), last, data_brief=brief)


def _overlooked(missed: dict[int, list[int]]) -> Html:
    numbers = ([" ", token(seat), ", ".join(map(str, each))] for seat, each in missed.items())
    return tag("span", fill(_("Overlooked:{numbers}"), numbers=list(numbers)))


def _nothing(turn: RaceTurn) -> Html:
    if is_a_miss(turn):
        return tag("span.miss", _("Nothing makes {number}.", number=turn.before.needs(turn.seat)))
    return tag("span.miss", _("Nothing taken."))


def _thief(model: RaceTable, took: Took) -> Child:
    said = _("You steal") if model.player(took.seat).is_you else _("{name} steals")
    name = short_name(model.players, took.seat)
    return tag("span.thief", token(took.seat), fill(said, name=name))
