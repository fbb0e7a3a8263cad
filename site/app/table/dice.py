"""The dice of a throw, and the keypad for our own dice."""

from app.table.messages import TapFace
from app.table.model import FIRST_THROW, LIFTED, Table
from app.table.table_view import TableView
from app.table.throws import is_in_the_air
from app.ui.dice import die
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon
from threedice.dice import FACES, Faces
from threedice.game import Turn
from threedice.settings import read_settings
from threedice.text import _


def thrown(model: Table, turn: Turn, place: int, *marks: Child) -> Html:
    """As with a real die, the face can be made out as it slows down."""
    face = face_of(model, turn.faces[place])
    is_thrown_again = place in turn.again
    if not (is_in_the_air(model, turn) and model.animation):
        was = is_thrown_again and tag("i.was", die(turn.first[place]), aria_hidden=True)
        return tag("span.thrown", face, marks, was)
    if turn.again and model.animation.events != FIRST_THROW:
        if not is_thrown_again:
            return tag("span.thrown", face)
        if model.animation.events == LIFTED:
            return lifted(turn.faces[place])
    return tag(
        "span.thrown.tumble",
        face,
        role="img",
        aria_label=_("rolling"),
        style=f"animation-duration:{model.at_speed(model.animation.timing.tumble)}ms",
        # Another way round each turn, so that it tumbles anew even if it has not landed.
        data_back=bool((turn.number + place) % 2),
    )


def lifted(face: int) -> Html:
    """A die that is about to be thrown again."""
    return tag("span.thrown.lifted", die(face), icon("again"))


def face_of(model: Table, face: int) -> Html:
    return die(face, model.view.symbol(face, model.match.settings))


def keypad(model: Table) -> Html:
    if model.match.choosing:
        return tag("div.keys")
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
            )
        )
    waits = not model.match.winner
    return tag("div.keys", keys, role="group", aria_label=_("Dice"), data_focus=waits, tabindex=-1)


def sample_throw(view: TableView, faces: Faces) -> Html:
    """For a page with no table."""
    usual = read_settings(view.game.settings, {})
    return tag("span.throw", (die(face, view.symbol(face, usual)) for face in faces))


def results_of(model: Table, turn: Turn) -> Child:
    if model.view.telling.results:
        return model.view.telling.results(model, turn)
    return " ".join(model.match.game.tell(turn, model.players))
