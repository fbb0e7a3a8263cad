"""Dice: a face, a die of the latest throw, and the keypad for our own dice."""

from app import pace
from app.messages import TapFace
from app.model import Model, U
from app.views.html import Child, Html, tag
from app.views.widgets import button
from threedice.dice import FACES
from threedice.game import E, S, Turn
from threedice.text import _, cached_in_each_language

_PIPS = {
    1: ((50, 50),),
    2: ((29, 71), (71, 29)),
    3: ((27, 73), (50, 50), (73, 27)),
    4: ((29, 29), (71, 29), (29, 71), (71, 71)),
    5: ((27, 27), (73, 27), (50, 50), (27, 73), (73, 73)),
    6: ((30, 25), (70, 25), (30, 50), (70, 50), (30, 75), (70, 75)),
}
# Strokes and not a font, so that the letters are the same on every phone.
_LETTERS = {
    "L": "M35 24v52h35",
    "C": "M70 32a26 26 0 1 0 0 36",
    "R": "M33 76V24h19a15 15 0 0 1 0 30H33m19 0 17 22",
    "W": "m19 28 14 46 17-36 17 36 14-46",
}


def face_path(face: int, symbol: str = "") -> str:
    """A face as a path to stroke, in a box of 100. A symbol that is no letter is one dot."""
    pips = _PIPS[1 if symbol else face] if face else ()
    return _LETTERS.get(symbol) or "".join(f"M{x} {y}h0" for x, y in pips)


@cached_in_each_language
def die(face: int, symbol: str = "") -> Html:
    """Face 0 is a die that has not been thrown."""
    letter = symbol if symbol in _LETTERS else None
    return tag(
        "svg.die" if face else "svg.die.blank",
        tag("path", d=face_path(face, symbol)),
        viewBox="0 0 100 100",
        role="img",
        aria_label=letter or (_("dot") if symbol else face or _("not thrown")),
        data_letter=letter,
    )


def thrown(model: Model, place: int, *marks: Child) -> Html:
    """A die of the throw on the tray. While it is in the air it shows no face."""
    turn = on_the_tray(model)
    if turn is None:
        raise ValueError("nothing has been thrown")
    if model.in_the_air and model.show:
        lasts = pace.at_speed(model, model.show.timing.tumble)
        # Another way round each turn, so that it tumbles anew even if it has not landed.
        way = "tumble" if (turn.number + place) % 2 else "tumble.back"
        return tag(f"span.thrown.{way}", spinning(), style=f"animation-duration:{lasts}ms")
    return tag("span.thrown", face_of(model, turn.faces[place]), marks)


@cached_in_each_language
def spinning() -> Html:
    mark = tag("path", d="M35 36a15 15 0 1 1 22 13c-5 3-7 5-7 10m0 18h0")
    return tag("svg.die.spinning", mark, viewBox="0 0 100 100", role="img", aria_label=_("rolling"))


def face_of(model: Model, face: int) -> Html:
    return die(face, model.view.symbol(face, model.match.settings))


def on_the_tray(model: Model[S, E, U]) -> Turn[S, E] | None:
    """The latest throw, with only the events that have been shown. A skip leaves it lying."""
    match = model.match
    if match.typed:
        return None
    if model.showing and match.last:
        return match.last._replace(events=match.last.events[: max(model.showing.events, 0)])
    return match.latest_throw


def keypad(model: Model) -> Child:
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
