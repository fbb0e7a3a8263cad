"""Centennial for a newcomer: the lesson, the tips and the rules."""

from collections.abc import Iterator

from app.table.game_view import Tip
from app.ui.html import Child, tag
from games.centennial.model import RaceTable, RaceTurn, takes
from games.centennial.sums import pictured
from threedice.games.centennial.reading import PEAK
from threedice.games.centennial.rules import Took
from threedice.settings import Settings
from threedice.text import N_, _


def lesson(settings: Settings) -> list[tuple[Child, str]]:
    numbers, aim = (1, 2, PEAK, 2, 1), _("Race up to 12 and back down, in order.")
    if settings["oneway"]:
        numbers, aim = (1, 2, 3, 4, PEAK), _("Race up to 12, in order.")
    last = pictured(Took(2, 4, (0,), True), (4,)), _("What you leave, the others can steal.")
    if not _with_steals(settings):
        last = (
            pictured(Took(1, 6, (0,), False), (6,)),
            _("Keep going while the dice make your next number."),
        )
    making = _("One die or a sum makes your next number.")
    if settings["players"] == 1 and settings["manual"]:
        making = _("Tap a die, or dice that add up to your next number.")
        again = _("Take all you can, then roll. A die can be in several sums.")
        if settings["strict"]:
            again = _("Take all you can, then roll.")
        last = pictured(Took(1, 6, (0, 1), False), (2, 4)), again
    return [
        (tag("span.hill", (tag("b", n, data_number=n) for n in numbers)), aim),
        (pictured(Took(1, 5, (0, 1), False), (2, 3)), making),
        last,
    ]


def _with_steals(settings: Settings) -> bool:
    return bool(settings["steal"]) and settings["players"] != 1


def tips(model: RaceTable, turn: RaceTurn) -> Iterator[Tip]:
    took = takes(turn)
    for each in [each for each in took if len(each.dice) > 1][:1]:
        text = N_("Dice add up. A die can count again in another sum.")
        if model.match.settings["strict"]:
            text = N_("Dice add up to make a number.")
        yield Tip("sum", each.seat, text, pictured(each, turn.faces))
    for each in [each for each in took if each.steal][:1]:
        text = N_("A steal! Nobody had counted that sum. It gives one step.")
        if len(each.dice) == 1:
            text = N_("A steal! Nobody had counted that die alone. It gives one step.")
        yield Tip("steal", each.seat, text, pictured(each, turn.faces))
    for each in [each for each in took if each.step == PEAK][:1]:
        yield Tip("peak", each.seat, N_("12 is the top! From there, count down: 11, 10, 9 …"))


def rules(settings: Settings) -> list[str]:
    aim = _("Be the first to count from 1 up to 12 and back down to 1, in order.")
    if settings["oneway"]:
        aim = _("Be the first to count from 1 up to 12, in order.")
    throw = _(
        "On your turn, throw three dice. One die, any two added up, or all three can make the "
        "number that you need."
    )
    once = _("Each of these combinations counts only once.")
    if settings["strict"]:
        once = _("Each die counts only once.")
    stealing = _(
        "Then each opponent in turn may steal: they take their own next number, one step at most, "
        "from what the thrower left unused."
    )
    picking = _(
        "With I’ll count, or Read it yourself, tap the dice that make your number. "
        "The big button says that you are done, and passes "
        "for everyone else. To steal when several people play, tap your own seat first."
    )
    keys = _("On a keyboard, A, B and C pick the dice, a seat’s number claims, and H hints.")
    ending = [
        _("Whoever counts the last number wins at once."),
        _("On the mountain, a white square has just been gained. Whoever is furthest right leads."),
    ]
    if settings["players"] == 1:
        aim = _("Count from 1 up to 12 and back down to 1, in as few throws as you can.")
        if settings["oneway"]:
            aim = _("Count from 1 up to 12, in as few throws as you can.")
        picking = _(
            "Tap the dice that make your number. The big button says that you are done, and rolls."
        )
        keys = _("On a keyboard, A, B and C pick the dice, and H hints.")
        ending = [
            _("Par is the fewest throws that these dice allow. What you overlook may cost throws."),
            _(
                "The score is throws, then time. The clock stops while the table is out of view, "
                "and a tap hides it. Hints are counted, and Auto-roll gives no score."
            ),
        ]
    return [
        aim,
        throw,
        _("Keep counting for as long as the throw makes your next number.") + f" {once}",
        *([stealing] if _with_steals(settings) else []),
        *ending,
        *([picking, keys] if settings["manual"] else []),
    ]
