"""What came of a throw: its dice, lit as they count, and the sums that they made."""

from app.table.dice import lifted, thrown
from app.table.messages import Choose
from app.table.throws import latest
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import button, icon, short_name
from games.centennial import second_chance
from games.centennial.choosing import pickable
from games.centennial.model import RaceTable, RaceTurn, is_a_miss, oversights, takes
from games.centennial.picking import claimed_steals, how_to_steal, so_far
from games.centennial.sums import number_chip, sum_chip
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.rules import Took
from threedice.games.centennial.words import no_number
from threedice.text import _, listed

_SHORT_CHAIN = 3  # numbers; a longer one is given by its ends


def lit_die(model: RaceTable, turn: RaceTurn, place: int) -> Html:
    if second_chance.landed(model):
        if PICKS[place] in model.picks.dice:
            return pickable(model, place, lifted(turn.faces[place]))
        return pickable(model, place, thrown(model, turn, place, icon("again")))
    took = takes(turn)
    counting = model.animating and not model.animating.timing.together and turn == latest(model)
    used = [each for each in (took[-1:] if counting else took) if place in each.dice]
    light = used and tag("i.light", tag("span.unseen", _("counted")), data_seat=used[0].seat)
    shown = thrown(model, turn, place, light)
    return pickable(model, place, shown) if model.asks else shown


def caption(model: RaceTable, turn: RaceTurn) -> Child:
    """While a person is asked, with all that they have said so far."""
    if second_chance.landed(model):
        return _if_kept(model, turn)
    if not model.asks:
        return results(model, turn)
    claimed = [_thief(model, each, sum_chip(each, turn.faces)) for each in claimed_steals(model)]
    waiting = claimed and tag("p.sums", tag("span.told", _("Wants to steal:")), claimed)
    has_begun = turn.events or turn.after.chooser != turn.seat  # else the question says who threw
    told = has_begun and _thrower(model, turn), _the_others(model, turn)
    return _taken(turn, told, so_far(model), waiting, how_to_steal(model))


def results(model: RaceTable, turn: RaceTurn) -> Child:
    return _taken(turn, _thrower(model, turn), _the_others(model, turn))


def _taken(turn: RaceTurn, *lines: Child) -> Html:
    took = takes(turn)
    return tag("div.taken", lines, data_long=len(took) + sum(each.steal for each in took) > 5)


def _thrower(model: RaceTable, turn: RaceTurn) -> Html:
    if own := [sum_chip(each, turn.faces) for each in takes(turn) if not each.steal]:
        return _line(model, turn.seat, _("You took"), _("{name} took"), own)
    if is_a_miss(turn):
        said = _("You threw no {number}."), _("{name} threw no {number}.")
        return _line(model, turn.seat, *said, number=turn.before.needs(turn.seat))
    if turn.after.chooser == turn.seat or turn.seat in oversights(turn):
        return _line(model, turn.seat, _("Your throw"), _("{name}’s throw"))
    return _line(model, turn.seat, _("You took nothing."), _("{name} took nothing."))


def _the_others(model: RaceTable, turn: RaceTurn) -> Child:
    thefts, missed = [each for each in takes(turn) if each.steal], oversights(turn)
    if len(thefts) == 1:
        chip = sum_chip(thefts[0], turn.faces)
        steals = _line(model, thefts[0].seat, _("You steal"), _("{name} steals"), chip)
    else:
        chips = [_thief(model, each, sum_chip(each, turn.faces)) for each in thefts]
        steals = tag("p.sums", tag("span.told", _("Steals:")), chips) if chips else Html()
    return steals, missed and tag("p.overlooked", _overlooked(model, missed))


def _if_kept(model: RaceTable, turn: RaceTurn) -> Child:
    """After a miss most people throw all three, which would otherwise take four taps."""
    own, thieves, in_reach = list[Html](), list[Html](), second_chance.if_kept(model)
    for took, sure in in_reach:
        chip = _thief(model, took, number_chip(took)) if took.steal else sum_chip(took, turn.faces)
        (thieves if took.steal else own).append(tag("span", chip, data_at_stake=not sure))
    label = icon("again"), _("Throw all three")
    all_three = button(label, Choose(PICKS[-1]), kind="all-three", id="all-three")
    counted = [took for took, _sure in in_reach if not took.steal]
    lines = (
        own and _line(model, turn.seat, _("You would take"), _("{name} would take"), own),
        not (own or model.picks.dice) and all_three,
        thieves and tag("p.sums", tag("span.told", _("Would steal:")), thieves),
        tag("p.sums.in-brief", _chain(counted), thieves, aria_hidden=True),
    )
    return tag("div.taken.if-kept", lines, data_long=len(own) + len(thieves) > 4)


def _line(
    model: RaceTable, seat: int, of_you: str, of_another: str, chips: Child = None, number: int = 0
) -> Html:
    pawn, is_you = model.pawn(seat), model.player(seat).is_you
    name = pawn, short_name(model.players, seat)
    told = fill(of_you if is_you else of_another, name=name, number=number)
    return tag("p.sums", tag("span.told", is_you and pawn, told), " ", chips)


def _thief(model: RaceTable, took: Took, chip: Html) -> Html:
    return tag(
        "span.thief", model.pawn(took.seat), tag("span.unseen", model.player(took.seat).name), chip
    )


def _overlooked(model: RaceTable, missed: dict[int, list[int]], in_full: bool = True) -> Html:
    def by(seat: int) -> Child:
        name = tag("span.unseen", model.player(seat).name, " ")
        return " ", model.pawn(seat), name, in_full and ", ".join(map(str, missed[seat]))

    return fill(_("Missed:{numbers}"), numbers=list(map(by, missed)))


def in_brief(model: RaceTable, turn: RaceTurn) -> Child:
    """The thrower's numbers, who stole what, and who overlooked something."""
    took, missed, you = takes(turn), oversights(turn), model.match.seating.you
    own = _chain([each for each in took if not each.steal])
    thefts = [_thief(model, each, number_chip(each)) for each in took if each.steal]
    no_step = is_a_miss(turn) and not (thefts or missed) and tag("span", no_number(turn))
    overlooked: Child = missed and _overlooked(model, missed, in_full=len(missed) == 1)
    if you in missed:
        overlooked = _("You missed {numbers}.", numbers=listed(missed[you]))
    stolen = bool(thefts) and [tag("span", _("Steals:")), thefts]
    return own or no_step, " ", stolen, " ", missed and tag("span", overlooked)


def _chain(took: list[Took]) -> Child:
    if len(took) > _SHORT_CHAIN:
        return number_chip(took[0]), "–", number_chip(took[-1])
    return list(map(number_chip, took))
