"""A turn of Centennial in words."""

from typing import cast

from threedice.dice import Faces
from threedice.game import Names, Turn
from threedice.games.centennial.rules import Overlooked, Stopped, Table, Took
from threedice.words import does, listed


def made_with(took: Took, faces: Faces) -> str:
    return "+".join(str(faces[die]) for die in took.dice)


def taken(took: Took, faces: Faces) -> str:
    return f"{took.number} ({made_with(took, faces)})" if len(took.dice) > 1 else str(took.number)


def _overlooked(event: Overlooked, faces: Faces, names: Names) -> str:
    verb = "stolen" if event.missed[0].steal else "taken"
    missed = listed(taken(took, faces) for took in event.missed)
    how = " with other dice" if event.instead else ""
    return f"Overlooked{how}: {names[event.seat - 1]} could have {verb} {missed}."


def tell(turn: Turn, names: Names) -> list[str]:
    before, name = cast(Table, turn.before), names[turn.seat - 1]
    opening = f"{does(name, 'roll')} {', '.join(map(str, turn.faces))}"
    events = list(turn.events)
    if not before.rules.manual:
        own = [event for event in events if isinstance(event, Took) and not event.steal]
        events = events[len(own) :]
        if own:
            verb = "take" if name == "You" else "takes"
            opening += f" and {verb} {listed(taken(took, turn.faces) for took in own)}"
        else:
            opening += f": no {before.needs(turn.seat)}"
    told = [f"{opening}."]
    for event in events:
        if isinstance(event, Took):
            verb = "steal" if event.steal else "take"
            told.append(f"{does(names[event.seat - 1], verb)} {taken(event, turn.faces)}.")
        elif isinstance(event, Stopped):
            verb = "stop" if event.seat == turn.seat else "pass"
            told.append(f"{does(names[event.seat - 1], verb)}.")
        elif isinstance(event, Overlooked):
            told.append(_overlooked(event, turn.faces, names))
    return told
