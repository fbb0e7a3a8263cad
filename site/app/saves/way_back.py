"""The way back to an unfinished game."""

from app.core.messages import Message
from app.saves.save import Save
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import button
from threedice.match import Match
from threedice.text import _, ngettext


class Resume(Message):
    id: str


def way_back(save: Save, match: Match, status: Html) -> Html:
    """Once computers are rolling, their turns are told beside it."""
    turns, dice = ngettext("{n} turn", "{n} turns", save.turns), dice_of(save)
    label: Child = _("Go back to it")
    if match.turns:
        which = tag("small", fill(_("{turns}, {dice}"), turns=turns, dice=dice))
        heading = fill(_("Your unfinished game: {which}"), "small", which=which)
        label, text = [heading, " ", label], status
    elif save.seed and save.is_game(match.seed, match.settings):
        text = tag("span", _("Your last try of these dice is unfinished, {turns} in.", turns=turns))
    else:
        players = ngettext("{n} player", "{n} players", save.players)
        sentence = _("Your unfinished game: {turns}, {players}, {dice}")
        text = tag("span", fill(sentence, turns=turns, players=players, dice=dice))
    back = button(label, Resume(save.id), id="go-back")
    return tag("p.status.offer", text, back, id="offer")


def dice_of(save: Save) -> Child:
    return fill(_("seed {seed}"), seed=tag("bdi", save.seed)) if save.seed else _("our own dice")
