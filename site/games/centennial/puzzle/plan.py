"""Over the mountain: a button on each stone ahead, with a mark if a throw is saved for it."""

from app.ui.html import Html, tag
from app.ui.widgets import button, icon
from games.centennial.mountain import placed_at
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import LookAt
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.trail import scale_of, trail
from threedice.text import _


def marked_stones(model: PuzzleTable) -> dict[int, str]:
    """All that a saved throw would take is tinted, so that a plan's gaps can be seen."""
    puzzle, saved = model.puzzle, model.pencilled.items()
    runs = (puzzle.takes(place, step - 1) for place, step in saved if place not in puzzle.played)
    return {took.step: "planned" for run in runs for took in run} | {model.looking_at: "looked-at"}


def plan(model: PuzzleTable) -> Html:
    """Tab stops at one stone only, and the arrow keys go on from there."""
    puzzle, here = model.puzzle, model.looking_at
    places = {step: place for place, step in model.pencilled.items()}
    keys = {puzzle.length: "ArrowLeft", puzzle.steps + 1: "ArrowRight"}
    if here:
        keys = {here - 1: "ArrowLeft", here: "Escape", here + 1: "ArrowRight"}

    def stone(step: int) -> Html:
        place = places.get(step)
        name = words.saved(model, place) if place else words.stone(puzzle, step)
        return button(
            [place and icon("pencil"), tag("span.unseen", name)],
            LookAt(0 if step == here else step),
            kind="stone",
            id=f"stone-{step}",
            style=placed_at(trail(puzzle.course)[step]),
            tabindex=None if step == (here or puzzle.steps + 1) else -1,
            aria_pressed=step == here,
            data_key=keys.get(step),
            data_spent=place in puzzle.played,
        )

    stones = tag("div.targets", map(stone, range(puzzle.steps + 1, puzzle.length + 1)))
    style = f"--scale:{scale_of(puzzle.course)}"
    return tag("div.mountain.plan", stones, style=style, role="group", aria_label=_("Stones ahead"))
