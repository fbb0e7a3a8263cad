"""The way back to an unfinished game, and the words that tell one kept game from another."""

from shell.views.html import Child, Html, tag
from shell.views.parts import button
from threedice.keeping.record import counted_apart
from threedice.keeping.saves import Save
from threedice.match import Match
from threedice.words import counted


def table_in_words(save: Save) -> Child:
    where = " on this device" if save.settings["mode"] == "device" else ""
    rules = (s.shown(save.settings[s.name]) for s in counted_apart(save.game, save.settings))
    return [f"{save.players} players{where}, ", _dice(save), (f", {rule}" for rule in rules)]


def offer(save: Save, match: Match, status: Html) -> Html:
    """Once computers are rolling, their turns are told beside it."""
    turns = counted(save.turns, "turn")
    label: Child = "Go back to it"
    if match.turns:
        which = tag("small", "Your unfinished game: "), tag("small", f"{turns}, ", _dice(save))
        label, text = [which, " Go back to it"], status
    elif save.seed and save.is_game(match.seed, match.settings):
        text = tag("span", f"Your last try of these dice is unfinished, {turns} in.")
    else:
        text = tag("span", f"Your unfinished game: {turns}, {save.players} players, ", _dice(save))
    return tag(
        "p.status.offer",
        text,
        button(label, "resume", save.id, id="go-back"),
        data_long=bool(match.turns),
        id="offer",
    )


def _dice(save: Save) -> Child:
    return ["seed ", tag("bdi", save.seed)] if save.seed else "our own dice"
