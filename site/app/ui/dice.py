"""A die's face."""

from app.ui.html import Html, tag
from threedice.text import _, cached_in_each_language

PIPS = {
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
    pips = PIPS[1 if symbol else face] if face else ()
    return _LETTERS.get(symbol) or "".join(f"M{x} {y}h0" for x, y in pips)


def painted_die(face: int, x: float, y: float, size: float, turn: int, symbol: str = "") -> Html:
    """Lying at that point of a picture, which may be shown where there is no style sheet."""
    letter = symbol in _LETTERS
    marks = tag(
        "path",
        d=face_path(face, symbol),
        style=f"fill:none;stroke:var(--{f'letter-{symbol}' if letter else 'pip'})",
        stroke_width=14 if letter else 19,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    shadow = tag("rect", y=8, width=100, height=100, rx=22, fill_opacity="0.25")
    top = tag("rect", width=100, height=100, rx=22, style="fill:var(--ivory)")
    place = f"translate({x} {y}) rotate({turn}) scale({size / 100:g}) translate(-50 -50)"
    return tag("g", shadow, top, marks, transform=place)


@cached_in_each_language
def die(face: int, symbol: str = "") -> Html:
    """Face 0 is a die that has not been thrown."""
    letter = symbol if symbol in _LETTERS else None
    kind, path = "svg.die" if face else "svg.die.blank", tag("path", d=face_path(face, symbol))
    label = letter or (_("dot") if symbol else face or _("not thrown"))
    return tag(kind, path, viewBox="0 0 100 100", role="img", aria_label=label, data_letter=letter)
