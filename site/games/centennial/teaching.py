"""Centennial for a newcomer: the aim, the tips and the rules."""

from collections.abc import Iterator

from app.table.table_view import Tip
from games.centennial.model import RaceTable, RaceTurn, takes
from threedice.seats import seating_of
from threedice.settings import Settings
from threedice.text import N_, _


def aim(settings: Settings) -> str:
    if settings["oneway"]:
        return _("Race up to {top}, in order.", top=settings["top"])
    return _("Race up to {top} and back down, in order.", top=settings["top"])


def tips(model: RaceTable, turn: RaceTurn) -> Iterator[Tip]:
    if turn.after.landed:  # the question is enough to read
        return
    took = takes(turn)
    people = model.match.seating.people
    if top := next((each.number for each in took if each.is_the_top and each.seat in people), 0):
        text = N_("{top} is the top! Now count down: {numbers} …")
        numbers = f"{top - 1}, {top - 2}, {top - 3}"
        yield Tip("peak", N_(text, top=top, numbers=numbers))
    if any(each.steal for each in took):
        yield Tip("steal", N_("To steal is to use dice that someone left."))
    yield Tip("centennial", N_("Use one die, or add dice together."))
    places = [place for each in took for place in each.dice]
    if len(set(places)) < len(places):
        yield Tip("sum", N_("A die can count again in another sum."))


def rules(settings: Settings) -> list[str]:
    aim = N_("Be the first to count from 1 up to {top} and back down to 1, in order.")
    if settings["oneway"]:
        aim = N_("Be the first to count from 1 up to {top}, in order.")
    throw = _(
        "On your turn, throw three dice. One die, any two added up, or all three can make the "
        "number that you need."
    )
    again = _("Tap any of the dice to throw them again, once. Only how they then lie counts.")
    once = _("A die may be in several sums, but each sum counts only once.")
    if settings["strict"]:
        once = _("Each die counts only once.")
    stealing = _(
        "Then each of the others may steal one step, with a die or a sum that is still free."
    )
    picking = _("Tap the dice that make your number. If you see none, press the big button.")
    if seating_of(settings).shared and settings["steal"]:
        picking += " " + _(
            "To steal, slide your pawn over the dice. "
            "You can also tap your seat, and then the dice."
        )
    ending = [_("Whoever counts the last number wins at once.")]
    if settings["players"] == 1:
        aim = N_("Count from 1 up to {top} and back down to 1, in as few turns as you can.")
        if settings["oneway"]:
            aim = N_("Count from 1 up to {top}, in as few turns as you can.")
        par = _("Find every sum and your game is perfect: nobody can do it in fewer turns.")
        if settings["reroll"]:
            par = _("Par is the turns that it takes with a hint at every choice. You can beat it.")
        ending = [par, _("Between friends, fewer turns win, and then the faster time.")]
    return [
        _(aim, top=settings["top"]),
        throw,
        *([again] if settings["reroll"] else []),
        _("Keep counting for as long as the throw makes your next number.") + f" {once}",
        *([stealing] if settings["steal"] and settings["players"] != 1 else []),
        *ending,
        *([picking] if settings["manual"] else []),
    ]


def keys(settings: Settings) -> str:
    told = _(
        "A, B and C pick the dice, D goes on as Space does, a seat’s number steals, and H gives a "
        "hint."
    )
    lifting = _("A, B and C lift the dice, D goes on as Space does, and H gives a hint.")
    return told if settings["manual"] else lifting if settings["reroll"] else ""
