"""What came of a throw: its dice, lit as they count, and the sums that they made."""

from collections.abc import Sequence

from app.table.dice import lifted, thrown
from app.table.messages import Choose
from app.table.throws import latest
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import button, icon, short_name
from games.centennial import second_chance
from games.centennial.choosing import pickable
from games.centennial.model import RaceTable, RaceTurn, is_a_miss, oversights, takes
from games.centennial.picking import so_far
from games.centennial.sums import number_chip, sum_chip
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.rules import Took
from threedice.games.centennial.words import no_number
from threedice.text import _, listed, ngettext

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


def results(model: RaceTable, turn: RaceTurn) -> Child:
    if second_chance.landed(model):
        return _if_kept(model, turn)
    took, missed = takes(turn), oversights(turn)
    own = [sum_chip(each, turn.faces) for each in took if not each.steal]
    if own:
        first = _line(model, turn.seat, _("You took"), _("{name} took"), own)
    elif is_a_miss(turn):
        said = _("You threw no {number}."), _("{name} threw no {number}.")
        first = _line(model, turn.seat, *said, number=turn.before.needs(turn.seat))
    elif turn.after.chooser == turn.seat or turn.seat in missed:
        first = _line(model, turn.seat, _("Your throw"), _("{name}’s throw"))
    else:
        first = _line(model, turn.seat, _("You took nothing."), _("{name} took nothing."))
    thefts = [each for each in took if each.steal]
    if len(thefts) == 1:
        chip = sum_chip(thefts[0], turn.faces)
        steals = _line(model, thefts[0].seat, _("You steal"), _("{name} steals"), chip)
    else:
        chips = [_thief(model, each, sum_chip(each, turn.faces)) for each in thefts]
        steals = tag("p.sums", tag("span.told", _("Steals:")), chips) if chips else Html()
    lines = first, steals, missed and _overlooked(model, missed), model.asks and so_far(model)
    return tag("div.taken", lines, data_long=len(took) + len(thefts) > 5)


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
    said = of_you if model.player(seat).is_you else of_another
    told = fill(said, name=short_name(model.players, seat), number=number)
    return tag("p.sums", tag("span.told", model.pawn(seat), told), " ", chips)


def _thief(model: RaceTable, took: Took, chip: Html) -> Html:
    return tag(
        "span.thief", model.pawn(took.seat), tag("span.unseen", model.player(took.seat).name), chip
    )


def _overlooked(model: RaceTable, missed: dict[int, list[int]]) -> Html:
    numbers = ([" ", model.pawn(seat), ", ".join(map(str, each))] for seat, each in missed.items())
    return tag("p.overlooked", fill(_("Missed:{numbers}"), numbers=list(numbers)))


def in_brief(model: RaceTable, turn: RaceTurn) -> Child:
    """The thrower's numbers, and a person's steal. The strips and the log have other steals."""
    own = [each for each in takes(turn) if not each.steal]
    told = _chain(own) or (is_a_miss(turn) and tag("span", no_number(turn)))
    yours = oversights(turn).get(model.match.seating.you)
    missed = yours and tag("span", _("You missed {numbers}.", numbers=listed(yours)))
    return told, " ", _stolen(model, [turn]), missed


def _chain(took: list[Took]) -> Child:
    if len(took) > _SHORT_CHAIN:
        return number_chip(took[0]), "–", number_chip(took[-1])
    return list(map(number_chip, took))


def summed_up(model: RaceTable, turns: Sequence[RaceTurn]) -> Child:
    n = len({took.seat for turn in turns for took in takes(turn)})
    moved = ngettext("{n} player moved.", "{n} players moved.", n) if n else _("nobody moved.")
    return _stolen(model, turns) or moved


def _stolen(model: RaceTable, turns: Sequence[RaceTurn]) -> Child:
    seating = model.match.seating
    steals = [e for turn in turns for e in takes(turn) if e.steal and e.seat in seating.people]
    if seating.you:
        return steals and [tag("b", _("You steal")), " ", _chain(steals)]
    return steals and [_("Steals:"), [_thief(model, each, number_chip(each)) for each in steals]]
