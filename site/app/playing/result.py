"""The end overlay: its sheet, the winner at its head, and the confetti."""

import re
from collections.abc import Sequence

from app.playing.page import PlayingPage
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import icon, sheet
from threedice.names import name_length
from threedice.seats import Player
from threedice.words import wins_unfilled

_CONFETTI = 24


def crowned(model: PlayingPage, seat: int, winner: Player) -> Html:
    """As large as the name's length lets it be."""
    name, you = winner
    said = wins_unfilled(you)
    # The name has a line of its own, so any punctuation that touches it goes there too.
    large = next(iter(re.findall(r"[^\w\s]*\{name\}[^\w\s]*", said)), said)
    before, _large, after = said.partition(large)
    words = before, tag("b", fill(large, name=tag("bdi", name))), after
    return _banner(model, [seat], words, name_length(large.format(name=name)), crown=True)


def headline(
    model: PlayingPage,
    words: str,
    under: str = "",
    crown: bool = False,
    seats: Sequence[int] = (1,),
) -> Html:
    return _banner(model, seats, [tag("b", words), under], len(words), crown)


def _banner(
    model: PlayingPage, seats: Sequence[int], words: Child, letters: int, crown: bool
) -> Html:
    figures = (tag("span.crowned", crown and icon("crown"), model.pawn(s, "glad")) for s in seats)
    parts = tag("span.pawns", figures), tag("span.words", words)
    return tag("span.winner", parts, style=f"--letters:{letters}", data_look=model.looks[seats[0]])


def confetti() -> Html:
    flakes = (
        tag("i", data_look=i % 10 + 1, style=f"--x:{i * 41 % 100};--n:{i * 7 % 11}")
        for i in range(_CONFETTI)
    )
    return tag("div.confetti", flakes, aria_hidden=True)


def end_sheet(title: Html, outcome: Child, *rest: Child) -> Html:
    return sheet("end", title, tag("div.outcome", outcome), rest, unasked=True, place=True)
