"""The name, the colours and the logo."""

import re
from pathlib import Path

from app.ui.dice import face_path
from app.ui.html import Attribute, Html, tag
from threedice.text import N_

NAME = "Three Dice"
DESCRIPTION = N_("Centennial and Left Right Center: two family dice games that work offline.")
_TOKENS = Path(__file__).parents[1] / "app" / "ui" / "tokens.css"


def colour(token: str, dark: bool = False) -> str:
    """For what a style sheet cannot reach: the icon, the manifest and the browser's own bar."""
    return str(re.findall(rf"--{token}: (#\w+)", _TOKENS.read_text("utf-8"))[dark])


def logo(**attributes: Attribute) -> Html:
    """Three dice on felt, inside the circle that Android may crop an icon to."""
    dice = (
        tag(
            "g",
            tag("rect", y=7, width=100, height=100, rx=21, fill=colour("felt-deep")),
            tag("rect", width=100, height=100, rx=21, fill=colour("ivory")),
            tag(
                "path",
                d=face_path(face),
                stroke=colour("red" if face == 1 else "pip"),
                stroke_width=30 if face == 1 else 19,
                stroke_linecap="round",
            ),
            transform=f"translate({x} {y}) rotate({turn}) translate(-50 -50)",
        )
        for face, x, y, turn in ((1, 180, 108, 8), (2, 117, 222, -12), (3, 243, 222, 14))
    )
    felt = tag("rect", width=360, height=360, fill=colour("felt"))
    return tag(
        "svg", felt, dice, xmlns="http://www.w3.org/2000/svg", viewBox="0 0 360 360", **attributes
    )
