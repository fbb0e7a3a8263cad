"""Centennial from any position, its events as plain data, and the reading of one throw."""

from collections.abc import Mapping
from typing import assert_never

from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game, Plain, Study
from threedice.games.centennial.reading import COMBINATIONS, PICKS, Course
from threedice.games.centennial.rules import Event, Overlooked, Race, Stopped, Took, start
from threedice.settings import Settings, read_settings
from threedice.study import seats_for, whole_numbers

_READING = ("strict", "steal", "oneway", "top")  # the rules that bear on one throw


def _dice(took: Took) -> str:
    return PICKS[COMBINATIONS.index(took.dice)]


def _plain(event: Event) -> Plain:
    match event:
        case Took(seat, step, _, steal):
            taken = {"seat": seat, "number": event.number, "dice": _dice(event), "step": step}
            return {"kind": "steal" if steal else "count", **taken}
        case Stopped(seat):
            return {"kind": "done", "seat": seat}
        case Overlooked(seat, missed, _):
            return {"kind": "overlooked", "seat": seat, "numbers": [t.number for t in missed]}
        case _:
            assert_never(event)


def _start_at(settings: Settings, steps: tuple[int, ...]) -> tuple[Settings, Race]:
    race = start(settings)
    length, furthest = len(race.rules.course), max(steps)
    if furthest > length:
        raise ThreeDiceError(f"the course has {length} steps, not {furthest}")
    if furthest == length:
        seat = steps.index(length) + 1
        raise ThreeDiceError(f"seat {seat} is home with {length} steps, so the game is over")
    return settings, race._replace(steps=steps, possible=steps)


def read_throw(game: Game, faces: object, needs: object, rules: Mapping[str, object]) -> Plain:
    for name in rules:
        if name not in _READING:
            raise ThreeDiceError(f"a reading has no rule {quoted(name)}; try {', '.join(_READING)}")
    needed, thrown = whole_numbers("needs", needs), whole_numbers("faces", faces)
    if len(thrown) != game.dice:
        raise ThreeDiceError(f"a throw has {game.dice} faces, not {len(thrown)}")
    players = seats_for(game, "needs", needed, rules)
    settings = read_settings(game.settings, {**rules, "players": players})
    course = start(settings).rules.course
    steps = tuple(_steps_before(number, course) for number in needed)
    _, events = _start_at(settings, steps)[1].throw(thrown)
    takes = [event for event in events if isinstance(event, Took)]
    return {
        "numbers": [took.number for took in takes if not took.steal],
        "dice": [_dice(took) for took in takes if not took.steal],
        "steals": [
            {"seat": took.seat, "number": took.number, "dice": _dice(took)}
            for took in takes
            if took.steal
        ],
    }


def _steps_before(need: int, course: Course) -> int:
    top = max(course)
    one_way = len(course) == top
    if 1 <= need <= top:
        return need - 1
    if -top < need < 0 and not one_way:
        return len(course) + need
    down = "" if one_way else f", or -{top - 1} to -1 on the way down"
    raise ThreeDiceError(f"a seat needs 1 to {top} on the way up{down}, not {need}")


STUDY = Study(_plain, {"steps": "the steps that each seat has taken, such as 11,4"}, _start_at)
