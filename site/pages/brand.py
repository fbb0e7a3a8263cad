"""The name, the colours and the logo."""

import re
from pathlib import Path

from app.ui.dice import painted_die
from app.ui.html import Attribute, Html, tag
from app.ui.pawn import painted_pawn
from threedice.text import N_

NAME = "Three Dice"
DESCRIPTION = N_("Centennial and Left Right Center: two family dice games that work offline.")
PREVIEW_WIDTH = 1140  # pixels
_TOKENS = Path(__file__).parents[1] / "app" / "ui" / "tokens.css"


def colour(token: str, dark: bool = False) -> str:
    """For what a style sheet cannot reach: the icon, the manifest and the browser's own bar."""
    return str(re.findall(rf"--{token}: (#\w+)", _TOKENS.read_text("utf-8"))[dark])


def logo(**attributes: Attribute) -> Html:
    """A pawn with three dice, inside the circle that Android may crop an icon to."""
    shapes = (
        tag("rect", width=100, height=100, fill="#a9dcf7"),
        tag("path", d="M0 62q50-14 100 0v38H0z", fill="#57a86a"),
        painted_pawn(1, 50, 69, 57, "glad"),
        painted_die(1, 27, 63, 20, -14),
        painted_die(3, 73, 63, 20, 14),
        painted_die(2, 50, 74, 20, 0),
    )
    return tag("svg", shapes, viewBox="0 0 100 100", **attributes)


def as_a_file(picture: Html) -> str:
    """With the colours filled in, as a file has no style sheet."""
    painted = re.sub(r"var\(--([\w-]+)\)", lambda token: colour(token[1]), picture)
    return painted.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
