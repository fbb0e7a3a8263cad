"""The way back to an unfinished game."""

from app.formats.saves import Save
from app.messages import Resume
from app.views.html import Child, Html, fill, join, tag
from app.views.widgets import button
from threedice.match import Match
from threedice.text import _, ngettext


def offer(save: Save, match: Match, status: Html) -> Html:
    """Once computers are rolling, their turns are told beside it."""
    turns = ngettext("{n} turn", "{n} turns", save.turns)
    label: Child = _("Go back to it")
    if match.turns:
        which = tag("small", turns, ", ", dice_of(save))
        label, text = (
            [fill(_("Your unfinished game: {which}"), "small", which=which), " ", label],
            status,
        )
    elif save.seed and save.is_game(match.seed, match.settings):
        text = tag("span", _("Your last try of these dice is unfinished, {turns} in.", turns=turns))
    else:
        players = ngettext("{n} player", "{n} players", save.players)
        which = join(turns, ", ", players, ", ", dice_of(save))
        text = tag("span", fill(_("Your unfinished game: {which}"), which=which))
    return tag(
        "p.status.offer",
        text,
        button(label, Resume(save.id), id="go-back"),
        data_long=bool(match.turns),
        id="offer",
    )


def dice_of(save: Save) -> Child:
    return fill(_("seed {seed}"), seed=tag("bdi", save.seed)) if save.seed else _("our own dice")
