"""The lines between the question and the deal: what the last press did, or what to do next."""

import re

from app.ui.html import Child, Html, tag
from app.ui.widgets import icon
from games.centennial.puzzle import words
from games.centennial.puzzle.model import HOP, PuzzleTable
from games.centennial.sums import sum_chip
from threedice.games.centennial.puzzle.rules import Spent
from threedice.games.centennial.puzzle.tries import TAKE_BACK
from threedice.text import _

_ROOM_FOR_WORDS = 3  # sums


def unbroken(text: str) -> Child:
    """A line must not end in the middle of a throw."""
    parts = enumerate(re.split(r"(\d-\d-\d)", text))
    return [tag("b.named-throw", part) if n % 2 else part for n, part in parts]


def told(model: PuzzleTable) -> Child:
    puzzle = model.puzzle
    if model.looking_at:
        return tag("p", words.about_the_stone(model))
    if model.tapped in puzzle.played:
        return sums(model, puzzle.spent[puzzle.played.index(model.tapped)])
    if model.tapped:
        return tag("p.refusal", unbroken(words.refusal(puzzle, model.tapped)))
    if model.hinted and not puzzle.winner:
        return tag("p.tip", icon("tip"), " ", unbroken(words.hint(puzzle)))
    if not puzzle.spent:
        how = words.aim(puzzle) if model.try_number == 1 else words.how_to_plan()
        return tag("p.goal", words.goal(model)), tag("p", how)
    has_gone_back = model.history.endswith(TAKE_BACK)
    if (has_gone_back or model.stuck) and (place := model.spent_too_soon):
        return tag("p", unbroken(words.way_back(model, place)))
    if has_gone_back and not model.tries.practice:
        return tag("p", _("Taking back has begun try {number}.", number=model.try_number))
    return sums(model, puzzle.spent[-1]), (rule := _rule(model)) and tag("p", rule)


def _rule(model: PuzzleTable) -> str:
    """Between them, the first screen and the first throws give all the rules."""
    if model.tries.practice or model.puzzle.winner:
        return ""
    if model.stuck:
        return _("Tap stone {number} to see what makes it.", number=words.needed(model.puzzle))
    rules = {1: _("Use one die, or add dice together."), 2: words.how_to_plan()}
    return rules.get(model.puzzle.turns, "") if model.try_number == 1 else ""


def sums(model: PuzzleTable, spent: Spent) -> Html:
    """Each comes up with its hop."""
    hop = model.at_speed(HOP)
    fresh = model.hops and spent == model.puzzle.spent[-1]
    chips = (
        tag("span", sum_chip(took, spent.faces), style=f"--after:{n * hop}ms" if fresh else None)
        for n, took in enumerate(spent.takes)
    )
    took = len(spent.takes) <= _ROOM_FOR_WORDS and tag("span", _("You took"))
    return tag("p.sums", took, chips, id=f"sums-{spent.place}")
