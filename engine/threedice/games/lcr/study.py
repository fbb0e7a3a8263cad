"""Left Right Center from any position, and its events as plain data."""

from typing import assert_never

from threedice.errors import ThreeDiceError
from threedice.game import Plain, Study
from threedice.games.lcr import rules
from threedice.settings import Settings

_MOST_WITH_NEW_CHIPS = 30  # for each seat: seven new deals, and odds that still come in minutes


def _plain(event: rules.Event) -> Plain:
    match event:
        case rules.Moved(symbol, source, target, chips):
            return {"kind": "move", "face": symbol, "from": source, "to": target, "chips": chips}
        case rules.Lapsed(wilds):
            return {"kind": "lapse", "wilds": wilds}
        case rules.DottedOut(seat):
            return {"kind": "dot_out", "seat": seat}
        case rules.NewChips(each):
            return {"kind": "new_chips", "chips": each}
        case _:
            assert_never(event)


def _start_at(
    settings: Settings, chips: tuple[int, ...], centre: int | None = None
) -> tuple[Settings, rules.Circle]:
    circle, players, held = rules.start(settings), len(chips), sum(chips)
    if not held:
        raise ThreeDiceError("no seat has a chip, so nobody could roll")
    if not circle.dot_out and (winner := rules.last_holder((0, *chips))):
        raise ThreeDiceError(f"only seat {winner} has chips, so it has already won")
    if centre is None:  # the rest of the usual chips, or of the fewest that would do
        centre = max(rules.USUAL_CHIPS * players - held, -held % players)
    each, odd = divmod(held + centre, players)
    # Dot out deals new chips, and only Wild brings the old ones back from the centre.
    in_play = held if circle.dot_out and not circle.wild else held + centre
    most = players * (_MOST_WITH_NEW_CHIPS if circle.dot_out and circle.wild else rules.MOST_CHIPS)
    if in_play > most:
        raise ThreeDiceError(f"{players} seats can play for {most} chips at most, not {in_play}")
    if odd:
        raise ThreeDiceError(
            f"the seats and the centre hold {held + centre} chips, "
            f"which {players} seats cannot have shared equally at the start"
        )
    each = min(each, rules.MOST_CHIPS)
    # The solution for the usual chips holds every position with fewer, so its odds are exact too.
    circle = circle._replace(piles=(centre, *chips), starting_chips=max(each, rules.USUAL_CHIPS))
    return {**settings, "chips": each}, circle


STUDY = Study(
    _plain,
    {
        "chips": "each seat's chips, such as 1,0,5",
        "centre": "the chips in the centre; default what the seats lack of 3 each",
    },
    _start_at,
)
