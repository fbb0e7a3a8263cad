"""Learn to add on the home page."""

from app.learn.climb import HILLS
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.ui.html import Html, tag
from app.ui.pawn import painted_pawn
from app.ui.widgets import small_door
from threedice.game import Game
from threedice.names import as_read, isolated
from threedice.text import N_, _, listed

LEARN = "learn"  # its folder, under the game's
TITLE = N_("Learn to add")
_PICTURE = tag(
    "svg.vignette",
    tag("path", d="M0 0h42v42H0z", fill="#bfe4f8"),
    tag("path", d="M0 40C14 36 14 15 28 15q9 0 14 10v17H0z", fill="#74bd7c"),
    tag("path", d="M29 17V4l9 3.5-8 3.5v6z", fill="#cf3a2d"),
    painted_pawn(1, 14, 39, 28, "glad"),
    viewBox="0 0 42 42",
    aria_hidden=True,
)


def learn_door(game: Game, learning: Learning, stars: Stars) -> Html:
    climb = learning.unfinished()
    hill = climb.hill if climb else learning.next_hill(stars)
    state = _("Hill {number} of {hills}", number=hill, hills=len(HILLS))
    totals = learning.totals(stars)
    if names := [isolated(child) for child in learning.chosen if child and totals[as_read(child)]]:
        state += f" · {listed(names)}"
    label = _("Continue") if climb else _("Play")
    return small_door(_PICTURE, _(TITLE), state, label, f"{game.name}/{LEARN}/", data_learn=True)
