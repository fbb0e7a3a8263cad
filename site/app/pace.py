"""How long a turn takes to show, in milliseconds at Normal speed."""

from app.model import Model, Timing
from threedice.game import Turn

TUMBLE = 450
QUICK_TUMBLE = 280
BEAT = 380  # one step counted, or one chip passed
PAUSE = 650  # before the next seat rolls by itself
QUICK_PAUSE = 200
BEFORE_THE_RESULT = 1100
HURRIED = 150

_SPEEDS = {"slow": 0.5, "normal": 1, "fast": 5}
_SHORTEST_BEAT = 130
# From a person's roll to their next: under 4 s at four seats and 7 s at eight, with room to draw.
_ROUND, _EACH_SEAT = 900, 680
_YOURS = 1400  # of that, at least


def at_speed(model: Model, time: int) -> int:
    return int(time / _SPEEDS[str(model.preferences["speed"])])


def has_a_beat(model: Model, event: object) -> bool:
    return model.view.sound(event) is not None


def of_throw(model: Model, turn: Turn, spare: int) -> Timing:
    """Linger on what touches a person and hurry through the rest, within the round's time."""
    match, speed = model.match, model.preferences["speed"]
    beats = sum(has_a_beat(model, event) for event in turn.events)
    people = match.seating.people
    lingers = turn.seat in people or any(model.view.touches(turn, seat) for seat in people)
    if speed == "slow" or model.replay:
        return Timing(TUMBLE if turn.faces else 0, BEAT, PAUSE)
    if not turn.faces:
        timing = Timing(0, 0, PAUSE if turn.seat in people else QUICK_PAUSE)
    elif lingers:
        timing = Timing(TUMBLE, BEAT, PAUSE)
    else:
        timing = Timing(QUICK_TUMBLE, 0, QUICK_PAUSE + (BEAT // 2 if beats else 0))
    if match.seating.you and match.players > 2:
        yours, others = _shares(match.players)
        timing = _within(timing, beats, yours if turn.seat in people else others + spare)
    if speed == "fast":  # too quick to count along
        return timing._replace(beat=0, pause=timing.pause + beats * timing.beat)
    return timing


def of_choice(model: Model, events: tuple[object, ...]) -> Timing:
    moves = any(has_a_beat(model, event) for event in events)
    return Timing(0, 0, PAUSE if moves else QUICK_PAUSE)


def _shares(players: int) -> tuple[int, int]:
    """The person's share of a round, and each other seat's."""
    whole = _ROUND + _EACH_SEAT * max(players, 4)
    yours = max(_YOURS, whole // players)
    return yours, (whole - yours) // (players - 1)


def _within(timing: Timing, beats: int, allowed: int) -> Timing:
    tumble, beat, pause, _spare = timing
    wanted, room = beats * beat + pause, allowed - tumble
    if wanted <= room:
        return timing._replace(spare=room - wanted)
    beat = beat * room // wanted
    beat = beat if beat >= _SHORTEST_BEAT else 0
    return Timing(tumble, beat, room - beats * beat)
