"""Ways to get a match into a state."""

import json
from pathlib import Path

from threedice import start

FIXTURES = Path(__file__).parents[1] / "fixtures"


def vectors(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


def after(match, turns):
    for _ in range(turns):
        match = match.advance()
    return match


def by_hand(match, overlook=()):
    """To the end of a game alone, overlooking all in the throws of those numbers."""
    while not match.winner:
        match = match.roll().choose("done") if match.turns + 1 in overlook else match.advance()
    return match


def tapped(match, *faces):
    for face in faces:
        match = match.tap(face)
    return match


def placed(game, position, **settings):
    """A match with our own dice, whose state has these fields."""
    match = start(game, dice="own", mode="device", **settings)
    return match._replace(state=match.state._replace(**position))


def seed_where(game, wanted, **settings):
    """The first of the seeds 0, 1, 2 … whose finished game is as wanted."""
    return next(str(n) for n in range(5000) if wanted(start(game, n, **settings).finish()))
