"""Centennial for a newcomer: the aim, the tips and the rules."""

from collections.abc import Iterator

from app.table.game_view import Tip
from games.centennial.model import RaceTable, RaceTurn, takes
from threedice.games.centennial.reading import PEAK
from threedice.settings import Settings
from threedice.text import N_, _


def aim(settings: Settings) -> str:
    if settings["oneway"]:
        return _("Race up to 12, in order.")
    return _("Race up to 12 and back down, in order.")


def tips(model: RaceTable, turn: RaceTurn) -> Iterator[Tip]:
    took = takes(turn)
    if any(each.step == PEAK for each in took):
        yield Tip("peak", N_("12 is the top! Now count down: 11, 10, 9 …"))
    if any(each.steal for each in took):
        yield Tip("steal", N_("Others may steal what the thrower leaves."))
    yield Tip("centennial", N_("One die or a sum makes your next number."))
    places = [place for each in took for place in each.dice]
    if len(set(places)) < len(places):
        yield Tip("sum", N_("A die can count again in another sum."))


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
    ending = [_("Whoever counts the last number wins at once.")]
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
                "The score is throws, then time. The clock stops while the table is out of view. "
                "Hints are counted, and Auto-roll gives no score."
            ),
        ]
    return [
        aim,
        throw,
        _("Keep counting for as long as the throw makes your next number.") + f" {once}",
        *([stealing] if settings["steal"] and settings["players"] != 1 else []),
        *ending,
        *([picking, keys] if settings["manual"] else []),
    ]
