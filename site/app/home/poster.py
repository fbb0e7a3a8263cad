"""A game's picture: on its door, at the head of its guide, and in a link's preview."""

from app.table.game_view import GameView
from app.ui.dice import painted_die
from app.ui.html import Html, tag

WIDTH, HEIGHT = 190, 100  # always on show; a wider frame shows what is drawn beside that


def poster(view: GameView) -> Html:
    felt = tag("path", d="M-500-200H700V300H-500z", style="fill:var(--felt)")
    dice = (
        painted_die(face, 45 + 50 * n, 50, 40, 9 * n - 9)
        for n, face in enumerate(view.table.sample)
    )
    picture = view.poster() or dice
    return tag("svg.poster", felt, picture, viewBox=f"0 0 {WIDTH} {HEIGHT}", aria_hidden=True)
