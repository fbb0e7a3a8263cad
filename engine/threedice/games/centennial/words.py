"""A turn of Centennial in words."""

from collections.abc import Iterable

from threedice.dice import Faces
from threedice.game import Turn
from threedice.games.centennial.rules import Event, Overlooked, Race, Stopped, Took
from threedice.seats import Player, Players
from threedice.text import N_, _, listed


def as_sum(took: Took, faces: Faces) -> str:
    """Such as 1+2=3; only the number where one die shows it."""
    added = "+".join(str(faces[die]) for die in took.dice)
    return f"{added}={took.number}" if len(took.dice) > 1 else added


def throws_again(turn: Turn[Race, Event]) -> bool:
    race = turn.after
    keeps_the_dice = race.seat == turn.seat and len(race.steps) > 1
    return race.rules.extra and keeps_the_dice and not (race.chooser or race.winner)


def tell(turn: Turn[Race, Event], players: Players) -> list[str]:
    counted = [] if turn.before.rules.manual else [e for e in turn.events if isinstance(e, Took)]
    counted = [took for took in counted if not took.steal]
    told = _throws(players[turn.seat - 1], turn, counted)
    for event in turn.events[len(counted) :]:
        player = players[event.seat - 1]
        match event:
            case Took():
                told.append(_took(player, event.steal, _numbers([event], turn.faces)))
            case Stopped():
                told.append(_stopped(player, thrower=event.seat == turn.seat))
            case Overlooked():
                told.append(_overlooked(player, event, _numbers(event.missed, turn.faces)))
    if throws_again(turn):
        told.append(again(players[turn.seat - 1]))
    return told


def again(player: Player) -> str:
    return _("You throw again.") if player.is_you else _("{name} throws again.", name=player.name)


def _numbers(takes: Iterable[Took], faces: Faces) -> str:
    return listed(as_sum(took, faces) for took in takes)


def _faces(faces: Faces) -> str:
    return ", ".join(map(str, faces))


def _throws(thrower: Player, turn: Turn[Race, Event], counted: list[Took]) -> list[str]:
    """With what the thrower has counted from them."""
    (name, you), rules, faces = thrower, turn.before.rules, _faces(turn.first or turn.faces)
    if not (rules.manual or rules.skills):
        return [_rolled(thrower, turn, counted)]
    told = [_("You roll {faces}.", faces=faces)]
    if not you:
        told = [_("{name} rolls {faces}.", name=name, faces=faces)]
    if turn.again:
        told.append(_threw_again(thrower, turn))
    if counted:
        told.append(_took(thrower, False, _numbers(counted, turn.faces)))
    elif turn.kept and not rules.manual:
        told.append(no_number(turn))
    return told


def no_number(turn: Turn[Race, Event]) -> str:
    return _("No {number} there.", number=turn.before.needs(turn.seat))


def _threw_again(thrower: Player, turn: Turn[Race, Event]) -> str:
    dice, faces = listed(turn.first[place] for place in turn.again), _faces(turn.faces)
    if thrower.is_you:
        return _("You throw the {dice} again, and have {faces}.", dice=dice, faces=faces)
    text = N_("{name} throws the {dice} again, and has {faces}.")
    return _(text, name=thrower.name, dice=dice, faces=faces)


def _rolled(thrower: Player, turn: Turn[Race, Event], counted: list[Took]) -> str:
    (name, you), faces = thrower, _faces(turn.faces)
    if not counted:
        number = turn.before.needs(turn.seat)
        if you:
            return _("You roll {faces}: no {number}.", faces=faces, number=number)
        return _("{name} rolls {faces}: no {number}.", name=name, faces=faces, number=number)
    numbers = _numbers(counted, turn.faces)
    if you:
        return _("You roll {faces} and take {numbers}.", faces=faces, numbers=numbers)
    return _("{name} rolls {faces} and takes {numbers}.", name=name, faces=faces, numbers=numbers)


def _took(player: Player, steal: bool, number: str) -> str:
    name, you = player
    if steal and you:
        return _("You steal {number}.", number=number)
    if steal:
        return _("{name} steals {number}.", name=name, number=number)
    if you:
        return _("You take {number}.", number=number)
    return _("{name} takes {number}.", name=name, number=number)


def _stopped(player: Player, thrower: bool) -> str:
    name, you = player
    if thrower:
        return _("You stop.") if you else _("{name} stops.", name=name)
    return _("You pass.") if you else _("{name} passes.", name=name)


def _overlooked(player: Player, event: Overlooked, numbers: str) -> str:
    name, you = player
    if event.missed[0].steal:
        if you:
            return _("Missed: You could have stolen {numbers}.", numbers=numbers)
        return _("Missed: {name} could have stolen {numbers}.", name=name, numbers=numbers)
    if not event.instead:
        if you:
            return _("Missed: You could have taken {numbers}.", numbers=numbers)
        return _("Missed: {name} could have taken {numbers}.", name=name, numbers=numbers)
    if you:
        return _("With other dice you could have taken {numbers}.", numbers=numbers)
    return _("With other dice {name} could have taken {numbers}.", name=name, numbers=numbers)
