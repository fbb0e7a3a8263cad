"""A tiny third game, as docs/adding-a-game.md describes it: the first to a total wins."""

from typing import NamedTuple

from shell.views.html import tag
from shell.views.pieces import seat_attributes, turn_prompt
from shell.views.view import View
from threedice.dice import checked_faces
from threedice.game import Game
from threedice.settings import Setting, table_settings
from threedice.words import does


class Table(NamedTuple):
    goal: int
    totals: tuple[int, ...]
    seat: int
    winner: int = 0
    dice: int = 1
    chooser: int = 0

    def position(self):
        return {"total": list(self.totals)}

    def throw(self, faces):
        totals = list(self.totals)
        totals[self.seat - 1] += sum(checked_faces(faces, self.dice))
        winner = self.seat if totals[self.seat - 1] >= self.goal else 0
        return Table(self.goal, tuple(totals), self.seat % len(totals) + 1, winner), ()


GAME = Game(
    name="ten",
    title="First to Ten",
    settings=(
        *table_settings(fewest=2, most=4, usual=2),
        Setting("goal", "Goal", "The total that wins.", (10, 11, 12), 10, house=True),
    ),
    start=lambda settings: Table(settings["goal"], (0,) * settings["players"], settings["first"]),
    tell=lambda turn, names: [f"{does(names[turn.seat - 1], 'roll')} {turn.faces[0]}."],
)


def board(model, facts):
    totals = enumerate(model.match.state.totals, 1)
    return tag("ol", (tag("li", total, **seat_attributes(model, seat)) for seat, total in totals))


VIEW = View(
    pitch="Roll one die, and add it up.",
    sample=(6,),
    rules=lambda settings: [f"The first to {settings['goal']} wins."],
    board=board,
    prompt=turn_prompt,
    roll_label=lambda dice: "Roll",
    outcome=lambda model: None,
)
