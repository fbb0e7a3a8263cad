"""How long a turn takes to show, in milliseconds at Normal speed."""

from app.table.model import PAUSE, Table, Timing
from threedice.game import Turn

TUMBLE = 450
QUICK_TUMBLE = 280
BEAT = 380  # one step counted, or one chip passed
QUICK_BEAT = 240
QUICK_PAUSE = 160
LIFT = 650  # long enough to see which dice a computer has picked
QUICK_LIFT = 240
HURRIED = 150

_SHORTEST_BEAT = 200  # a marker takes that long to move
# From a person's roll to their next: under 4 s at four seats and 7 s at eight, with room to draw.
_ROUND, _EACH_SEAT = 900, 680
_SHORTEST_OWN_TURN = 1400


def has_a_beat(model: Table, event: object) -> bool:
    return model.view.pacing.sound(event) is not None


def beats_in(model: Table, events: tuple[object, ...]) -> int:
    return sum(has_a_beat(model, event) for event in events)


def of_throw(model: Table, turn: Turn, spare: int) -> Timing:
    """Linger on what touches a person and hurry through the rest, within the round's time."""
    match, speed = model.match, model.preferences["speed"]
    people = match.seating.people
    lingers = turn.seat in people or any(model.view.pacing.touches(turn, seat) for seat in people)
    if speed == "slow" or not model.is_played_here:
        return Timing(TUMBLE if turn.faces else 0, BEAT, PAUSE)
    if not turn.faces:
        timing = Timing(0, 0, PAUSE if turn.seat == match.seating.you else QUICK_PAUSE)
    elif lingers or match.winner:
        timing = Timing(TUMBLE, BEAT, PAUSE)
    else:
        timing = Timing(QUICK_TUMBLE, QUICK_BEAT, QUICK_PAUSE, together=True)
    if match.seating.you and match.players > 2 and not match.winner:
        yours, others = _shares(match.players)
        allowed = yours if turn.seat in people else others + spare
        timing = _within(timing, beats_in(model, turn.events), allowed)
    return timing._replace(together=True) if speed == "fast" else timing


def with_lift(timing: Timing) -> Timing:
    """For a turn of two throws. The second is not taken out of the round's time."""
    return timing._replace(lift=LIFT if timing.tumble == TUMBLE else QUICK_LIFT)


def of_choice(model: Table, events: tuple[object, ...]) -> Timing:
    return Timing(0, 0, PAUSE if beats_in(model, events) else QUICK_PAUSE)


def _shares(players: int) -> tuple[int, int]:
    """The person's share of a round, and each other seat's."""
    whole = _ROUND + _EACH_SEAT * max(players, 4)
    yours = max(_SHORTEST_OWN_TURN, whole // players)
    return yours, (whole - yours) // (players - 1)


def _within(timing: Timing, beats: int, allowed: int) -> Timing:
    """The pause gives way first, then the counting."""
    over = timing.total(beats) - allowed
    if over <= 0:
        return timing._replace(spare=-over)
    if timing.pause - over >= QUICK_PAUSE or not beats:
        return timing._replace(pause=timing.pause - over)
    room = allowed - timing.tumble - QUICK_PAUSE
    if room // beats >= _SHORTEST_BEAT and not timing.together:
        return timing._replace(beat=room // beats, pause=QUICK_PAUSE)
    room = allowed - QUICK_TUMBLE
    beat = min(BEAT, max(_SHORTEST_BEAT, room - QUICK_PAUSE))
    return Timing(QUICK_TUMBLE, beat, room - beat, together=True)
