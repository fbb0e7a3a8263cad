"""Centennial's picture: two pawns on their way up the mountain."""

from functools import cache

from app.ui.dice import painted_die
from app.ui.html import Html, join, tag
from app.ui.pawn import painted_pawn

# From the back to the front, each with its colour.
_LAND = (
    ("M-500-200H700V300H-500z", "#a9dcf7"),
    ("M162 8a13 13 0 1 0 .01 0", "#ffe69a"),
    ("M6 32a5 5 0 0 1 4-9 9 9 0 0 1 17-3 6 6 0 0 1 7 12z", "#fff"),
    ("M236 34a4 4 0 0 1 3-8 8 8 0 0 1 15-2 5 5 0 0 1 5 10z", "#fff"),
    (
        "M-260 90l70-50 50 34 50-42 45 40 30-28 50 46h110l50-48 40 34 44-36 50 42 60-40 70 48z",
        "#a5c6dc",
    ),
    ("M14 92 44 58l9-5 14-22 8-4L90 12l14 14 10 16 10 5 12 18 28 27z", "#8497ab"),
    ("M90 12l14 14 10 16 10 5 12 18 28 27H96l-6-26 5-22z", "#6d8298"),
    ("M90 12l14 14 8 13-9-2-5 7-7-7-8 7-6-7-13 0 3-6 8-4z", "#fff"),
    ("M-500 78q300-8 440 0t130 0q40-6 90-1t120-1 420 2V300H-500z", "#74bd7c"),
    ("M-500 92q350-8 460-2t130 1 130-3 480 4V300H-500z", "#57a86a"),
    *(
        (f"M{x} {y}l-5 9h3l-5 8h14l-5-8h3z", "#2c7a54")
        for x, y in ((8, 66), (-14, 72), (-58, 64), (206, 64), (226, 72), (272, 66))
    ),
    ("M90 2l11 3.5L90 9z", "#cf3a2d"),
    ("M89.4 2h1.2v11h-1.2z", "#1f2d33"),
)
_STONES = (24, 95), (44, 89), (66, 84), (84, 73), (100, 63), (86, 50)


@cache
def poster() -> Html:
    way = "M" + " ".join(f"{x} {y}" for x, y in _STONES)
    return join(
        (tag("path", d=path, fill=colour) for path, colour in _LAND),
        tag("path", d=way, fill="none", stroke="#f0dcae", stroke_width=3),
        (tag("ellipse", cx=x, cy=y, rx="6.5", ry="4.5", fill="#fffdf6") for x, y in _STONES),
        painted_pawn(2, 100, 64, 34),
        painted_pawn(1, 44, 90, 46, "glad"),
        painted_die(2, 150, 66, 19, 12),
        painted_die(1, 134, 84, 19, -12),
        painted_die(4, 160, 86, 19, 7),
    )
