"""A link that holds a played game: a replay, or the answer to a challenge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app import effects as do
from app.game_view import GameView
from app.model import Model, Next, Replay
from threedice.match import Match
from threedice.seats import numbered, sender

if TYPE_CHECKING:
    from threedice.challenges import Run


def replay(view: GameView, word: str) -> Next:
    from threedice.replays import read_replay

    whole, name = read_replay(view.game, word)
    moments = _moments(whole)
    model = Model.of(view, moments[0])._replace(replay=Replay(whole, moments, name))
    return named(model), [do.Recognise(whole)]


def answer(view: GameView, challenger: Run, friend: Run) -> Next:
    """It opens at the result."""
    moments = _moments(challenger.match)
    race = Replay(challenger.match, moments, challenger.name, race=(challenger, friend))
    model = Model.of(view, moments[-1])._replace(replay=race, dialog="end")
    return named(model), [do.CountAnswer(challenger, friend), do.ReadStandings()]


def named(model: Model) -> Model:
    """Whoever is watching may not be whoever played, so nobody is "You" by their seat."""
    if not model.replay:
        return model
    seating, name = model.match.seating, model.replay.name and sender(model.replay.name).name
    if model.replay.race:
        return model._replace(players=model.racers[:1])
    names = [
        "" if who == "computer" else name if seat == seating.you and name else numbered(seat)
        for seat, who in enumerate(seating.played_by, 1)
    ]
    return model._replace(players=tuple(p._replace(is_you=False) for p in seating.players(names)))


def _moments(whole: Match) -> tuple[Match, ...]:
    # Without their histories, which would take room by the square of the game's length.
    return tuple({m.turns: m._replace(entries="") for m in whole.moments() if not m.typed}.values())
