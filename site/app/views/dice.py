"""Dice: a face, a die of the last throw, the tray, and the keypad for our own dice."""

from app.messages import TapFace
from app.model import Model
from app.views.html import Child, Html, tag
from app.views.widgets import button
from threedice.dice import FACES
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
    """A die of the last throw. It is a new element each turn, so the same face tumbles again."""
    match = model.match
    if match.last is None:
        raise ValueError("nothing has been thrown")
    face = match.last.faces[place]
    return tag(
        "span.thrown.tumble" if model.show and model.show.tumble else "span.thrown",
        die(face, model.view.symbol(face, match.settings)),
        marks,
        id=f"die-{match.turns}-{place}",
    )


def tray(model: Model) -> Html:
    match, view = model.match, model.view
    throw = match.last if match.last and match.last.faces and not match.typed else None
    if throw:
        dice = [view.die(model, place) for place in range(len(throw.faces))]
    else:
        blanks = (match.state.dice or match.game.dice) - len(match.typed)
        typed = [die(face, view.symbol(face, match.settings)) for face in match.typed]
        dice = [tag("span.thrown", each) for each in (*typed, *[die(0)] * blanks)]
    return tag(
        "div.tray",
        dice,
        style=f"--dice:{match.game.dice}",
        role="group",
        aria_label=_("Dice"),
        data_testid=throw and "throw",
        data_seat=throw and throw.seat,
    )


def keypad(model: Model) -> Child:
    keys = []
    for face in FACES:
        symbol = model.view.symbol(face, model.match.settings)
        keys.append(
            button(
                [die(face, symbol), symbol and tag("small", face)],
                TapFace(face),
                kind="key",
                off=not model.waits_for_person,
                id=f"face-{face}",
                data_key=face,
                data_focus=face == 1,
            )
        )
    return keys
