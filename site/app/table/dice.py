"""The dice of the latest throw, and the keypad for our own dice."""

from app.table import pace
from app.table.game_view import GameView
from app.table.messages import TapFace
from app.table.model import Table, U
from app.ui.dice import die, spinning
from app.ui.html import Child, Html, tag
from app.ui.widgets import button
from threedice.dice import FACES, Faces
from threedice.game import E, S, Turn
from threedice.settings import read_settings


def thrown(model: Table, place: int, *marks: Child) -> Html:
    """A die of the throw on the tray. While it is in the air it shows no face."""
    turn = on_the_tray(model)
    if turn is None:
        raise ValueError("nothing has been thrown")
    if model.in_the_air and model.animation:
        lasts = pace.at_speed(model, model.animation.timing.tumble)
        # Another way round each turn, so that it tumbles anew even if it has not landed.
        way = "tumble" if (turn.number + place) % 2 else "tumble.back"
        return tag(f"span.thrown.{way}", spinning(), style=f"animation-duration:{lasts}ms")
    return tag("span.thrown", face_of(model, turn.faces[place]), marks)


def face_of(model: Table, face: int) -> Html:
    return die(face, model.view.symbol(face, model.match.settings))


def on_the_tray(model: Table[S, E, U]) -> Turn[S, E] | None:
    """The latest throw, with only the events that have been shown. A skip leaves it lying."""
    match = model.match
    if match.typed:
        return None
    if model.animating and match.last:
        return match.last._replace(events=match.last.events[: max(model.animating.events, 0)])
    return match.latest_throw


def keypad(model: Table) -> Child:
    keys = []
    for face in FACES:
        symbol = model.view.symbol(face, model.match.settings)
        keys.append(
            button(
                [die(face, symbol), symbol and tag("small", face)],
                TapFace(face),
                kind="key",
                off=bool(model.match.winner),
                id=f"face-{face}",
                data_key=face,
                data_focus=face == 1,
            )
        )
    return keys


def sample_throw(view: GameView, faces: Faces) -> Html:
    """For a page with no table."""
    usual = read_settings(view.game.settings, {})
    return tag("span.throw", (die(face, view.symbol(face, usual)) for face in faces))


def results_of(model: Table, turn: Turn) -> Child:
    if model.view.results:
        return model.view.results(model, turn)
    return " ".join(model.match.game.tell(turn, model.players))
