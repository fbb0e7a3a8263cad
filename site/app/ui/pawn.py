"""A player's pawn. A look is a colour and, for those who cannot tell colours apart, a hat."""

from functools import cache
from typing import Literal

from app.ui.html import Html, join, tag
from app.ui.prizes import worn

Mood = Literal["calm", "glad", "sly", "sad", "startled", "nervous", "asleep"]

_BODY = "M14 33a13 13 0 1 1 12 0c1 8 9 10 9 18q0 3-3 3H8q-3 0-3-3c0-8 8-10 9-18z"
# By look: a hat, and then the badge on the chest. Look 0 is someone who has left.
_DRESS = (
    "",
    "M20 1a4 4 0 1 0 .1 0zM9 14q11-11 22 0zM20 40a5 5 0 1 0 .1 0z",
    "M12 1h16v9h6v4H6v-4h6zM15.5 40.5h9v9h-9z",
    "M20 0l10 14H10zM20 39l6 10H14z",
    "M6 2l12 7-10 8zM34 2l-2 15-10-8zM20 39l5.5 6-5.5 6-5.5-6z",
    "M20 11Q8 11 8 1q11 0 12 8 1-8 12-8 0 10-12 10z"
    "M20 39l2 4 4 .5-3 3 1 4.5-4-2.5-4 2.5 1-4.5-3-3 4-.5z",
    "M20 8 8 1v13l24-13v13zM18 40h4v3h3v4h-3v3h-4v-3h-3v-4h3z",
    "M9 1a3 3 0 1 0 .1 0zM31 1a3 3 0 1 0 .1 0zM9 5l5 7 2-1-5-7zM31 5l-5 7-2-1 5-7zM14 41h12l-6 10z",
    "M8 4a5 5 0 1 0 .1 0zM32 4a5 5 0 1 0 .1 0zM15 40h10L15 50h10z",
    "M12 13Q6 0 12 0t6 11zM28 13Q34 0 28 0t-6 11zM20 39l6 6v6l-6-5-6 5v-6z",
    "M11 13 9 3l7 4 4-7 4 7 7-4-2 10zM14 43h12v4H14z",
)
LOOKS = range(1, len(_DRESS))
# The looks after those are the rivals: a hare, a fox and an owl. Each has ears, and pale patches.
_ANIMALS = (
    (
        "M11 13C4 0 8-8 12-8s7 9 6 17zM29 13C36 0 32-8 28-8s-7 9-6 17z",
        "M13 6C10 0 11-4 12.2-4S15.5 1 15.5 6zM27 6c3-6 2-10 .8-10S24.5 1 24.5 6z"
        "M20 23c-10 0-9 10 0 10s10-10 0-10zM20 40c-9 0-9 13-5 13h10c4 0 4-13-5-13z",
    ),
    (
        "M7 17 5-1l14 9zM33 17 35-1 21 8zM33 52Q49 48 41 30q0 12-10 13z",
        "M8 22q7-1 12 3 5-4 12-3c0 6-6 11.5-12 11.5S8 28 8 22zM13 38h14l-7 14z",
    ),
    (
        "M8 16 5 2l15 7 15-7-3 14-12-4zM12 38Q1 44 3 53q10-3 9-15zM28 38q11 6 9 15-10-3-9-15z",
        "M14.5 14a6 6 0 1 0 .1 0zM25.5 14a6 6 0 1 0 .1 0z"
        "M15 40h4l-2 4zM21 40h4l-2 4zM18 46h4l-2 4z",
    ),
)
_EYES = "M15 19v2m10-2v2"
_FACES: dict[Mood, str] = {
    "calm": _EYES + "M15.5 26q4.5 4 9 0",
    "glad": "M12.5 21q2.5-4 5 0m5 0q2.5-4 5 0M15 25.5h10q-1 5-5 5t-5-5",
    "sly": "M15 19v2m7.5-.5h5M15.5 27q6 3 10-2",
    "sad": _EYES + "M16 28.5q4-3.5 8 0",
    "startled": _EYES + "M20 25.5a2.4 2.4 0 1 0 .1 0",
    "nervous": _EYES + "M14 28l3-2 3 2 3-2 3 2",
    "asleep": "M12.5 20q2.5 3 5 0m5 0q2.5 3 5 0M18.5 27.5h3",
}


def _dress(look: int) -> tuple[str, str]:
    return (_DRESS[look], "") if look < len(_DRESS) else _ANIMALS[look - len(_DRESS)]


@cache
def pawn(look: int, mood: Mood = "calm", prizes: int = 0) -> Html:
    dress, patches = _dress(look)
    pale = patches and tag("path.pale", d=patches)
    paths = tag("path", d=_BODY), tag("path", d=dress), pale, tag("path", d=_FACES[mood])
    kind = "svg.pawn" + f".{mood}" * (mood != "calm") + ".dressed" * bool(prizes)
    dressed = worn(prizes, behind=True), paths, worn(prizes, behind=False)
    return tag(kind, dressed, viewBox="0 0 40 56", data_look=look, aria_hidden=True)


def painted_pawn(look: int, x: float, y: float, height: float, mood: Mood = "calm") -> Html:
    """Standing at that point of a picture, which may be shown where there is no style sheet."""
    colour, shade = f"var(--look-{look})", "#1a0e14"
    dress, patches = _dress(look)
    shapes = join(
        tag("path", d=_BODY, style=f"fill:{colour};stroke:{colour}", stroke_width=3),
        tag("path", d=_BODY, fill="none", stroke=shade, stroke_opacity="0.42", stroke_width=3),
        tag("path", d=_BODY, style=f"fill:{colour}"),
        tag("path", d=dress, style=f"fill:{colour}"),
        tag("path", d=dress, fill=shade, fill_opacity="0.42"),
        patches and tag("path", d=patches, style="fill:var(--ivory)"),
        tag("path", d=_FACES[mood], fill="none", style="stroke:var(--pip)", stroke_width="2.4"),
    )
    place = f"translate({x} {y}) scale({height / 56:.3f}) translate(-20 -55)"
    return tag("g", shapes, transform=place, stroke_linecap="round", stroke_linejoin="round")
