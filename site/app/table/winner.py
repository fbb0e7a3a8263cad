"""The winner, at the head of the end overlay."""

import re

from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import pawn
from app.ui.widgets import icon, sheet
from threedice.names import name_length
from threedice.seats import Player
from threedice.words import wins_unfilled

_CONFETTI = 24


def crowned(winner: Player, seat: int, crowded: bool) -> Html:
    """As large as the name's length lets it be."""
    name, you = winner
    said = wins_unfilled(you)
    # The name has a line of its own, so any punctuation that touches it goes there too.
    large = next(iter(re.findall(r"[^\w\s]*\{name\}[^\w\s]*", said)), said)
    before, _large, after = said.partition(large)
    crown = tag("span.crowned", icon("crown"), pawn(seat))
    words = before, tag("b", fill(large, name=tag("bdi", name))), after
    style = f"--letters:{name_length(large.format(name=name))}"
    return tag("span.winner", crown, words, style=style, data_seat=seat, data_crowded=crowded)


def confetti() -> Html:
    flakes = (
        tag("i", data_seat=i % 10 + 1, style=f"--x:{i * 41 % 100};--n:{i * 7 % 11}")
        for i in range(_CONFETTI)
    )
    return tag("div.confetti", flakes, aria_hidden=True)


def headline(words: str, under: str = "") -> Html:
    return tag("span.winner", tag("b", words), under, style=f"--letters:{len(words)}", data_seat=1)


def end_sheet(title: Html, outcome: Child, *rest: Child) -> Html:
    return sheet("end", title, tag("div.outcome", outcome), rest, unasked=True)
